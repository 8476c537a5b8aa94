import skyAce from '../../../src/games/sky-ace/index.ts';
import { describeInventions } from '../../inventions/suite.ts';

describeInventions(skyAce, { life: 4, damage: 'full' });
