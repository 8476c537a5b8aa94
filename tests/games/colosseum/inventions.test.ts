import colosseum from '../../../src/games/colosseum/index.ts';
import { describeInventions } from '../../inventions/suite.ts';

describeInventions(colosseum, { turnLimit: 30 });
