import { withParts } from '../parts.ts';
import playbook from './bots/index.ts';
import { colosseum } from './rules/index.ts';
import study from './study.ts';
import terminal from './terminal.ts';

export default withParts(colosseum, { order: 1, playbook, study, terminal });
