import { EVERYONE, type Outcome } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { refusalOf } from '../../engine/moves.ts';
import { Referee } from '../../engine/referee.ts';
import { differenceOf } from '../data.ts';
import { disguised, rehearse, type Secret } from './secrets.ts';

/**
 * Replays a game with one secret changed: a card drawn unseen, or a face-down move. Until a seat is
 * shown the difference, the two games must look exactly alike to it.
 */
export class Twin {
  referee: Referee;
  readonly secret: Secret;
  readonly other: Outcome;
  readonly unaware: Set<Seat | null>;
  readonly #original: Referee;
  /** Each changed card with its stand-in, both ways round. */
  readonly #swaps = new Map<Outcome, Outcome>();

  constructor(original: Referee, secret: Secret, other: Outcome) {
    this.referee = original.clone();
    this.referee.rewind(Math.max(0, secret.seq - 1));
    this.secret = secret;
    this.other = other;
    this.unaware = new Set([...original.terms.seats.keys(), null]);
    this.#original = original;
  }

  /** Follows the original's next step, and says whether anybody could still take it for that. */
  follow(seq: number): boolean {
    const original = this.#original;
    const { state } = this.referee.moment();
    const move = seq === 0 ? undefined : this.#move(seq, state);
    if (move === null) return false;

    const { chance } = original.moment(seq);
    let isApart = false;
    const draws = rehearse(
      original,
      move === undefined ? null : { state, move },
      (index, possible) => {
        const outcome = this.#outcome(seq, index, possible);
        isApart ||= outcome === undefined;
        // The step is lost, but has to be finished, and the same face for ever might not do that.
        return outcome ?? must(possible[index % possible.length]);
      },
    );
    if (isApart || draws.length !== chance.length) return false;
    for (const [index, { outcome, seenBy }] of draws.entries()) {
      if (outcome === chance[index]) continue;
      if (seenBy === EVERYONE) return false;
      this.unaware.delete(seenBy);
    }

    const outcomes = draws.map((draw) => draw.outcome);
    if (move === undefined) this.referee = new Referee(original.game, original.terms, outcomes);
    else this.referee.replay(move, outcomes);

    for (const viewer of this.unaware) {
      const [one, other] = [original, this.referee].map((referee) => shownTo(referee, viewer, seq));
      if (differenceOf(one, other)) this.unaware.delete(viewer);
    }
    return this.unaware.size > 0;
  }

  /** Null if no move here would look like the original's. */
  #move(seq: number, state: object): string | null {
    const { game } = this.#original;
    const { seat, move } = must(this.#original.moment(seq).played);
    if (game.toMove(state) !== seat) return null;

    let text: string;
    if (seq === this.secret.seq && this.secret.draw === null) {
      text = String(this.other);
      const words = text.split(' ');
      move.split(' ').forEach((word, index) => this.#swap(word, words[index] ?? word));
    } else if (refusalOf(game, state, move)) {
      text = move.replace(/\S+/g, (word) => String(this.#swaps.get(word) ?? word));
    } else {
      return move;
    }

    const publicly = disguised(game, this.#original.moment(seq - 1).state, move);
    if (refusalOf(game, state, text) || disguised(game, state, text) !== publicly) return null;
    this.unaware.delete(seat);
    return text;
  }

  #outcome(seq: number, index: number, possible: readonly Outcome[]): Outcome | undefined {
    const recorded = this.#original.moment(seq).chance[index];
    if (recorded === undefined) return undefined;
    if (seq === this.secret.seq && index === this.secret.draw) {
      this.#swap(recorded, this.other);
      return this.other;
    }
    const swapped = this.#swaps.get(recorded) ?? recorded;
    return [recorded, swapped].find((outcome) => possible.includes(outcome));
  }

  #swap(one: Outcome, other: Outcome): void {
    this.#swaps.set(one, other).set(other, one);
  }
}

function shownTo(referee: Referee, viewer: Seat | null, seq: number): unknown[] {
  const events = referee.moment(seq).story.seenBy(viewer);
  return events.filter((event) => referee.game.reveals(event));
}
