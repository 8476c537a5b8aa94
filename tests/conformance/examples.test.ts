import duel from '../../examples/duel.ts';
import magpies from '../../examples/magpies.ts';
import ripples from '../../examples/ripples.ts';
import wobble from '../../examples/wobble.ts';
import * as smallGames from '../kit/small-games.ts';
import { describeConformance } from './suite.ts';

for (const game of [duel, ripples, magpies, wobble, ...Object.values(smallGames)]) {
  describeConformance(game);
}
