import { RandomChance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { GameTypes, Move } from '../engine/game.ts';
import { createRandom, type Random } from '../engine/random.ts';
import { scoreOf } from '../engine/results.ts';
import { bestOf } from './best-of.ts';
import type { Playbook } from './playbook.ts';

const MOST_TRIED = 12;

/** The best of some of the legal moves, for a bot that has ruled the others out. */
export function bestAmong<T extends GameTypes>(
  playbook: Playbook<T>,
  view: T['view'],
  moves: readonly Move[],
  random: Random,
): Move {
  if (moves.length === 1) return must(moves[0]);
  const { game } = playbook;
  const known = playbook.among?.(game.deal(view, random), moves, random);
  if (known !== undefined) return known;

  // The rule of thumb would think of none of them, so each is judged by where it leads.
  const seat = must(view.toMove);
  const guess = game.deal(view, random);
  const luck = random.below(2 ** 32);
  const chanceAfter = (move: Move): number => {
    const state = game.clone(guess);
    game.apply(state, move, new RandomChance(createRandom(luck, 'among')));
    const result = game.result(state);
    return result ? scoreOf(result, seat) : must(playbook.estimate(state)[seat]);
  };
  return must(bestOf(random.shuffle([...moves]).slice(0, MOST_TRIED), chanceAfter));
}
