import type { Chance } from '../engine/chance.ts';
import type { Result, Seat } from '../engine/game.ts';
import type { Rules } from '../engine/options.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import type { CompiledClause } from './compiled.ts';
import type { Invented } from './progress.ts';

/** A piece, card, place or side, as an integer below a million that holds in every guessed deal. */
export type Thing = number;
export const NOTHING: Thing = -1;

/** What the interpreter needs of a game's state. */
export interface InventiveState {
  readonly rules: Rules;
  readonly turnNumber: number;
  readonly result: Result | null;
  /** Replaced, never changed, so a clone shares it. */
  invented: Invented;
}

/** One clause at one moment: what every word is handed. */
export interface Scene<S = InventiveState, E extends BaseEvent = BaseEvent> {
  readonly state: S;
  readonly clause: CompiledClause;
  /** "You": the side that it acts for. */
  seat: Seat;
  /** The piece that it acts for. */
  it: Thing;
  /** Whoever or whatever else the moment is about. */
  other: Thing;
  /** The moment's own number, such as the damage. */
  amount: number;
  isPrevented: boolean;
  chance: Chance;
  story: Story<E> | undefined;
  /** The inventions that led here, by their places. */
  chain: readonly number[];
  /** The targets of the step in hand. */
  first: Thing;
  second: Thing;
}

/** For asking whether a step could do anything, which must roll no real die. */
export const NO_LUCK: Chance = { pick: () => 0 };
export const NO_THINGS: readonly Thing[] = Object.freeze([]);

export function sceneOf(
  state: InventiveState,
  clause: CompiledClause,
  seat: Seat,
  it: Thing = NOTHING,
  other: Thing = NOTHING,
): Scene {
  return {
    state,
    clause,
    seat,
    it,
    other,
    amount: 0,
    isPrevented: false,
    chance: NO_LUCK,
    story: undefined,
    chain: NO_THINGS,
    first: NOTHING,
    second: NOTHING,
  };
}
