import { withParts } from '../parts.ts';
import playbook from './bots/index.ts';
import { carpet } from './rules/index.ts';
import study from './study.ts';
import terminal from './terminal.ts';

export default withParts(carpet, { order: 4, playbook, study, terminal });
