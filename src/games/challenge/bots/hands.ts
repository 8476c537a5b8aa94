import { STATS } from '../../../collection/toy.ts';
import type { Seat } from '../../../engine/game.ts';
import type { CardIndex } from '../rules/cards.ts';
import type { ChallengeState } from '../rules/state.ts';
import { appraisalOf, holdsSwitch } from './appraisal.ts';

/** A card as it stands in a deck. */
export interface Fighter {
  readonly card: CardIndex;
  readonly figures: readonly number[];
  /** Each figure's place among the game's cards, from 0 to 1. */
  readonly ranks: readonly number[];
  readonly canSwitch: boolean;
  /** A spent item is laid face up. */
  readonly isSpent: boolean;
}

/** A deck, with what is often asked of it worked out. */
export class Hand {
  readonly fighters: readonly Fighter[];
  /** Its highest figure in each stat. */
  readonly best = [0, 0, 0, 0];
  readonly switches: number = 0;
  /** The sum of those figures' ranks, squared, since only the highest decide battles. */
  readonly cover: number = 0;

  constructor(fighters: readonly Fighter[]) {
    this.fighters = fighters;
    for (const { canSwitch } of fighters) if (canSwitch) this.switches++;
    for (let stat = 0; stat < STATS.length; stat++) {
      let top = 0;
      for (const { figures, ranks } of fighters) {
        this.best[stat] = Math.max(this.best[stat] as number, figures[stat] as number);
        top = Math.max(top, ranks[stat] as number);
      }
      this.cover += top * top;
    }
  }

  get size(): number {
    return this.fighters.length;
  }
}

export function fightersOf(
  state: ChallengeState,
  deck: readonly CardIndex[],
  spent: readonly CardIndex[],
): Fighter[] {
  const appraisal = appraisalOf(state);
  return deck.map((card) => {
    const figures: number[] = [];
    const ranks: number[] = [];
    for (let stat = 0; stat < STATS.length; stat++) {
      ranks.push(appraisal.rank(card, stat));
      figures.push(state.catalogue.figure(card, stat));
    }
    const canSwitch = holdsSwitch(state, card, spent);
    return { card, figures, ranks, canSwitch, isSpent: spent.includes(card) };
  });
}

export function handOf(state: ChallengeState, seat: Seat): Hand {
  const { deck, spent } = state.seat(seat);
  return new Hand(fightersOf(state, deck, spent));
}
