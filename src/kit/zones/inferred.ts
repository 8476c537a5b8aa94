// The types that follow from a game's zones.

import type { Board } from '../board.ts';
import type { PileZone, SpreadZone } from './piles.ts';
import type { Zone, Zones } from './zone.ts';

/** An author changes a pile only through the game's own methods, which note who saw it. */
export type Pile<C> = [C] extends [never]
  ? readonly C[]
  : [C] extends [number]
    ? C[]
    : readonly C[];

type ValueOf<Z extends Zone, C> = Z extends PileZone
  ? Pile<C>
  : Z extends SpreadZone
    ? Board<Pile<C>>
    : ReturnType<Z['create']>;

/** What the zones hold in play, where cards are of type C. */
export type Values<Z extends Zones, C> = { -readonly [Name in keyof Z]: ValueOf<Z[Name], C> };

export type Views<Z extends Zones> = { readonly [Name in keyof Z]: ReturnType<Z[Name]['show']> };

type StoredOf<Z extends Zone> = ReturnType<Z['write']>;

export type Positions<Z extends Zones> = {
  readonly [Name in keyof Z as [StoredOf<Z[Name]>] extends [never] ? never : Name]: StoredOf<
    Z[Name]
  >;
};

export type CardsIn<Z extends Zones> = {
  [Name in keyof Z]: Z[Name] extends PileZone<infer C> ? C : never;
}[keyof Z];
