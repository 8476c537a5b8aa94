import type { BaseView, Seat } from '../../../engine/game.ts';
import { deepFreeze } from '../../../engine/input.ts';
import { codeOf, sortedCodes, type CardCode } from '../../../engine/playing-cards.ts';
import { boardCardsOf, type BoardCard } from './events.ts';
import type { SkyAceRules } from './options.ts';
import { nameOf, NOWHERE, type Colour, type SquareName } from './squares.ts';
import {
  handSize,
  heldCards,
  nextToPlace,
  NO_CARD,
  NO_SEAT,
  ownerOf,
  pilesOf,
  toMove,
  type Fighter,
  type Phase,
  type SeatedHero,
  type State,
} from './state.ts';

/** What inventions and a head start have done to a seat. A game with none leaves these out. */
export interface SeatChanges {
  /** The stars that it has left, if any. */
  readonly stars?: number;
  /** The starting life, as inventions change it. */
  readonly fullLife?: number;
  /** 1 for an extra turn to come, and −1 for one to miss. */
  readonly extraTurns?: number;
}

export interface SeatView extends SeatChanges {
  /** Its `life` is the starting life, before any invention changes it. */
  readonly hero: SeatedHero;
  readonly team: number | null;
  readonly life: number;
  /** Null before it is placed, and once it has fallen. */
  readonly at: SquareName | null;
  /** The card that it stands on, or is waiting to be placed on. Null once it has fallen. */
  readonly card: CardCode | null;
  /** Null except in the seat's own view. */
  readonly hand: readonly CardCode[] | null;
  readonly handCount: number;
  /** What it draws up to. */
  readonly handSize: number;
  /** With a shared deck, every seat shows the one deck and the one discard pile. */
  readonly deckCount: number;
  readonly discard: readonly CardCode[];
}

/** Cards that were in hands when their deck ran out, and have not been played since. */
export interface Exposed {
  /** Whose deck they belong to. */
  readonly owner: Seat;
  readonly cards: readonly CardCode[];
  /** How many of them each seat holds. */
  readonly held: readonly number[];
}

export interface SkyAceView extends BaseView<'sky-ace', SkyAceRules> {
  readonly phase: Phase;
  /** The colour of 0,0. */
  readonly origin: Colour;
  /** While this is false, only Jokers are down and any card fits any square. */
  readonly coloursFixed: boolean;
  /** In reading order. */
  readonly board: readonly BoardCard[];
  readonly seats: readonly SeatView[];
  /** During set-up, the hero to place next. */
  readonly placing: Seat | null;
  /** Who was knocked back this turn. */
  readonly pushed: Seat | null;
  /** This turn's attack, while its target blocks and discards. */
  readonly attack: {
    readonly target: Seat;
    readonly cards: readonly CardCode[];
    readonly hits: number;
  } | null;
  readonly exposed: readonly Exposed[];
}

export function viewOf(state: State, viewer: Seat | null): SkyAceView {
  const { rules, strike } = state;
  return {
    game: 'sky-ace',
    rules,
    seat: viewer,
    toMove: toMove(state),
    turn: state.turn,
    turnNumber: state.turnNumber,
    result: state.result,
    phase: state.phase,
    origin: state.origin,
    coloursFixed: state.coloursFixed,
    board: boardCardsOf(state.board),
    seats: state.fighters.map((fighter, seat) => ({
      // Every view shares the hero, so nobody may change it.
      hero: deepFreeze(fighter.sheet.hero),
      team: fighter.sheet.team,
      life: fighter.life,
      at: fighter.at === NOWHERE ? null : nameOf(fighter.at),
      card: fighter.card === NO_CARD ? null : codeOf(fighter.card),
      hand: seat === viewer ? fighter.hand.map(codeOf) : null,
      handCount: fighter.hand.length,
      handSize: handSize(state, fighter),
      deckCount: pilesOf(state, seat).deck.length,
      discard: sortedCodes(pilesOf(state, seat).discard),
      ...changesOf(state, fighter),
    })),
    placing: state.phase === 'setup' ? nextToPlace(state) : null,
    pushed: state.pushed === NO_SEAT ? null : state.pushed,
    attack: strike && { target: strike.target, cards: strike.cards.map(codeOf), hits: strike.hits },
    exposed: exposedIn(state),
  };
}

export function changesOf(state: State, { sheet, extraTurns, stars }: Fighter): SeatChanges | null {
  const starred = stars > 0 ? { stars } : null;
  if (state.invented.compiled.isPlain) return starred;
  return { fullLife: sheet.fullLife, extraTurns, ...starred };
}

export function fullLifeOf({ hero, fullLife }: SeatView): number {
  return fullLife ?? hero.life;
}

function exposedIn(state: State): Exposed[] {
  return state.piles.flatMap(({ exposed }, owner) =>
    exposed.flatMap((group) => {
      const cards = heldCards(state, owner).filter((card) => group.includes(card));
      const held = state.fighters.map(({ hand }, seat) =>
        ownerOf(state.rules, seat) === owner
          ? hand.filter((card) => group.includes(card)).length
          : 0,
      );
      return cards.length > 0 ? [{ owner, cards: sortedCodes(cards), held }] : [];
    }),
  );
}
