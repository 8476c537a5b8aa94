import { STATS } from '../../../../collection/toy.ts';
import { sharesElement, sumOf } from '../../rules/battle.ts';
import type { CardIndex, StatIndex } from '../../rules/cards.ts';
import { allowedDeclarations } from '../../rules/moves.ts';
import type { ChallengeState } from '../../rules/state.ts';
import { ALL_IN, ELEMENTAL } from '../../rules/turn.ts';
import { fightersOf, Hand, type Fighter } from '../hands.ts';

/** All that a challenged seat does before the cards are turned over. */
export interface Answer {
  readonly fighter: Fighter;
  /** The stat that counts. */
  readonly stat: StatIndex;
  /** The item that is spent to switch to it, if any. */
  readonly item: CardIndex | null;
  readonly allIn: boolean;
  readonly elemental: boolean;
  readonly total: number;
  readonly totalIfMatched: number;
  /** The deck afterwards, if the card comes back and if it rests. */
  readonly kept: Deck;
  readonly lessened: Deck;
}

/** Every deck that one search meets, each made once, so that what is learnt of it is kept. */
export class Decks {
  readonly state: ChallengeState;
  readonly #byKey = new Map<string, Deck>();

  constructor(state: ChallengeState) {
    this.state = state;
  }

  of(cards: readonly CardIndex[], spent: readonly CardIndex[]): Deck {
    const inOrder = cards.toSorted((one, other) => one - other);
    return this.holding(fightersOf(this.state, inOrder, spent));
  }

  holding(fighters: readonly Fighter[]): Deck {
    let key = '';
    for (const { card, isSpent } of fighters) key += isSpent ? `${card}!` : `${card},`;
    let deck = this.#byKey.get(key);
    if (!deck) this.#byKey.set(key, (deck = new Deck(this, fighters)));
    return deck;
  }
}

/** A hand that knows what a battle can leave of it. */
export class Deck extends Hand {
  readonly #decks: Decks;
  #lessened: Deck[] | undefined;
  #answers: Answer[] | undefined;

  constructor(decks: Decks, fighters: readonly Fighter[]) {
    super(fighters);
    this.#decks = decks;
  }

  without(place: number): Deck {
    this.#lessened ??= this.fighters.map((_, at) =>
      this.#decks.holding(this.fighters.toSpliced(at, 1)),
    );
    return this.#lessened[place] as Deck;
  }

  /** Its answers to a challenge in any stat. `suits` picks out those for one. */
  get answers(): readonly Answer[] {
    return (this.#answers ??= [...this.#answersAfter(null), ...this.#switchingAnswers()]);
  }

  /** How far an answer of this deck's beats a card. */
  leadOver(laid: Fighter, answer: Answer): number {
    const { catalogue } = this.#decks.state;
    const isMatched =
      answer.elemental &&
      sharesElement(catalogue.face(laid.card), catalogue.face(answer.fighter.card));
    return (
      (isMatched ? answer.totalIfMatched : answer.total) - (laid.figures[answer.stat] as number)
    );
  }

  /** Items are all alike, so the first stands for the rest. */
  #switchingAnswers(): Answer[] {
    const place = this.fighters.findIndex(({ canSwitch }) => canSwitch);
    const item = this.fighters[place];
    if (!item) return [];
    const spent = { ...item, canSwitch: false, isSpent: true };
    return this.#decks.holding(this.fighters.with(place, spent)).#answersAfter(item.card);
  }

  #answersAfter(item: CardIndex | null): Answer[] {
    const { state } = this.#decks;
    const answers: Answer[] = [];
    for (const declared of allowedDeclarations(state)) {
      const allIn = (declared & ALL_IN) !== 0;
      const elemental = (declared & ELEMENTAL) !== 0;
      for (const [place, fighter] of this.fighters.entries()) {
        const lessened = this.without(place);
        for (let stat = 0; stat < STATS.length; stat++) {
          const base = fighter.figures[stat] as number;
          answers.push({
            fighter,
            stat,
            item,
            allIn,
            elemental,
            total: sumOf(state.rules, base, allIn, elemental, false).total,
            totalIfMatched: sumOf(state.rules, base, allIn, elemental, true).total,
            kept: this,
            lessened,
          });
        }
      }
    }
    return answers;
  }
}

/** Whether an answer can be made to a challenge in this stat: an item must change it. */
export function suits(answer: Answer, called: StatIndex): boolean {
  return (answer.stat === called) === (answer.item === null);
}

/** A challenge as its target sees it: the stat, and the places of the cards that it may be. */
export interface Call {
  readonly stat: StatIndex;
  readonly places: readonly number[];
}

export function callsOf({ fighters }: Hand): Call[] {
  const faceDown: number[] = [];
  const groups = [faceDown];
  for (let place = 0; place < fighters.length; place++) {
    if ((fighters[place] as Fighter).isSpent) groups.push([place]);
    else faceDown.push(place);
  }
  const calls: Call[] = [];
  for (const places of groups) {
    if (places.length === 0) continue;
    for (let stat = 0; stat < STATS.length; stat++) calls.push({ stat, places });
  }
  return calls;
}
