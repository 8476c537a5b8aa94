import type { Chance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import { scoreOf } from '../engine/results.ts';
import { hidesFrom, isSecret } from './secrets.ts';

const MOST_POSITIONS = 20_000;
const DEEPEST = 200;

/**
 * Alpha-beta search to the end of a game between two rivals. It gives up, with null, at the first
 * luck or secret that it meets, or when the end is too far off.
 */
export function solveGenerally<T extends GameTypes>(
  game: Game<T>,
  root: T['state'],
): number[] | null {
  const { seats } = game.view(root, null);
  if (seats.length !== 2 || seats.some((_, seat) => hidesFrom(game, root, seat))) return null;

  let positions = 0;
  let isSolvable = true;
  const noLuck: Chance = {
    pick(bag) {
      if (bag.length > 1) isSolvable = false;
      return 0;
    },
  };

  /** The first seat's score, which matters only between `least` and `most`. */
  function search(state: T['state'], least: number, most: number, depth: number): number {
    const result = game.result(state);
    if (result) {
      if (scoreOf(result, 0) + scoreOf(result, 1) !== 1) isSolvable = false;
      return scoreOf(result, 0);
    }

    const isFirst = must(game.toMove(state)) === 0;
    for (const move of game.legalMoves(state)) {
      if (++positions > MOST_POSITIONS || depth > DEEPEST) isSolvable = false;
      if (isSecret(game, state, move)) isSolvable = false;
      const next = game.clone(state);
      game.apply(next, move, noLuck);
      if (!isSolvable) break;

      const score = search(next, least, most, depth + 1);
      if (isFirst) least = Math.max(least, score);
      else most = Math.min(most, score);
      if (least >= most) break;
    }
    return isFirst ? least : most;
  }

  const score = search(root, 0, 1, 0);
  return isSolvable ? [score, 1 - score] : null;
}
