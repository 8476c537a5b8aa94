import { RandomChance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { GameTypes, Move } from '../engine/game.ts';
import { createRandom, type Random } from '../engine/random.ts';
import { scoreOf } from '../engine/results.ts';
import { bestOf } from './best-of.ts';
import { evenShare } from './even-share.ts';
import type { Playbook } from './playbook.ts';

/** How many times `easy` is asked for an idea. */
const IDEAS = 5;
/** Each idea is judged in this many guesses at the hidden cards and the luck to come. */
const GUESSES = 3;

/**
 * Keeps the game close. It only considers moves that `easy` or `normal` might really play, so it
 * loses ground by a child's sort of mistake, and never on purpose in a way that shows.
 */
export function gentle<T extends GameTypes>(
  playbook: Playbook<T>,
  view: T['view'],
  random: Random,
): Move {
  const { game } = playbook;
  const guess = (): T['state'] => game.deal(view, random);
  // Nobody is behind yet, and a well-built deck could not be undone later.
  if (view.turnNumber === 0) return playbook.easy(guess(), random);

  const first = guess();
  const even = evenShare(game, first, view.seats.length);
  const keenest = playbook.normal(first, random);
  const ideas = [...new Set(Array.from({ length: IDEAS }, () => playbook.easy(guess(), random)))];
  const mild = playbook.mildMoves?.(guess(), { keenest, ideas, random }) ?? ideas;
  if (mild.every((move) => move === keenest)) return keenest;

  const outlookAfter = forecaster(playbook, view, random);
  const best = outlookAfter(keenest);
  const aim = (playbook.gentleAim ?? 1) * even;
  // Passing up a plain win would fool nobody, and only make the game longer.
  if (best.chance <= aim || best.winsAtOnce) return keenest;
  return must(bestOf(mild, (move) => -Math.abs(outlookAfter(move).chance - aim)));
}

interface Outlook {
  readonly chance: number;
  readonly winsAtOnce: boolean;
}

/** Every move meets the same guesses and the same luck, so that few are needed to compare them. */
function forecaster<T extends GameTypes>(
  playbook: Playbook<T>,
  view: T['view'],
  random: Random,
): (move: Move) => Outlook {
  const { game } = playbook;
  const seat = must(view.toMove);
  const worlds = Array.from({ length: GUESSES }, () => ({
    guess: game.deal(view, random),
    luck: random.below(2 ** 32),
  }));

  return (move) => {
    let total = 0;
    let wins = 0;
    for (const { guess, luck } of worlds) {
      const state = game.clone(guess);
      game.apply(state, move, new RandomChance(createRandom(luck, 'gentle')));
      const result = game.result(state);
      const score = result ? scoreOf(result, seat) : must(playbook.estimate(state)[seat]);
      total += score;
      if (result && score === 1) wins++;
    }
    return { chance: total / GUESSES, winsAtOnce: wins === GUESSES };
  };
}
