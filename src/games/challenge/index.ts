import { withParts } from '../parts.ts';
import playbook from './bots/index.ts';
import { challenge } from './rules/index.ts';
import study from './study.ts';
import terminal from './terminal.ts';

export default withParts(challenge, { order: 3, playbook, study, terminal });
