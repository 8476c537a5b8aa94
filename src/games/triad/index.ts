import { withParts } from '../parts.ts';
import playbook from './bots/index.ts';
import { triad } from './rules/index.ts';
import study from './study.ts';
import terminal from './terminal.ts';

export default withParts(triad, { order: 5, playbook, study, terminal });
