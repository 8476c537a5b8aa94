// An invention is a rule that somebody made up, kept as data. `src/inventions` gives it its meaning.

import type { GameInfo, GameTypes, MoveForm, Seat, Setup } from './game.ts';
import type { Rules } from './options.ts';
import type { BaseEvent } from './story.ts';

export const INVENTION_FORMAT = 1;

/** A word of a game's vocabulary. One that has blanks comes with what fills each of them. */
export type Phrase = string | { readonly word: string; readonly [slot: string]: Filling };
export type Filling = number | Phrase | readonly Phrase[];

export interface Limit {
  readonly times: number;
  readonly per: 'turn' | 'game';
}

/** One sentence of an invention. */
export interface Clause {
  readonly when: string;
  /** It is for the pieces that this invention has marked, and not for its holders. */
  readonly marked?: boolean;
  /** All must be true. */
  readonly if?: readonly Phrase[];
  /** Its owner is asked first. */
  readonly may?: boolean;
  readonly cost?: readonly Phrase[];
  readonly chance?: Phrase;
  readonly do: readonly Phrase[];
  /** For when the chance fails. */
  readonly otherwise?: readonly Phrase[];
  readonly limit?: Limit;
}

/** One seat, one toy, or one seat's toy. */
export interface Bearer {
  readonly seat?: Seat;
  readonly toy?: string;
  /** What the toy or hero is called, for its card. */
  readonly name?: string;
}

export interface Invention {
  readonly format: number;
  readonly game: string;
  readonly id: string;
  readonly name: string;
  /** A name from the game-icons set. */
  readonly icon?: string;
  readonly flavour?: string;
  readonly holder: Phrase;
  /** Left out, it works for every holder on every side. */
  readonly heldBy?: readonly Bearer[];
  readonly clauses: readonly Clause[];
}

/** What the engine needs of a game that has words for inventions. */
export interface Inventing {
  readonly shipped: readonly Invention[];
  /** The moves that inventions add to the game's own. */
  readonly moveForms: readonly MoveForm[];
  /** Checks an untrusted list of shipped ids and whole definitions. */
  read(input: unknown): readonly Invention[];
  /** The rules, with the powers that the seats' toys and heroes bring among their inventions. */
  rulesInPlay(setup: Setup<GameTypes> & { readonly position?: unknown }): Rules;
}

const NONE: readonly Invention[] = Object.freeze([]);

/** Inventions travel inside the rules, so whatever is handed rules has them too. */
export function inventionsIn(rules: object): readonly Invention[] {
  const { inventions } = rules as { readonly inventions?: readonly unknown[] };
  // Somebody's own game may have an option of this name.
  return typeof inventions?.[0] === 'object' ? (inventions as readonly Invention[]) : NONE;
}

/** Those among the rules, and then the powers that the seats bring. */
export function inventionsInPlay(
  { inventing }: Pick<GameInfo, 'inventing'>,
  setup: Parameters<Inventing['rulesInPlay']>[0],
): readonly Invention[] {
  return inventing ? inventionsIn(inventing.rulesInPlay(setup)) : NONE;
}

/** The same rules with these inventions, in place of any that they had. */
export function withInventions<R extends object>(rules: R, inventions: readonly Invention[]): R {
  if (inventions.length > 0) return { ...rules, inventions };
  if (inventionsIn(rules).length === 0) return rules;
  return Object.fromEntries(Object.entries(rules).filter(([name]) => name !== 'inventions')) as R;
}

/** The options alone. */
export function optionsIn<R extends object>(rules: R): R {
  return withInventions(rules, NONE);
}

/** A piece, card, place or side, as an event names it. A side's id is its seat. */
export interface NamedThing {
  readonly kind: string;
  readonly id: string;
  readonly name: string;
}

export type Deed =
  | { readonly did: 'acted' | 'used' | 'declined'; readonly on: NamedThing | null }
  | { readonly did: 'flipped'; readonly heads: boolean }
  | { readonly did: 'rolled'; readonly sides: number; readonly roll: number }
  | { readonly did: 'marked' | 'unmarked'; readonly on: NamedThing }
  | {
      readonly did: 'changed';
      readonly on: NamedThing;
      readonly amount: number;
      readonly label: string;
    }
  | { readonly did: 'told'; readonly text: string };

/** It comes among a game's own events, and everybody sees the same. */
export type InventionEvent = Deed & {
  readonly type: 'invention';
  readonly id: string;
  readonly name: string;
  readonly seat: Seat;
};

export function isInventionEvent(event: BaseEvent): event is InventionEvent {
  return event.type === 'invention' && 'did' in event;
}

/** How often one clause has acted for one piece or side. */
export interface UseView {
  readonly invention: string;
  readonly clause: number;
  readonly by: string;
  readonly thisTurn: number;
  readonly inAll: number;
}

/** Something that lasts. With no trait, it is the invention's own status. */
export interface MarkView {
  readonly invention: string;
  readonly on: string;
  readonly trait: string | null;
  readonly amount: number;
  /** The number of its last turn, or null for the rest of the game. */
  readonly until: number | null;
}

/** A clause that has not finished, or a part of the game's own turn that waits behind one. */
export type PendingView =
  | { readonly resume: string }
  | {
      readonly invention: string;
      readonly clause: number;
      readonly seat: Seat;
      readonly it: string | null;
      readonly other: string | null;
      readonly amount: number;
      readonly at: number;
      readonly answers: readonly string[];
      readonly chain: readonly string[];
    };

/** What inventions have done so far. All of it is public. */
export interface InventedView {
  readonly uses: readonly UseView[];
  readonly marks: readonly MarkView[];
  readonly queue: readonly PendingView[];
  /** What the seat to move is asked by an invention: a kind of thing, or with none, yes or no. */
  readonly question: { readonly invention: string; readonly kind: string | null } | null;
  /** Whose move the game itself is at, while an invention asks another seat. */
  readonly interrupted?: Seat;
}
