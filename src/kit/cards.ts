import { deepFreeze } from '../engine/input.ts';
import { cardName, codeOf, FULL_DECK, isJoker, rankOf, suitOf } from '../engine/playing-cards.ts';
import type { Suit } from '../engine/playing-cards.ts';
import { printable, quote } from '../engine/words.ts';
import { checkWords, fault } from './fault.ts';

/** Cards with one id are copies that nobody can tell apart. Add whatever else the rules need. */
export interface Card {
  readonly id: string;
  /** As it reads in a sentence, such as "the Queen of Hearts" or "a Rat". Left out, the id. */
  readonly name?: string;
}

export interface PlayingCard extends Card {
  /** 2 to 14: a Jack is 11 and an Ace is 14. */
  readonly rank: number;
  readonly suit: Suit;
}

/** The usual 52, lowest first. */
export const PLAYING_CARDS: readonly PlayingCard[] = FULL_DECK.filter((card) => !isJoker(card)).map(
  (card) => ({
    id: codeOf(card),
    name: `the ${cardName(card)}`,
    rank: rankOf(card),
    suit: suitOf(card),
  }),
);

/** Every kind of card in one game. A card is the game's own object, or else its index here. */
export class Catalogue<C = unknown> {
  readonly all: readonly C[];
  readonly ids: readonly string[];
  readonly #names: readonly string[];
  readonly #printable: string[] = [];
  readonly #indexes = new Map<C, number>();
  readonly #byId = new Map<string, C>();

  constructor(all: readonly C[], ids: readonly string[], names: readonly string[]) {
    this.all = all;
    this.ids = ids;
    this.#names = names;
    all.forEach((card, index) => {
      this.#indexes.set(card, index);
      this.#byId.set(ids[index] as string, card);
    });
  }

  indexOf(card: C): number {
    return this.#indexes.get(card) ?? fault(`${notACard(card)} is not one of the game's cards.`);
  }

  at(index: number): C {
    return this.all[index] as C;
  }

  find(id: string): C | undefined {
    return this.#byId.get(id);
  }

  /** For an id that is already trusted, such as a view's. */
  withId(id: string): C {
    return this.#byId.get(id) ?? fault(`The game has no card ${quote(id)}.`);
  }

  withIds(ids: readonly string[]): C[] {
    const cards: C[] = [];
    for (const id of ids) cards.push(this.withId(id));
    return cards;
  }

  idOf(card: C): string {
    return this.ids[this.indexOf(card)] as string;
  }

  idsOf(cards: readonly C[]): string[] {
    return cards.map((card) => this.idOf(card));
  }

  /** Adds a card to a pile that is in the catalogue's order. */
  insert(pile: C[], card: C): void {
    const index = this.indexOf(card);
    let place = pile.length;
    for (; place > 0 && this.indexOf(pile[place - 1] as C) > index; place--) {
      pile[place] = pile[place - 1] as C;
    }
    pile[place] = card;
  }

  sort(pile: C[]): C[] {
    return pile.sort((one, other) => this.indexOf(one) - this.indexOf(other));
  }

  /** Fit for a sentence. */
  nameOf(card: C): string {
    const index = this.indexOf(card);
    return (this.#printable[index] ??= printable(this.#names[index] as string));
  }
}

function notACard(card: unknown): string {
  const id = (card as Partial<Card> | null | undefined)?.id;
  return id === undefined
    ? `What was given as a card (${quote(card)})`
    : `A copy made of ${quote(id)}`;
}

/** The catalogue of the cards that a game's zones start with. */
export function catalogueOf(cards: readonly Card[]): Catalogue<Card> {
  const kinds = new Map<string, Card>();
  for (const card of cards) {
    const id = (card as Card | undefined)?.id;
    if (id === undefined) fault('Every card must be an object with an id, as in { id: "rat" }.');
    const kind = kinds.get(id) ?? card;
    if (JSON.stringify(kind) !== JSON.stringify(card)) {
      fault(`Two different cards have the id ${quote(id)}.`);
    }
    // Every copy in every game is this one object, so a change to it would reach them all.
    kinds.set(id, deepFreeze(kind));
  }
  const all = [...kinds.values()];
  checkWords("The cards' ids", [...kinds.keys()]);
  return new Catalogue(
    all,
    [...kinds.keys()],
    all.map((card) => card.name ?? card.id),
  );
}
