import type { BaseView, Seat } from '../../../engine/game.ts';
import type { Starred } from '../../../engine/head-start.ts';
import type { CardCode, Suit } from '../../../engine/playing-cards.ts';
import type { Traits } from './creatures.ts';
import type { ColosseumEvent } from './events.ts';
import type { ColosseumRules, ColosseumSeat } from './options.ts';
import type { State } from './state.ts';

export type Status = 'confused' | 'paralysed' | 'poisoned';

/**
 * What the seat to move is asked for. `main` is the free part of a turn; `take` (Evil Bill),
 * `pummel`, `promote` and `discard` each ask for the move of that name.
 */
export type Phase = 'setup' | 'main' | 'take' | 'pummel' | 'promote' | 'discard' | 'over';

/** The steps of a turn, whose order matters only under `strictOrder`. */
export type Stage = 'energy' | 'trainers' | 'retreat' | 'evolve';

/** Who is asked to `take` or to `pummel`, and by what. */
export interface Asking {
  readonly seat: Seat;
  /** The damage that a pummel does. */
  readonly amount: number;
  /** The invention's name, or null for Evil Bill or Pummel. */
  readonly by: string | null;
}

/** The parts of a turn that follow from the cards on the table, in a game with no inventions. */
export interface InventedProgress {
  /** The attack has been made, or passed up. */
  readonly isEnding: boolean;
  /** What this turn's Trainers add to its attack. */
  readonly boost: number;
  /** The same seat has the next turn. */
  readonly goesAgain: boolean;
  readonly asking: Asking | null;
}

/** What has happened so far in the turn. */
export interface TurnProgress {
  /** The furthest step reached. */
  readonly stage: Stage;
  readonly attachedEnergy: boolean;
  readonly trainersPlayed: number;
  readonly retreated: boolean;
  /** Clean-up is over, so a promotion now answers poison and the turn ends after it. */
  readonly cleanedUp: boolean;
  /** Only in a game with inventions. */
  readonly invented?: InventedProgress;
}

export interface CreaturePosition {
  /** Bottom to top. */
  readonly cards: readonly CardCode[];
  /** Oldest to newest. */
  readonly energy: readonly CardCode[];
  readonly damage: number;
  readonly status: readonly Status[];
  readonly defenders: readonly CardCode[];
  /** What they take off an attack, where inventions make that differ from the rule. */
  readonly shield?: number;
}

export interface CreatureView extends CreaturePosition {
  /** Its top card, by which moves and events name it. */
  readonly top: CardCode;
  readonly suit: Suit;
  /** 0 for a basic. */
  readonly level: number;
  /** In full: it has `hp - damage` left. */
  readonly hp: number;
  /** The damage that its attack does, before anything modifies it. */
  readonly power: number;
  readonly attackCost: number;
  readonly retreatCost: number;
  /** It came into play or evolved in this turn, and so cannot evolve. */
  readonly fresh: boolean;
  /** Only in a game with inventions, which also count in its HP and its costs. */
  readonly traits?: Traits;
}

export interface SideView extends Starred {
  /** Null for every hand but the viewer's own. */
  readonly hand: readonly CardCode[] | null;
  readonly handSize: number;
  /** The cards of this hand that the other seat knows, as after Evil Bill. Empty for a spectator. */
  readonly known: readonly CardCode[];
  /** How many are left. Nobody knows what they are. */
  readonly prizes: number;
  readonly active: CreatureView | null;
  readonly bench: readonly CreatureView[];
  /** During set-up, the creatures laid that the viewer cannot see. The first is the active one. */
  readonly faceDown: number;
}

export interface ColosseumView extends BaseView<'colosseum', ColosseumRules> {
  readonly phase: Phase;
  readonly progress: TurnProgress;
  readonly deckSize: number;
  /** Oldest first. */
  readonly discard: readonly CardCode[];
  /** This turn's Trainers, in the order played. */
  readonly table: readonly CardCode[];
  /** The cards of the last reshuffle that are still face down: the deck, and some in hands. */
  readonly reshuffled: readonly CardCode[];
  /** The cards shown in opening hands with no basic, which therefore are not prizes. */
  readonly mulliganed: readonly CardCode[];
  readonly seats: readonly SideView[];
}

export interface SidePosition extends Starred {
  readonly hand: readonly CardCode[];
  readonly prizes: readonly CardCode[];
  readonly active: CreaturePosition | null;
  readonly bench: readonly CreaturePosition[];
}

/** Every card that it does not list is in the deck. */
export interface ColosseumPosition {
  readonly turn: Seat;
  readonly turnNumber: number;
  readonly discard: readonly CardCode[];
  readonly table: readonly CardCode[];
  readonly seats: readonly SidePosition[];
}

type CreatureInput = Pick<CreaturePosition, 'cards'> & Partial<CreaturePosition>;

export interface ColosseumPositionInput extends Partial<Omit<ColosseumPosition, 'seats'>> {
  readonly seats: readonly {
    readonly hand?: readonly CardCode[];
    readonly prizes: readonly CardCode[];
    readonly active: CreatureInput | null;
    readonly bench?: readonly CreatureInput[];
    readonly stars?: number;
  }[];
}

export interface ColosseumTypes {
  readonly rules: ColosseumRules;
  readonly seat: ColosseumSeat;
  readonly state: State;
  readonly view: ColosseumView;
  readonly event: ColosseumEvent;
  readonly position: ColosseumPosition;
  readonly positionInput: ColosseumPositionInput;
}
