import type { Seat } from '../../engine/game.ts';
import type { Hint } from '../hints.ts';

/** One figure for each seat. */
export type BySeat = readonly number[];

/** Why the chart swung at a move. */
export type SwingKind =
  /** Cards, dice or coins made most of it. */
  | 'luck'
  /** The mover could have known better: `costlyChoices` has the same `seq`. */
  | 'mistake'
  /** It hung on cards that the mover could not see, whether it went well or badly. */
  | 'hidden'
  /** The mover gained, by doing better than a competent player usually does. */
  | 'good-move'
  /** The mover lost by it, or only changed the others' game, but no clearly better move was found. */
  | 'setback';

export interface TurningPoint {
  readonly seq: number;
  /** The seat that gained most. The figures are its own. */
  readonly seat: Seat;
  readonly mover: Seat;
  /** The chart at `seq - 1` and at `seq`, which for a stopped game's last move is `whenStopped`. */
  readonly before: number;
  readonly after: number;
  /** Once the move was chosen, and before its cards, dice or coins fell. */
  readonly chosen: number;
  /** `luck` when cards, dice or coins made most of the swing. */
  readonly cause: 'luck' | 'play';
  readonly kind: SwingKind;
  /** Whether both ends are solved, so that they say what perfect play gives. */
  readonly exact: boolean;
  readonly log: readonly string[];
}

export interface CostlyChoice {
  readonly seq: number;
  readonly seat: Seat;
  readonly move: string;
  /** The chance of winning after the move. It is `charted.chosen`, unless `hidden` is set. */
  readonly chance: number;
  /** Its chance is `charted.before`, unless `hidden` is set or it is far above a usual move. */
  readonly better: Hint;
  /** The chance of winning that the choice gave away: `better.chance` less `chance`. */
  readonly cost: number;
  /** The mover's line on the chart: before the move, once it was chosen, and after its luck. */
  readonly charted: { readonly before: number; readonly chosen: number; readonly after: number };
  /**
   * Set when cards that the mover could not see part the chart from `chance` and `better`, which
   * are then as the mover could judge them. `harmless`: as the cards lay, the choice cost nothing.
   * `better`, `worse`: it did cost, and the mover stood better or worse than it looked.
   */
  readonly hidden: 'harmless' | 'better' | 'worse' | null;
  /** Whether the figures are solved, so that they say what perfect play gives. */
  readonly exact: boolean;
}

export type Fortune = 'very-unlucky' | 'unlucky' | 'even' | 'lucky' | 'very-lucky';

export interface SeatSummary {
  readonly name: string;
  /** The chance of winning that luck added, or took away, over the whole game. It can pass 1. */
  readonly luck: number;
  /** `luck` in five steps. */
  readonly fortune: Fortune;
  /** The chance of winning that the seat's costly choices gave away, added up. It can pass 1. */
  readonly givenAway: number;
  /** Moves made with more than one to choose from. */
  readonly choices: number;
  readonly costlyChoices: number;
  /** The ends of the seat's line on the chart, from the first turn until just before the result. */
  readonly lowest: number;
  readonly highest: number;
}

export interface Review {
  /** What competent players go on to score, by `seq` and then by seat. The last is the result. */
  readonly chances: readonly BySeat[];
  /** By `seq`: whether the position is solved, so that its chances are those of perfect play. */
  readonly exact: readonly boolean[];
  /** The chances that these toys and rules give, before any luck. Toys dealt to a seat count. */
  readonly beforeDeal: BySeat;
  /** After a resignation or a timeout, the chances in the position that was left. */
  readonly whenStopped: BySeat | null;
  readonly turningPoints: readonly TurningPoint[];
  /** The costliest first. */
  readonly costlyChoices: readonly CostlyChoice[];
  readonly seats: readonly SeatSummary[];
}
