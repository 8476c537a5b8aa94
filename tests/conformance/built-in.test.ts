import { GAMES } from '../../src/games/catalogue.ts';
import { describeConformance } from './suite.ts';

for (const game of GAMES) describeConformance(game);
