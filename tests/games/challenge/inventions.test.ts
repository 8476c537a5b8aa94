import challenge from '../../../src/games/challenge/index.ts';
import { describeInventions } from '../../inventions/suite.ts';

describeInventions(challenge, { turnLimit: 30 });
