import { withParts } from '../parts.ts';
import playbook from './bots/index.ts';
import { skyAce } from './rules/index.ts';
import study from './study.ts';
import terminal from './terminal.ts';

export default withParts(skyAce, { order: 2, playbook, study, terminal });
