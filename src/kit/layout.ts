import type { Seat } from '../engine/game.ts';
import { nameInWords } from '../engine/words.ts';
import type { Catalogue } from './cards.ts';
import { Knowledge } from './knowledge.ts';
import { EVERYBODY, Memory, watcher, type Watchers } from './memory.ts';
import type { ZoneSet } from './slots.ts';
import type { Zone } from './zones/zone.ts';

/** A game's state, or one seat's part of it, read by the names of its zones. */
export type Holder = Record<string, unknown>;

/** One zone on the table: a shared one, or one seat's own. */
export interface Site {
  readonly name: string;
  readonly zone: Zone;
  readonly owner: Seat | null;
  /** As in a position: `deck`, or `seats.1.hand`. */
  readonly path: string;
  readonly watchers: Watchers;
}

/** One pile of cards. A spread has one for each cell. */
export interface PileSite extends Site {
  readonly cell: number | null;
  /** A pile that somebody cannot see is kept sorted, so that its order can give nothing away. */
  readonly isSorted: boolean;
}

export function labelOf({ name, zone }: Pick<Site, 'name' | 'zone'>): string {
  return zone.label ?? nameInWords(name);
}

/** Where everything is, for one game and one number of seats. */
export class Layout {
  readonly shared: ZoneSet;
  readonly each: ZoneSet;
  readonly allSeats: readonly Seat[];
  readonly sites: readonly Site[];
  /** A pile's index here is its Place. */
  readonly piles: readonly PileSite[];
  /** Before set-up, when everybody knows where every card is. */
  readonly opening: Memory;

  constructor(shared: ZoneSet, each: ZoneSet, seats: number, catalogue: Catalogue) {
    this.shared = shared;
    this.each = each;
    this.allSeats = Array.from({ length: seats }, (_, seat) => seat);
    this.sites = [
      ...shared.entries.map(([name, zone]) => siteOf(name, zone, null)),
      ...this.allSeats.flatMap((seat) =>
        each.entries.map(([name, zone]) => siteOf(name, zone, seat)),
      ),
    ];
    this.piles = this.sites.flatMap(pilesAt);

    const held = this.piles.map(({ zone }) =>
      (zone.cards ?? []).map((card) => catalogue.ids.indexOf(card.id)),
    );
    const counts = held.map((cards) => cards.length);
    this.opening = new Memory(() => Knowledge.of(counts, held, []));
  }
}

function siteOf(name: string, zone: Zone, owner: Seat | null): Site {
  const path = owner === null ? name : `seats.${owner}.${name}`;
  const watchers = { everybody: EVERYBODY, owner: watcher(owner), nobody: 0 }[zone.seenBy];
  return { name, zone, owner, path, watchers };
}

function pilesAt(site: Site): PileSite[] {
  const { zone, path } = site;
  if (!zone.pilesIn) return [];
  const isSorted = zone.kind === 'hand' || zone.seenBy !== 'everybody';
  if (!zone.shape) return [{ ...site, cell: null, isSorted }];
  return zone.shape.cells.map((cell) => ({ ...site, path: `${path}.${cell}`, cell, isSorted }));
}

/** The part of a state, view or position that holds a site's zone. */
export function holderOf(whole: { readonly seats: readonly unknown[] }, site: Site): Holder {
  return (site.owner === null ? whole : whole.seats[site.owner]) as Holder;
}
