import magpies from '../../examples/magpies.ts';
import ripples from '../../examples/ripples.ts';
import wobble from '../../examples/wobble.ts';
import { generalPlaybook } from '../../src/bots/general.ts';
import { addGame, allGames } from '../../src/games/catalogue.ts';
import { withParts } from '../../src/games/parts.ts';
import * as smallGames from '../kit/small-games.ts';

/** The suite asks whether bots are sound, not whether they are strong. */
const LITTLE_EFFORT = { easy: 1, normal: 3, hard: 10, estimate: 3 };

for (const game of [ripples, magpies, wobble, ...Object.values(smallGames)]) {
  addGame(withParts(game, { playbook: generalPlaybook(game, LITTLE_EFFORT) }));
}

/** The built-in games, and those made with the kit for the manual and the tests. */
export const TESTED_GAMES = allGames();
