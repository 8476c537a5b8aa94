import type { Result, Seat } from '../engine/game.ts';
import type { Names } from '../engine/names.ts';
import { drawAmong, win } from '../engine/results.ts';
import { didYouMean, quote } from '../engine/words.ts';
import { fault } from './fault.ts';

/** Why a game ended, as a sentence in the past tense. */
export type EndingText = string | ((result: Result, names: Names) => string);

/** The ways that one game can end. Each result is made once, since freezing it is slow. */
export class Endings {
  readonly #texts: Readonly<Record<string, EndingText>>;
  readonly #seats: number;
  readonly #results: ReadonlyMap<string, Result[]>;

  constructor(texts: Readonly<Record<string, EndingText>>, seats: number) {
    this.#texts = texts;
    this.#seats = seats;
    this.#results = new Map(
      [...Object.keys(texts), 'limit', 'invention'].map((reason) => [reason, []]),
    );
  }

  resultOf(reason: string, winners: readonly Seat[], isDraw: boolean): Result {
    const made = this.#results.get(reason);
    if (!made) {
      const hint = didYouMean(reason, Object.keys(this.#texts));
      fault(`${quote(reason)} is not one of the game's endings.${hint}`);
    }
    if (winners.length === 0) fault('A game must end with at least one winner, or in a tie.');

    let key = Number(isDraw);
    for (const seat of winners) {
      if (!Number.isInteger(seat) || seat < 0 || seat >= this.#seats) {
        fault(`A winner is a seat's number, such as game.mover, not ${quote(seat)}.`);
      }
      key |= 2 << seat;
    }
    return (made[key] ??= (isDraw ? drawAmong : win)(sorted(winners), reason));
  }
}

function sorted(seats: readonly Seat[]): Seat[] {
  return [...new Set(seats)].sort((one, other) => one - other);
}
