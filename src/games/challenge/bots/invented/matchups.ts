import { STATS } from '../../../../collection/toy.ts';
import type { Seat } from '../../../../engine/game.ts';
import { MOST_SEATS, TOYS, type CardIndex, type StatIndex } from '../../rules/cards.ts';
import { rivalOf } from '../../rules/inventions/moving.ts';
import { foresee } from '../../rules/inventions/verdict.ts';
import { pieceOf } from '../../rules/pieces.ts';
import type { ChallengeState } from '../../rules/state.ts';
import { unseenSuspects } from '../suspects.ts';

/** A challenge card's lead over an answer. */
export type LeadOver = (answer: CardIndex, stat: StatIndex) => number;

const PIECES = TOYS.most * MOST_SEATS;
const DECLARATIONS = 4;

/**
 * Which card beats which, by the standing rules and marks of one state. The rules of thumb ask it
 * in place of the printed figures, in that state and for a few battles after it.
 */
export class Matchups {
  readonly #state: ChallengeState;
  readonly #leads = new Map<number, number>();

  constructor(state: ChallengeState) {
    this.#state = state.clone();
  }

  /** Undefined if the printed figures are all there is to know. */
  static of(state: ChallengeState): Matchups | undefined {
    const { compiled, marks } = state.invented;
    const isChanged = compiled.byMoment.has('always') || marks.some(({ trait }) => trait !== null);
    return isChanged ? new Matchups(state) : undefined;
  }

  /** The answer's lead. Its sign says who wins, even if that is the lower figure. */
  lead(
    challenger: Seat,
    laid: CardIndex,
    target: Seat,
    answer: CardIndex,
    stat: StatIndex,
    declared = 0,
  ): number {
    const pair = pieceOf(challenger, laid) * PIECES + pieceOf(target, answer);
    const key = (pair * STATS.length + stat) * DECLARATIONS + declared;
    let lead = this.#leads.get(key);
    if (lead !== undefined) return lead;

    const open = { target, card: laid, called: stat, stat };
    const { toBeat, sum, winner } = foresee(this.#state, challenger, open, answer, declared);
    const gap = Math.max(1, Math.abs(sum.total - toBeat));
    lead = gap * (Number(winner === target) - Number(winner === challenger));
    this.#leads.set(key, lead);
    return lead;
  }

  forChallenge(challenger: Seat, laid: CardIndex, target: Seat): LeadOver {
    return (answer, stat) => -this.lead(challenger, laid, target, answer, stat);
  }

  /** The share of its rival's likely cards that a card beats in a stat. A tie counts a half. */
  rank(seat: Seat, card: CardIndex, stat: StatIndex): number {
    const state = this.#state;
    const rival = state.turnNumber === 0 ? (seat + 1) % state.seats.length : rivalOf(state, seat);
    if (rival < 0) return 0.5;
    const unseen = unseenSuspects(state, rival).map((suspect) => suspect.card);
    const others = [...state.seat(rival).shown, ...unseen];
    let wins = 0;
    for (const other of others) wins -= Math.sign(this.lead(seat, card, rival, other, stat));
    return (1 + wins / Math.max(1, others.length)) / 2;
  }
}
