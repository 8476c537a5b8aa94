import { STATS } from '../../../collection/toy.ts';
import { isItem, type CardIndex, type Catalogue, type StatIndex } from '../rules/cards.ts';
import type { ChallengeState, SeatState } from '../rules/state.ts';
import { WEIGHTS } from './weights.ts';

/** How good each card is beside the others in this game, whatever scale its stats are on. */
export class Appraisal {
  readonly #ranks: number[] = [];
  readonly #merits: number[] = [];

  constructor(catalogue: Catalogue) {
    const cards = catalogue.all;
    for (let card = 0; card < cards.length; card++) {
      let best = 0;
      let mean = 0;
      for (let stat = 0; stat < STATS.length; stat++) {
        const rank = rankAmongAll(catalogue, card, stat);
        this.#ranks.push(rank);
        best = Math.max(best, rank);
        mean += rank / STATS.length;
      }
      this.#merits.push((best + mean) / 2);
    }
  }

  /** The share of the game's cards that this one beats in a stat. A tie counts a half. */
  rank(card: CardIndex, stat: StatIndex): number {
    return this.#ranks[card * STATS.length + stat] as number;
  }

  /** From 0 to 1: half for its best stat, and half for all four. */
  merit(card: CardIndex): number {
    return this.#merits[card] as number;
  }

  /** How far a card raises the deck's best in each stat, above what its other cards reach. */
  lift(card: CardIndex, deck: readonly CardIndex[]): number {
    let lift = 0;
    for (let stat = 0; stat < STATS.length; stat++) {
      let others = 0;
      for (const other of deck) {
        if (other !== card) others = Math.max(others, this.rank(other, stat));
      }
      // Squared, since only the highest cards in a stat decide battles.
      lift += Math.max(0, this.rank(card, stat) ** 2 - others ** 2);
    }
    return lift;
  }

  /** The price of losing a card from this deck, leaving aside an item's switch. */
  worth(card: CardIndex, deck: readonly CardIndex[]): number {
    return 1 + WEIGHTS.merit * this.merit(card) + WEIGHTS.irreplaceable * this.lift(card, deck);
  }
}

function rankAmongAll(catalogue: Catalogue, card: CardIndex, stat: StatIndex): number {
  const own = catalogue.figure(card, stat);
  let lead = 0;
  for (let other = 0; other < catalogue.all.length; other++) {
    lead += Math.sign(own - catalogue.figure(other, stat));
  }
  return (1 + lead / catalogue.all.length) / 2;
}

const appraisals = new WeakMap<Catalogue, Appraisal>();

export function appraisalOf({ catalogue }: ChallengeState): Appraisal {
  let appraisal = appraisals.get(catalogue);
  if (!appraisal) appraisals.set(catalogue, (appraisal = new Appraisal(catalogue)));
  return appraisal;
}

/** Whether a card is an item that could still switch a stat. `spent` is its seat's. */
export function holdsSwitch(
  state: ChallengeState,
  card: CardIndex,
  spent: readonly CardIndex[],
): boolean {
  return state.rules.itemSwitch && isItem(state.catalogue, card) && !spent.includes(card);
}

/** The price of losing each card of a seat's deck. */
export function worthsOf(state: ChallengeState, { deck, spent }: SeatState): number[] {
  const appraisal = appraisalOf(state);
  return deck.map(
    (card) =>
      appraisal.worth(card, deck) + (holdsSwitch(state, card, spent) ? WEIGHTS.unspentItem : 0),
  );
}
