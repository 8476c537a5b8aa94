import type { Seat } from '../../../engine/game.ts';
import { codeOf, type CardCode } from '../../../engine/playing-cards.ts';
import type { Story } from '../../../engine/story.ts';
import type { Attack, Defence, Frequency } from './hero.ts';
import { nameOf, type Colour, type SquareName } from './squares.ts';
import type { Laid } from './state.ts';

export interface BoardCard {
  readonly square: SquareName;
  readonly card: CardCode;
  /** Whose discard pile it goes to. Always 0 with a shared deck. */
  readonly owner: Seat;
}

export type SkyAceEvent = Readonly<
  /** Set-up: a hero turned up the card that it will stand on. */
  | { type: 'entered'; seat: Seat; hero: string | null; card: CardCode }
  /** Only for a hero with a head start: what it has once any odd star has been tossed for. */
  | { type: 'stars'; seat: Seat; stars: number }
  /** `tied` lists the seats that shared the highest card, and is empty if none did. */
  | { type: 'started'; seat: Seat; tied: readonly Seat[] }
  | { type: 'placed'; seat: Seat; by: Seat; card: CardCode; square: SquareName }
  | { type: 'colours-fixed'; origin: Colour }
  | { type: 'turn'; seat: Seat; turnNumber: number }
  /** `cards` is null for everybody else. */
  | { type: 'drew'; seat: Seat; count: number; cards: readonly CardCode[] | null }
  | { type: 'moved'; seat: Seat; card: CardCode; from: SquareName; to: SquareName }
  | {
      type: 'knocked-back';
      seat: Seat;
      target: Seat;
      card: CardCode;
      from: SquareName;
      to: SquareName;
    }
  /** The card that was on the square went to its owner's discard pile. */
  | ({ type: 'covered' } & BoardCard)
  | { type: 'passed'; seat: Seat; card: CardCode | null }
  | { type: 'held'; seat: Seat }
  | {
      type: 'attacked';
      seat: Seat;
      target: Seat;
      attack: Attack;
      frequency: Frequency;
      cards: readonly CardCode[];
      bonus: number;
      /** Those that it used up, if any. What they gave is part of the bonus. */
      stars?: number;
      hits: number;
    }
  | {
      type: 'blocked';
      seat: Seat;
      attacker: Seat;
      /** Under the classic defence, the attack that was met in kind. */
      defence: Attack | Defence;
      frequency: Frequency;
      cards: readonly CardCode[];
      bonus: number;
      stars?: number;
      blocks: number;
      hits: number;
      damage: number;
    }
  /** `lost` is the damage, or all the life that there was to lose. `life` is what is left. */
  | { type: 'wounded'; seat: Seat; by: Seat; lost: number; life: number }
  /** `cards` is the hand that it discarded. */
  | { type: 'fell'; seat: Seat; by: Seat; square: SquareName; cards: readonly CardCode[] }
  | { type: 'discarded'; seat: Seat; card: CardCode }
  /** `seat` found the deck empty, and the discard pile of `count` cards became the deck. */
  | { type: 'reshuffled'; seat: Seat; count: number }
  | { type: 'tidied'; cards: readonly BoardCard[] }
  // The rest come only from inventions.
  /** As `wounded`, but by no attack. */
  | { type: 'hurt'; seat: Seat; by: Seat; lost: number; life: number }
  | { type: 'healed'; seat: Seat; gained: number; life: number }
  | { type: 'missed'; seat: Seat }
  | { type: 'skipped'; seat: Seat }
  /** From a hand to the discard pile, and the other way. */
  | { type: 'gave-up' | 'took-back'; seat: Seat; card: CardCode }
  /** From the deck, to find one that fits a square. Those that did not were discarded. */
  | { type: 'turned-up'; seat: Seat; card: CardCode; fits: boolean }
  /** `from` is null for a fallen hero that got up again. */
  | { type: 'shifted'; seat: Seat; card: CardCode; from: SquareName | null; to: SquareName }
>;

/** Undefined in search, where nobody is listening. */
export type Telling = Story<SkyAceEvent> | undefined;

export function boardCardOf({ square, card, owner }: Laid): BoardCard {
  return { square: nameOf(square), card: codeOf(card), owner };
}

/** In reading order. */
export function boardCardsOf(board: readonly Laid[]): BoardCard[] {
  return board.toSorted((one, other) => one.square - other.square).map(boardCardOf);
}

const REVEALING: readonly SkyAceEvent['type'][] = ['fell', 'reshuffled', 'gave-up', 'turned-up'];

export function reveals(event: SkyAceEvent): boolean {
  return REVEALING.includes(event.type);
}
