import { bestAmong } from '../../bots/among.ts';
import type { Playbook } from '../../bots/playbook.ts';
import { RandomChance } from '../../engine/chance.ts';
import type { BaseView, Move, Seat } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import type { Sorter } from '../moves/sorter.ts';
import { studyOf } from '../studies.ts';
import type { Study } from '../study.ts';

export interface Habit {
  /** The id of a kind of move. */
  readonly kind: string;
  /** `sparingly`: only when a longer think finds it clearly better than anything else. */
  readonly way: 'never' | 'always' | 'sparingly';
}

export type Mind = (state: object, legal: Move[]) => Move;

/** After this many in one turn the habit rests, so that a free move cannot go on for ever. */
const MOST_OVERRULINGS = { never: 60, sparingly: 60, always: 12 };
/** The part of `hard`'s work that a longer think gets, and the gain that it must find. */
const LONGER_THINK = 0.25;
const CLEAR_GAIN = 0.05;

export interface Sitting {
  readonly playbook: Playbook;
  readonly sorter: Sorter;
  readonly seat: Seat;
  readonly random: Random;
  /** Whether it picks its moves at random. */
  readonly isRandom: boolean;
}

/** A bot that plays as it would, but for one habit. */
export class HabitBot {
  readonly #plain: Mind;
  readonly #way: Habit['way'];
  readonly #place: number;
  readonly #sitting: Sitting;
  readonly #study: Study;
  #turn = 0;
  #overruled = 0;

  constructor(plain: Mind, { kind, way }: Habit, sitting: Sitting) {
    this.#plain = plain;
    this.#way = way;
    this.#place = sitting.sorter.kinds.findIndex(({ id }) => id === kind);
    this.#sitting = sitting;
    this.#study = studyOf(sitting.playbook.game);
  }

  /** Of the real state it reads only the clock, and the kinds of its own legal moves. */
  choose(state: object, legal: Move[]): Move {
    const { playbook, seat, random, isRandom } = this.#sitting;
    const move = this.#plain(state, legal);
    const isWanted = (one: Move): boolean =>
      this.#isOfKind(one, state) === (this.#way === 'always');
    if (isWanted(move) || this.#isResting(state)) return move;
    const wanted = legal.filter(isWanted);
    if (wanted.length === 0) return move;

    const view = playbook.game.view(state, seat);
    if (this.#way === 'always' && !isRandom && this.#canWait(view, move)) return move;
    if (this.#way === 'sparingly' && this.#isNeeded(view, move, wanted)) return move;
    this.#overruled++;
    return isRandom ? random.pick(wanted) : bestAmong(playbook, view, wanted, random);
  }

  #isOfKind(move: Move, state: object): boolean {
    return this.#sitting.sorter.isOfKind(this.#place, move, state);
  }

  #isResting(state: object): boolean {
    const { turnNumber } = this.#study.clock(state);
    if (turnNumber !== this.#turn) this.#overruled = 0;
    this.#turn = turnNumber;
    return this.#overruled >= MOST_OVERRULINGS[this.#way];
  }

  /** Whether its kind of move would still be on offer after `first`, in the same turn. */
  #canWait(view: BaseView, first: Move): boolean {
    if (!this.#study.hasLongTurns) return false;
    const { playbook, seat, random } = this.#sitting;
    const { game } = playbook;
    const guess = game.deal(view, random);
    game.apply(guess, first, new RandomChance(random));
    return (
      game.toMove(guess) === seat &&
      this.#study.clock(guess).turnNumber === view.turnNumber &&
      game.legalMoves(guess).some((move) => this.#isOfKind(move, guess))
    );
  }

  #isNeeded(view: BaseView, move: Move, others: readonly Move[]): boolean {
    const { playbook, random } = this.#sitting;
    const budget = playbook.budget * LONGER_THINK;
    const rated = playbook.rate(view, { budget, random, include: move });
    const [best] = rated;
    const other = rated.find((one) => others.includes(one.move));
    return !best || !other || best.chance - other.chance > CLEAR_GAIN;
  }
}
