import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import type { Story } from '../../../engine/story.ts';
import type { DamageSum } from './creatures.ts';
import type { TrainerId } from './trainers.ts';
import type { Status } from './types.ts';

export type DrawCause = 'opening' | 'turn' | 'bill' | 'professor-oak';
export type DamageCause = 'attack' | 'confusion' | 'poison' | 'pummel';
export type CureCause = 'heal' | 'evolve' | 'swap' | 'time';
export type HandLoss = 'evil-bill' | 'professor-oak' | 'hand-limit';
export type SwapCause = 'retreat' | 'transfer';
export type EnergyLoss = 'retreat' | 'energy-removal';
/** A confused creature's try at an attack or a retreat, or a level 1 attacker's effect. */
export type CoinPurpose = 'attack' | 'retreat' | 'effect';

/** One of the game's own causes, or the name of the invention that did it. */
export type Source<Own extends string> = Own | { readonly by: string };

interface Caused<Own extends string> {
  cause: Own | 'invention';
  /** The invention's name. */
  by?: string;
}

export function blame<Own extends string>(source: Source<Own>): Caused<Own> {
  return typeof source === 'string' ? { cause: source } : { cause: 'invention', by: source.by };
}

type Cards = readonly CardCode[];

/**
 * Each event's fields. `seat` is whoever acts, or owns the `creature`, which is named by its top
 * card. A field that may be null for secrecy is null for everybody but `seat`.
 */
interface Fields {
  'set-prizes': { seat: Seat; count: number };
  /** Only for a seat with a head start. */
  stars: { seat: Seat; stars: number };
  mulligan: { seat: Seat; cards: Cards };
  /** The deck held no basic for `seat`, so every card went back and set-up began again. */
  restart: { seat: Seat };
  lay: { seat: Seat; spot: 'active' | 'bench'; card: CardCode | null };
  ready: { seat: Seat };
  show: { seat: Seat; active: CardCode; bench: Cards };
  /** The coin chose `seat` to start. */
  toss: { seat: Seat };

  turn: { seat: Seat; turnNumber: number };
  reshuffle: { count: number };
  draw: { seat: Seat; count: number; cards: Cards | null } & Caused<DrawCause>;
  /** This and `energy` take the card from the hand, unless they say otherwise. */
  bench: { seat: Seat; card: CardCode; from?: 'discard' };
  energy: { seat: Seat; card: CardCode; creature: CardCode; total: number; from?: 'discard' };
  evolve: { seat: Seat; card: CardCode; from: CardCode; level: number; hp: number; power: number };
  /** An invented Trainer comes with its name. */
  trainer: {
    seat: Seat;
    card: CardCode;
    trainer: TrainerId | 'invention';
    target: CardCode | null;
    name?: string;
  };
  /** `seat` saw the other hand. */
  look: { seat: Seat; cards: Cards | null };
  /** From the hand of `seat`. */
  discard: { seat: Seat; cards: Cards } & Caused<HandLoss>;
  /** An invention put a card in the hand of `seat`, for all to see. */
  gain: { seat: Seat; card: CardCode; from: 'discard' | 'rival' };
  /** An invention sent a creature back to the hand, with all these cards. */
  return: { seat: Seat; creature: CardCode; cards: Cards };
  'lose-energy': { seat: Seat; creature: CardCode; cards: Cards } & Caused<EnergyLoss>;
  potion: { seat: Seat; creature: CardCode; amount: number; hpLeft: number };
  cure: { seat: Seat; creature: CardCode; status: readonly Status[] } & Caused<CureCause>;
  swap: { seat: Seat; active: CardCode; benched: CardCode } & Caused<SwapCause>;

  coin: { seat: Seat; creature: CardCode; purpose: CoinPurpose; heads: boolean };
  attack: { seat: Seat; creature: CardCode; target: CardCode; sum: DamageSum };
  /** An invention stopped the attack. */
  miss: { seat: Seat; creature: CardCode };
  damage: { seat: Seat; creature: CardCode; amount: number; hpLeft: number } & Caused<DamageCause>;
  status: { seat: Seat; creature: CardCode; status: Status };
  /** `cards` is all that went to the discard pile with it. */
  'knock-out': { seat: Seat; creature: CardCode; cards: Cards };
  prize: { seat: Seat; card: CardCode | null; left: number };
  promote: { seat: Seat; creature: CardCode };
  /** The turn ended with no attack. */
  end: { seat: Seat };
  /** The table and the other seat's Defenders went to the discard pile. */
  'clear-table': { seat: Seat; table: Cards; defenders: Cards };
}

export type ColosseumEvent = {
  [Type in keyof Fields]: Readonly<{ type: Type } & Fields[Type]>;
}[keyof Fields];

export type EventOf<Type extends ColosseumEvent['type']> = Extract<ColosseumEvent, { type: Type }>;

/** Search passes none, and so builds no events. */
export type Teller = Story<ColosseumEvent> | undefined;

export function reveals(event: ColosseumEvent): boolean {
  switch (event.type) {
    case 'mulligan':
    case 'restart':
    case 'show':
    case 'look':
      return true;
    // An empty deck tells each seat where the rest of the last reshuffle is.
    case 'reshuffle':
      return true;
    case 'discard':
      return event.cause === 'professor-oak' || event.cause === 'invention';
    case 'gain':
      return event.from === 'rival';
    default:
      return false;
  }
}
