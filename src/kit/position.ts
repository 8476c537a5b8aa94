import * as z from 'zod';
import { must } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { refusePosition, turnFields } from '../engine/position.ts';
import { quote } from '../engine/words.ts';
import { holderOf, type Holder } from './layout.ts';
import type { ZoneSet } from './slots.ts';
import { GameState } from './state.ts';
import { rememberOnly } from './view.ts';
import type { Positions } from './zones/inferred.ts';
import type { Zones } from './zones/zone.ts';

interface Turn {
  readonly turn: Seat;
  readonly turnNumber: number;
}

export type Position<Z extends Zones, P extends Zones> = Turn &
  Positions<Z> & { readonly seats: readonly Positions<P>[] };

/** A zone that is left out is as it was declared, except that cards listed nowhere stay in it. */
export type PositionInput<Z extends Zones, P extends Zones> = Partial<Turn & Positions<Z>> & {
  readonly seats: readonly Partial<Positions<P>>[];
};

export interface Written extends Turn {
  /** Only if players bring the cards. */
  readonly cards?: object;
  readonly seats: readonly unknown[];
}

/** `more` is for fields that are not zones. */
export function positionSchema(
  shared: ZoneSet,
  each: ZoneSet,
  more: z.ZodRawShape,
): z.ZodType<Written> {
  const fieldsOf = ({ entries }: ZoneSet): z.ZodRawShape =>
    Object.fromEntries(
      entries.flatMap(([name, { schema }]) =>
        schema ? [[name, (schema as z.ZodType).optional()]] : [],
      ),
    );
  return z.strictObject({
    ...more,
    ...turnFields,
    ...fieldsOf(shared),
    seats: z.array(z.strictObject(fieldsOf(each))),
    toMove: z.never({ error: 'must be left out: play starts at the start of a turn' }).optional(),
  });
}

export function writePosition(state: GameState): Written {
  const { turn, turnNumber } = state;
  const { sites, allSeats } = GameState.layoutOf(state);
  const shared: Holder = {};
  const seats = allSeats.map((): Holder => ({}));
  for (const site of sites) {
    if (!site.zone.schema) continue;
    const holder = site.owner === null ? shared : (seats[site.owner] as Holder);
    holder[site.name] = site.zone.write(holderOf(state, site)[site.name], state);
  }
  return { turn, turnNumber, ...shared, seats };
}

/** Fills a blank state from a position whose shape has been checked. */
export function readPosition(state: GameState, position: Written): void {
  state.turn = state.mover = position.turn;
  state.turnNumber = position.turnNumber;
  for (const site of GameState.layoutOf(state).sites) {
    const stored = holderOf(position, site)[site.name];
    if (stored === undefined) continue;
    holderOf(state, site)[site.name] = site.zone.read(stored, state, site.path);
  }
}

/** Leaves the cards that a position does not list where they start, and refuses any other count. */
export function settleCards(state: GameState, position: Written): void {
  const { catalogue } = state;
  const sites = GameState.layoutOf(state).piles;
  const piles = GameState.pilesOf(state);
  const isListed = sites.map((site) => holderOf(position, site)[site.name] !== undefined);
  const declared = sites.flatMap(({ zone }) => zone.cards ?? []).map((card) => card.id);

  const spare = [...declared];
  const claim = (card: unknown): boolean => {
    const place = spare.indexOf(catalogue.idOf(card));
    return place >= 0 && spare.splice(place, 1).length > 0;
  };
  piles.forEach((pile, place) => {
    const extra = isListed[place] ? pile.find((card) => !claim(card)) : undefined;
    if (extra === undefined) return;
    const id = catalogue.idOf(extra);
    const copies = declared.filter((other) => other === id).length;
    const problem = `has one ${quote(id)} too many, since the game has ${copies}`;
    refusePosition(must(sites[place]).path, problem);
  });
  piles.forEach((pile, place) => {
    if (!isListed[place]) pile.push(...pile.splice(0).filter(claim));
    if (sites[place]?.isSorted) catalogue.sort(pile);
  });
  if (spare.length > 0) refusePosition('the piles', `leave out ${quote(spare[0])}`);
  rememberOnly(state);
}
