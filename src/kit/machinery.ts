// What is made once for a game, and shared by all of its states.

import { NOBODY } from '../engine/chance.ts';
import type { Seat } from '../engine/game.ts';
import { beginning } from '../inventions/compile.ts';
import { NOTHING } from '../inventions/scene.ts';
import type { Catalogue } from './cards.ts';
import type { Endings } from './endings.ts';
import type { Layout } from './layout.ts';
import type { Slotted, ZoneSet } from './slots.ts';
import { GameState } from './state.ts';

/** What a state needs of its game, for one number of seats. */
export interface Machinery extends Classes {
  readonly layout: Layout;
  readonly endings: Endings;
  /** A game with events of its own is told none of the kit's. */
  readonly hasOwnEvents: boolean;
  readonly onTurn: ((game: never) => void) | undefined;
  readonly isOut: ((game: never, seat: Seat) => boolean) | undefined;
}

export type Contents = Pick<
  GameState,
  'seats' | 'slots' | 'turn' | 'turnNumber' | 'mover' | 'result' | 'memory' | 'lifted' | 'invented'
>;

/** For a game that has no words. */
const NOTHING_INVENTED = beginning({ game: '', moments: {}, rivalOf: () => NOTHING })({});

/** Every zone as it is declared, before set-up. */
export function firstContents({ layout, Seat }: Machinery, catalogue: Catalogue): Contents {
  return {
    seats: layout.allSeats.map(() => new Seat(layout.each.create(catalogue))),
    slots: layout.shared.create(catalogue),
    turn: 0,
    turnNumber: 0,
    mover: NOBODY,
    result: null,
    memory: layout.opening,
    lifted: {},
    invented: NOTHING_INVENTED,
  };
}

/** A game's own classes, whose prototypes have its zones' names. */
export interface Classes {
  readonly State: typeof GameState;
  readonly Seat: new (slots: unknown[]) => Slotted;
}

export function classesOf(shared: ZoneSet, each: ZoneSet): Classes {
  class State extends GameState {}
  class Seat {
    declare readonly slots: unknown[];

    constructor(slots: unknown[]) {
      this.slots = slots;
    }
  }
  shared.install(State.prototype);
  each.install(Seat.prototype);
  return { State: State as typeof GameState, Seat };
}
