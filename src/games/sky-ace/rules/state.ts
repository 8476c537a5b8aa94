import type { Result, Seat } from '../../../engine/game.ts';
import type { Card } from '../../../engine/playing-cards.ts';
import type { Band } from './frequencies.ts';
import { ATTACKS, DEFENCES, type Hero } from './hero.ts';
import type { SkyAceRules } from './options.ts';
import { NOWHERE, type Colour, type Square } from './squares.ts';

export type Phase = 'setup' | 'lay' | 'attack' | 'block' | 'discard' | 'over';

export const NO_SEAT: Seat = -1;
export const NO_CARD: Card = -1;

/** A hero in a game, where its starting life is settled. */
export interface SeatedHero extends Hero {
  readonly life: number;
}

/** What never changes about a seat. */
export interface Sheet {
  readonly hero: SeatedHero;
  readonly team: number | null;
  /** Equal for team-mates, and for nobody else. */
  readonly side: number;
  /** In the order of ATTACKS. */
  readonly attackBands: readonly Band[];
  /** In the order of the suits. */
  readonly defenceBands: readonly Band[];
}

export interface Fighter {
  readonly sheet: Sheet;
  life: number;
  /** NOWHERE until it is placed, and once it has fallen. */
  at: Square;
  /** The card that it stands on, or is about to be placed on. NO_CARD once it has fallen. */
  card: Card;
  /** Sorted. */
  hand: Card[];
}

export interface Piles {
  deck: Card[];
  discard: Card[];
  /**
   * When a deck runs out, everybody can tell which of its cards are in hands. These are those
   * cards, grouped by the reshuffle that gave them away. Some may have been played since.
   */
  exposed: readonly (readonly Card[])[];
}

export interface Laid {
  readonly square: Square;
  readonly card: Card;
  readonly owner: Seat;
}

/** This turn's attack. */
export interface Strike {
  readonly target: Seat;
  readonly cards: readonly Card[];
  readonly hits: number;
}

export interface State {
  readonly rules: SkyAceRules;
  readonly fighters: readonly Fighter[];
  /** By owner: one for each seat, or only seat 0's with a shared deck. */
  readonly piles: readonly Piles[];
  board: Laid[];
  /** The colour of 0,0. */
  origin: Colour;
  /** False while nothing but Jokers has been laid. */
  coloursFixed: boolean;
  phase: Phase;
  turn: Seat;
  turnNumber: number;
  /** Who was knocked back this turn, or NO_SEAT. */
  pushed: Seat;
  strike: Strike | null;
  result: Result | null;
}

export function sheetOf(hero: Hero, team: number | null, seat: Seat, rules: SkyAceRules): Sheet {
  const { life = rules.life, ...rest } = hero;
  return {
    hero: { ...rest, life },
    team,
    side: team ?? -1 - seat,
    attackBands: ATTACKS.map((attack) => hero.attacks.indexOf(attack)),
    defenceBands: DEFENCES.map((defence) => hero.defences.indexOf(defence)),
  };
}

export function clone(state: State): State {
  return {
    rules: state.rules,
    fighters: state.fighters.map(({ sheet, life, at, card, hand }) => ({
      sheet,
      life,
      at,
      card,
      hand: hand.slice(),
    })),
    piles: state.piles.map(({ deck, discard, exposed }) => ({
      deck: deck.slice(),
      discard: discard.slice(),
      exposed,
    })),
    board: state.board.slice(),
    origin: state.origin,
    coloursFixed: state.coloursFixed,
    phase: state.phase,
    turn: state.turn,
    turnNumber: state.turnNumber,
    pushed: state.pushed,
    strike: state.strike,
    result: state.result,
  };
}

export function fighterOf(state: State, seat: Seat): Fighter {
  return state.fighters[seat] as Fighter;
}

export function strikeOf(state: State): Strike {
  return state.strike as Strike;
}

/** Whose deck a seat's cards belong to. */
export function ownerOf(rules: SkyAceRules, seat: Seat): Seat {
  return rules.sharedDeck ? 0 : seat;
}

export function pilesOf(state: State, seat: Seat): Piles {
  return state.piles[ownerOf(state.rules, seat)] as Piles;
}

/** The cards of one deck that are in hands. */
export function heldCards(state: State, owner: Seat): Card[] {
  return state.fighters.flatMap(({ hand }, seat) =>
    ownerOf(state.rules, seat) === owner ? hand : [],
  );
}

export function toMove(state: State): Seat | null {
  if (state.phase === 'over') return null;
  return state.phase === 'block' || state.phase === 'discard' ? strikeOf(state).target : state.turn;
}

/** Whether `other` is on the board and on another side. */
export function isEnemy(fighter: Fighter, other: Fighter): boolean {
  return other.at !== NOWHERE && other.sheet.side !== fighter.sheet.side;
}

export function handSize(rules: SkyAceRules, { sheet, life }: Fighter): number {
  if (life === 0) return 0;
  const full = sheet.hero.life;
  return rules.handShrinks ? Math.max(life, Math.min(rules.smallestHand, full)) : full;
}

export function seatsWhere(state: State, test: (fighter: Fighter) => boolean): Seat[] {
  return state.fighters.flatMap((fighter, seat) => (test(fighter) ? [seat] : []));
}

/** How many sides still have a hero. */
export function sidesLeft(fighters: readonly Fighter[]): number {
  return new Set(fighters.filter(({ life }) => life > 0).map(({ sheet }) => sheet.side)).size;
}

/** During set-up: the hero to place next, or NO_SEAT when all are down. */
export function nextToPlace(state: State): Seat {
  for (let step = 1; step < state.fighters.length; step++) {
    const seat = (state.turn + step) % state.fighters.length;
    if (fighterOf(state, seat).at === NOWHERE) return seat;
  }
  return NO_SEAT;
}
