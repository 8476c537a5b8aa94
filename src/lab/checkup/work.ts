// A check-up spends games by the work that they take, and never by the clock, so that a seed gives
// one answer on any machine. A unit of work is about a microsecond on a slow core.

import type { Playbook } from '../../bots/playbook.ts';
import { playbookOf } from '../../bots/playbooks.ts';
import type { Game, Move } from '../../engine/game.ts';
import { hasInventions } from '../../inventions/inventive-game.ts';
import { isInventionMove } from '../../inventions/moves.ts';
import type { Sorter } from '../moves/sorter.ts';
import { studyOf } from '../studies.ts';

const ANY_MOVE = 5;
const A_LISTED_MOVE = 0.01;
/** What the general search spends on each call to the rules. */
const SEARCH = { apply: 1, listed: 0.08, deal: 8, dealtPiece: 0.25 };
/** Beside `normal`. */
const LEVELS: Readonly<Record<string, number>> = { random: 0, gentle: 20 };
const HARD_MOVE = 200_000;
const RATING = 600_000;
const MOST_INVENTION_MOVES = 12;

/** No rule of thumb knows these, so a bot finds out what each does by trying it. */
function movesToTry(state: object, legal: readonly Move[], { kinds, sorts }: Sorter): number {
  const isInvented = (move: Move): boolean =>
    isInventionMove(move) || sorts.some((sort) => kinds[sort.placeOf(move, state)]?.isInvented);
  return Math.min(legal.filter(isInvented).length, MOST_INVENTION_MOVES);
}

/** Adds up the work of one game at a time. */
export class Meter {
  /** Play this, so that what the bots ask of it is counted. */
  readonly game: Game;
  #work = 0;
  #pieces = 0;

  constructor(game: Game) {
    this.game = studyOf(game).checkup ? this.#withMeteredBots(game) : this.#metered(game);
  }

  /** Takes each decision of the real game. */
  note(bot: string, state: object, legal: readonly Move[], sorter: Sorter): void {
    this.#work += ANY_MOVE + A_LISTED_MOVE * legal.length;
    const costs = studyOf(this.game).checkup?.work;
    if (!costs) this.#pieces ||= this.game.pieces(state).length;
    if (!costs || legal.length === 1) return;

    const usual = hasInventions(state)
      ? costs.invented + costs.tried * movesToTry(state, legal, sorter)
      : costs.move;
    this.#work += bot === 'hard' ? HARD_MOVE : usual * (LEVELS[bot] ?? 1);
  }

  /** The work since the last reading. */
  read(): number {
    const work = Math.ceil(this.#work);
    [this.#work, this.#pieces] = [0, 0];
    return work;
  }

  #withMeteredBots(game: Game): Game & { readonly playbook: Playbook } {
    const own = playbookOf(game);
    const rate: Playbook['rate'] = (view, thinking) => {
      this.#work += (RATING * thinking.budget) / own.budget;
      return own.rate(view, thinking);
    };
    return { ...game, playbook: { ...own, rate } };
  }

  #metered(game: Game): Game {
    return {
      ...game,
      apply: (state, move, chance, story) => {
        this.#work += SEARCH.apply;
        game.apply(state, move, chance, story);
      },
      legalMoves: (state) => {
        const legal = game.legalMoves(state);
        this.#work += SEARCH.listed * legal.length;
        return legal;
      },
      deal: (view, random) => {
        this.#work += SEARCH.deal + SEARCH.dealtPiece * this.#pieces;
        return game.deal(view, random);
      },
    };
  }
}
