import type { Result, Seat } from '../../../engine/game.ts';
import { allegianceOf } from '../../../engine/teams.ts';
import type { Card } from '../../../engine/playing-cards.ts';
import type { Invented } from '../../../inventions/progress.ts';
import { numberOf } from '../../../inventions/traits.ts';
import type { Band } from './frequencies.ts';
import { ATTACKS, DEFENCES, type Hero } from './hero.ts';
import type { SkyAceRules } from './options.ts';
import { NOWHERE, type Colour, type Square } from './squares.ts';

export type Phase = 'setup' | 'lay' | 'attack' | 'block' | 'discard' | 'over';

export const NO_SEAT: Seat = -1;
export const NO_CARD: Card = -1;

/** No invention makes a hand larger than this, or gives a hero more life. */
export const LARGEST_HAND = 12;
export const FULLEST_LIFE = 20;

/** A hero in a game, where its starting life is settled. */
export interface SeatedHero extends Hero {
  readonly life: number;
}

/** What never changes about a seat. */
export interface Sheet {
  readonly seat: Seat;
  readonly hero: SeatedHero;
  /** The hero's starting life, as inventions change it. */
  readonly fullLife: number;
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
  /** From an invention: 1 for an extra turn, and −1 for one that it must miss. */
  extraTurns: number;
  /** What is left of its head start. */
  stars: number;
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
  invented: Invented;
}

export function sheetOf(
  hero: Hero,
  team: number | null,
  seat: Seat,
  rules: SkyAceRules,
  fullLife?: number,
): Sheet {
  const { life = rules.life, ...rest } = hero;
  return {
    seat,
    hero: { ...rest, life },
    fullLife: fullLife ?? life,
    team,
    side: allegianceOf(team, seat),
    attackBands: ATTACKS.map((attack) => hero.attacks.indexOf(attack)),
    defenceBands: DEFENCES.map((defence) => hero.defences.indexOf(defence)),
  };
}

export function clone(state: State): State {
  return {
    rules: state.rules,
    fighters: state.fighters.map(({ sheet, life, at, card, hand, extraTurns, stars }) => ({
      sheet,
      life,
      at,
      card,
      hand: hand.slice(),
      extraTurns,
      stars,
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
    invented: state.invented,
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

export function handSize(state: State, { sheet, life }: Fighter): number {
  if (life === 0) return 0;
  const { handShrinks, smallestHand } = state.rules;
  const full = sheet.fullLife;
  const size = handShrinks ? Math.max(life, Math.min(smallestHand, full)) : full;
  if (state.invented.compiled.isPlain) return size;
  return Math.min(LARGEST_HAND, numberOf(state, 'hand', size, sheet.seat));
}

/** The starting life that inventions would give a hero, as things stand. */
export function inventedLife(state: State, { sheet }: Fighter): number {
  return numberOf(state, 'life', sheet.hero.life, sheet.seat);
}

export function seatsWhere(state: State, test: (fighter: Fighter) => boolean): Seat[] {
  const seats: Seat[] = [];
  for (const fighter of state.fighters) if (test(fighter)) seats.push(fighter.sheet.seat);
  return seats;
}

export function teamOf(state: State, seat: Seat): Seat[] {
  return seatsWhere(state, ({ sheet }) => sheet.side === fighterOf(state, seat).sheet.side);
}

/** The next seat whose hero has not fallen. */
export function seatAfter({ fighters }: State, seat: Seat): Seat {
  let next = seat;
  do next = (next + 1) % fighters.length;
  while ((fighters[next] as Fighter).life === 0);
  return next;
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
