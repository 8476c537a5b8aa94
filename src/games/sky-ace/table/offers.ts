import type { Seat } from '../../../engine/game.ts';
import type { CardCode, Suit } from '../../../engine/playing-cards.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import type { SkyAceTypes } from '../rules/index.ts';
import type { SquareName } from '../rules/squares.ts';
import type { AttackStakes, LayStakes } from '../rules/stakes.ts';

/** What the player has touched so far. */
export interface Selection {
  readonly card?: CardCode;
  readonly square?: SquareName;
  /** A square that the pointer or the keyboard is only resting on. */
  readonly peek?: SquareName;
  readonly target?: Seat;
  readonly suit?: Suit | null;
  readonly cards?: readonly CardCode[];
}

export interface SelectingProps extends TableProps<SkyAceTypes> {
  readonly selection: Selection;
  readonly select: (selection: Selection) => void;
}

/** Something on the table that answers to a tap. */
export interface Touchable {
  readonly lit: boolean;
  readonly hinted: boolean;
  readonly tap: () => void;
}

export interface CardOffer extends Touchable {
  readonly picked: boolean;
  /** It would be a hit or a block. */
  readonly matches: boolean;
  /** It is no use just now. */
  readonly idle: boolean;
  /** Present if it can be dragged to a square. */
  readonly drop?: (square: SquareName | null) => void;
}

export interface SquareOffer extends Touchable {
  /** With the picked card or the hinted one, or else with the one that hits hardest. */
  readonly lay: LayStakes;
  readonly picked: boolean;
}

export interface HeroOffer extends Touchable {
  readonly attack: AttackStakes;
  readonly picked: boolean;
}

export interface ButtonOffer extends Touchable {
  readonly label: string;
  readonly icon: string;
  readonly stakes?: string;
  readonly main?: boolean;
}

/** What each part of the table offers just now. */
export interface Offers {
  readonly card?: (code: CardCode) => CardOffer;
  readonly squares?: readonly SquareOffer[];
  /** Every square that any card could go on, for the camera to keep in sight. */
  readonly reach?: readonly SquareName[];
  readonly heroes?: readonly HeroOffer[];
  readonly buttons?: readonly ButtonOffer[];
  /** The attack that is being weighed up. */
  readonly aim?: AttackStakes;
  readonly tip?: string;
}
