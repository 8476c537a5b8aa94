import type { BaseView, Seat } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import { fault } from './fault.ts';
import { Knowledge, MOVED_BY_HAND, type Doubt } from './knowledge.ts';
import { holderOf, type Holder, type PileSite } from './layout.ts';
import { Memory, watcher } from './memory.ts';
import { scatter } from './scatter.ts';
import { GameState } from './state.ts';
import type { DiceView } from './zones/values.ts';
import type { PileView } from './zones/zone.ts';

/** Cards that a viewer cannot place: each lies in one of these piles, which are named by path. */
export interface Unseen {
  readonly cards: readonly string[];
  readonly places: readonly string[];
}

/** Each zone is in it too, by its name: the shared ones beside these, and the rest in `seats`. */
export interface KitView extends BaseView {
  readonly unseen: readonly Unseen[];
}

/** For each secret zone, whether a seat may have chosen this value. */
export type CouldBe = Readonly<
  Partial<Record<string, (game: never, seat: Seat, value: never) => boolean>>
>;

/** The part of a view that its zones give. */
export function showZones(state: GameState, viewer: Seat | null): object {
  const { catalogue } = state;
  const layout = GameState.layoutOf(state);
  const piles = GameState.pilesOf(state);
  const knowledge = state.memory.knowledgeOf(viewer);
  const { certain, doubts } = knowledge.summary();
  const idsOf = (cards: readonly number[]): string[] =>
    cards.map((card) => catalogue.ids[card] as string);

  const showPile = (cards: readonly unknown[]): PileView => {
    const place = piles.indexOf(cards as unknown[]);
    if (knowledge.counts[place] !== cards.length) fault(MOVED_BY_HAND);
    const known = idsOf(certain[place] as number[]);
    // Only a pile that everybody sees has an order of its own.
    if ((layout.piles[place] as PileSite).isSorted) {
      return { cards: known, hidden: cards.length - known.length };
    }
    return { cards: catalogue.idsOf(cards), hidden: 0 };
  };

  const seen = { seats: layout.allSeats.map((): Holder => ({})) };
  for (const site of layout.sites) {
    const isOpen = ((site.watchers | (state.lifted[site.path] ?? 0)) & watcher(viewer)) !== 0;
    const value = holderOf(state, site)[site.name];
    holderOf(seen, site)[site.name] = site.zone.show(value, { isOpen, pile: showPile });
  }
  const unseen = doubts.map(({ cards, places }) => ({
    cards: idsOf(cards),
    places: places.map((place) => (layout.piles[place] as PileSite).path),
  }));
  return { ...seen, unseen };
}

/** Fills a blank state's zones with what a view shows, and with guesses at the rest. */
export function guessZones(
  state: GameState,
  view: KitView,
  random: Random,
  couldBe: CouldBe,
): void {
  const layout = GameState.layoutOf(state);
  const piles = GameState.pilesOf(state);
  const room = piles.map(() => 0);
  const fillPile = (cards: unknown[], seen: PileView): void => {
    cards.length = 0;
    for (const id of seen.cards) cards.push(state.catalogue.withId(id));
    room[piles.indexOf(cards)] = seen.hidden;
  };

  const guess = (secrets: boolean): void => {
    for (const site of layout.sites) {
      const { name, zone, owner, path, watchers } = site;
      if ((zone.kind === 'secret') !== secrets) continue;
      const [holder, seen] = [holderOf(state, site), holderOf(view, site)[name]];
      const allows = (value: unknown): boolean =>
        couldBe[name]?.(state as never, owner ?? 0, value as never) ?? true;
      holder[name] = zone.guess(seen, { random, pile: fillPile, couldBe: allows }, holder[name]);

      const isLifted = zone.kind === 'dice' && (seen as DiceView).faces.length > 0;
      if (isLifted && !(watchers & watcher(view.seat))) {
        state.lifted = { ...state.lifted, [path]: watcher(view.seat) };
      }
    }
  };

  // Secrets come last, so that `couldBe` can read every other zone.
  guess(false);
  if (piles.length > 0) guessCards(state, view, room, random);
  guess(true);
}

function guessCards(state: GameState, view: KitView, room: number[], random: Random): void {
  const { catalogue } = state;
  const sites = GameState.layoutOf(state).piles;
  const piles = GameState.pilesOf(state);
  const certain = indexesIn(state);
  const doubts = view.unseen.map(({ cards, places }) => ({
    cards: cards.map((id) => catalogue.indexOf(catalogue.withId(id))),
    places: places.map((path) => sites.findIndex((site) => site.path === path)),
  }));

  for (const { card, place } of scatter(doubts, room, random)) {
    catalogue.insert(piles[place] as unknown[], catalogue.at(card));
  }
  rememberOnly(state, { viewer: view.seat, certain, doubts });
}

interface Recalled {
  readonly viewer: Seat | null;
  readonly certain: readonly (readonly number[])[];
  readonly doubts: readonly Doubt[];
}

/** For a state with no past: each viewer knows only what it sees now, but for one that recalls more. */
export function rememberOnly(state: GameState, recalled?: Recalled): void {
  const sites = GameState.layoutOf(state).piles;
  const held = indexesIn(state);
  const counts = held.map((cards) => cards.length);

  state.memory = new Memory((viewer) => {
    if (recalled?.viewer === viewer) return Knowledge.of(counts, recalled.certain, recalled.doubts);
    const isHidden = (place: number): boolean =>
      !((sites[place] as PileSite).watchers & watcher(viewer));
    const places = [...sites.keys()].filter(isHidden);
    const cards = places.flatMap((place) => held[place] as number[]);
    const certain = held.map((seen, place) => (isHidden(place) ? [] : seen));
    return Knowledge.of(counts, certain, [{ cards, places }]);
  });
}

function indexesIn(state: GameState): number[][] {
  const { catalogue } = state;
  return GameState.pilesOf(state).map((pile) => pile.map((card) => catalogue.indexOf(card)));
}
