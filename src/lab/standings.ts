import { must } from '../engine/errors.ts';
import { estimateOf } from './statistics.ts';
import type { NamedScore, Score } from './summary.ts';
import { addReading, noSums, type Sums } from './sums.ts';

export interface PairScore extends Score {
  /** Their names. The score is the first one's. */
  readonly bots: readonly [string, string];
  readonly games: number;
}

/** What an arena showed, with the bots in the order given. Every interval is 95%. */
export interface Standings {
  readonly bots: readonly NamedScore[];
  readonly pairs: readonly PairScore[];
}

type Pair = readonly [first: number, second: number];

export function pairsOf(bots: number): Pair[] {
  const places = Array.from({ length: bots }, (_, place) => place);
  return places.flatMap((first) => places.slice(first + 1).map((second): Pair => [first, second]));
}

/** Counts by the deal and not by the game, since games of one deal share their luck. */
export class Scoreboard {
  readonly #names: readonly string[];
  readonly #pairs: readonly Pair[];
  readonly #ofBots: readonly Sums[];
  readonly #ofPairs: readonly Sums[];
  /** The scores so far of the deal in play: one for each pair, and then one for each again. */
  #deal: number[] = [];

  constructor(bots: readonly string[]) {
    this.#names = distinct(bots);
    this.#pairs = pairsOf(bots.length);
    this.#ofBots = bots.map(noSums);
    this.#ofPairs = this.#pairs.map(noSums);
  }

  add(score: number): void {
    if (this.#deal.push(score) === 2 * this.#pairs.length) this.#countDeal();
  }

  /** If play was cut short, every pair still has as many games. */
  finish(): Standings {
    this.#countDeal();
    const nameOf = (place: number): string => must(this.#names[place]);
    return {
      bots: this.#ofBots.map((sums, place) => ({ name: nameOf(place), ...scoreIn(sums) })),
      pairs: this.#pairs.map(([first, second], place) => {
        const sums = must(this.#ofPairs[place]);
        return { bots: [nameOf(first), nameOf(second)], games: sums.bottom, ...scoreIn(sums) };
      }),
    };
  }

  #countDeal(): void {
    const { length } = this.#pairs;
    const legs = Math.floor(this.#deal.length / length);
    const ofBots = this.#names.map(() => ({ top: 0, bottom: legs * (this.#names.length - 1) }));
    this.#pairs.forEach(([first, second], place) => {
      let top = 0;
      for (let leg = 0; leg < legs; leg++) top += must(this.#deal[leg * length + place]);
      addReading(must(this.#ofPairs[place]), { top, bottom: legs });
      must(ofBots[first]).top += top;
      must(ofBots[second]).top += legs - top;
    });
    ofBots.forEach((reading, place) => addReading(must(this.#ofBots[place]), reading));
    this.#deal = [];
  }
}

function scoreIn(sums: Sums): Score {
  const { value, interval } = estimateOf(sums, 'share');
  return { score: value, interval };
}

/** A bot that is entered again is "normal (2)". */
function distinct(bots: readonly string[]): string[] {
  return bots.map((bot, place) => {
    const earlier = bots.slice(0, place).filter((other) => other === bot).length;
    return earlier === 0 ? bot : `${bot} (${earlier + 1})`;
  });
}
