import type { Seat } from '../../../../engine/game.ts';
import type { CardIndex } from '../../rules/cards.ts';
import type { ChallengeState } from '../../rules/state.ts';
import { sum } from '../ballot.ts';
import { fightersOf } from '../hands.ts';
import { playoutCost } from '../work.ts';
import { Decks, type Answer, type Deck } from './decks.ts';
import { Foresight } from './foresight.ts';
import { judge } from './judge.ts';
import type { Manner } from './mixing.ts';
import { suspicionsOf, type Suspicion } from './suspicions.ts';

/** Known decks with no more cards than this between them are solved, whatever the budget. */
const ENDING_CARDS = 6;
const ENDING = { solved: 0.98, trust: 0.1, rounds: 120 };
/** Before then, play that fears a perfect rival scores less than `normal` against plain ones. */
const EARLIER = { solved: 0, trust: 0.9, rounds: 16 };
/** Weighing one deck that the rival may hold takes about as long as this many playouts. */
const PLAYOUTS_A_DECK = 5;
const MOST_DECKS = 400;

/** A game of two, as the seat to move knows it. */
export class Duel {
  readonly state: ChallengeState;
  readonly rival: Seat;
  readonly decks: Decks;
  readonly mine: Deck;
  readonly suspicions: readonly Suspicion[];
  readonly manner: Manner;
  readonly foresight: Foresight;

  /** Reads only the mover's own deck and what is public. `item` is the one to switch with. */
  constructor(state: ChallengeState, rival: Seat, budget: number, item?: CardIndex) {
    const { rules, me } = state;
    this.state = state;
    this.rival = rival;
    this.decks = new Decks(state);
    const itemFirst = me.deck.toSorted(
      (one, other) => Number(other === item) - Number(one === item),
    );
    this.mine = this.decks.holding(fightersOf(state, itemFirst, me.spent));
    const affordable = Math.ceil(budget / PLAYOUTS_A_DECK / playoutCost(state));
    this.suspicions = suspicionsOf(this.decks, rival, Math.min(MOST_DECKS, affordable));

    const { solved, ...manner } = isEnding(state) ? ENDING : EARLIER;
    this.manner = manner;
    this.foresight = new Foresight({
      solved,
      tieLimit: rules.tieLimit,
      turnsLeft: rules.turnLimit - state.turnNumber,
      judge: (next, later) => judge(rules, next, later),
    });
  }

  /** The challenger's chance after this turn's battle: a row for each answer, a cell for each card. */
  outcomes(challenger: Deck, target: Deck, answers: readonly Answer[]): number[][] {
    const { rules, ties, turnNumber } = this.state;
    const tiesLeft = Math.min(rules.tieLimit - ties - 1, rules.turnLimit - turnNumber);
    const { foresight } = this;
    return answers.map((answer) => {
      const row: number[] = [];
      for (let place = 0; place < challenger.size; place++) {
        const outcome = foresight.outcome(challenger, place, target, answer);
        row.push(outcome ?? 1 - foresight.chance(answer.kept, challenger, tiesLeft));
      }
      return row;
    });
  }
}

/** Whether a duel is small enough, and well enough known to the mover, to be solved. */
export function isEnding(state: ChallengeState): boolean {
  const cards = state.seats.map(({ deckSize, resting }) => deckSize - resting.length);
  const knowsAll = cards.every(
    (left, seat) => left === 0 || seat === state.mover || isKnown(state, seat),
  );
  return state.turnNumber > 0 && knowsAll && sum(cards) <= ENDING_CARDS;
}

/** Its cards have all been shown, or there are no others that they could be. */
function isKnown(state: ChallengeState, seat: Seat): boolean {
  const { deck, shown, deckSize } = state.seat(seat);
  return shown.length === deck.length || deckSize === state.catalogue.pool(seat).length;
}
