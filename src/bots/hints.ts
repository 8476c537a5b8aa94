import type { BaseView, Game } from '../engine/game.ts';
import { sentence, type Names } from '../engine/names.ts';
import { createRandom, type Seed } from '../engine/random.ts';
import { checkMoversView } from './levels.ts';
import type { RatedMove } from './playbook.ts';
import { playbookOf } from './playbooks.ts';

export interface Hint {
  readonly move: string;
  /** The chance of winning after it, from 0 to 1. A draw counts as its share of a win. */
  readonly chance: number;
  readonly reason: string;
}

export interface HintOptions {
  readonly seed?: Seed;
  readonly budget?: number;
}

const MOST_HINTS = 3;

/** The best few moves for the seat to move, best first, from its view alone. */
export function hintsFor(
  game: Game,
  view: BaseView,
  names: Names,
  options: HintOptions = {},
): Hint[] {
  checkMoversView(view);
  const playbook = playbookOf(game);

  // A fixed seed, so that asking twice gives the same advice.
  const random = createRandom(options.seed ?? 0, 'hints');
  return playbook
    .rate(view, { budget: options.budget ?? playbook.budget, random })
    .slice(0, MOST_HINTS)
    .sort((one, other) => other.chance - one.chance)
    .map((rated) => hintOf(game, view, rated, names));
}

export function hintOf(game: Game, view: BaseView, rated: RatedMove, names: Names): Hint {
  const guess = game.deal(view, createRandom(0, 'hints'));
  return {
    move: game.formatMove(guess, rated.move),
    chance: rated.chance,
    reason: sentence(playbookOf(game).reason(view, rated.move, names)),
  };
}
