// A game made with the kit, as its table reads it.
import type { GameTypes } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import type { Card, Catalogue } from '../../../kit/cards.ts';
import type { KitGame } from '../../../kit/definition.ts';
import type { KitEvent } from '../../../kit/events.ts';
import { holderOf, type Site } from '../../../kit/layout.ts';
import { GameState } from '../../../kit/state.ts';
import type { KitView } from '../../../kit/view.ts';

export interface Types extends GameTypes {
  readonly state: GameState;
  readonly view: KitView;
  readonly event: KitEvent;
}

/** Its cards are declared, and not brought by the players. */
export type TableGame = KitGame<Types> & { readonly kit: { readonly cards: Catalogue<Card> } };

/** A whole state that agrees with a view. A view from the middle of a move has none. */
export function guessFrom(game: TableGame, view: KitView): GameState {
  return game.deal(view, createRandom(0, 'table'));
}

export function sitesOf(state: GameState): readonly Site[] {
  return GameState.layoutOf(state).sites;
}

/** What a view shows of a zone. The caller knows the zone's kind, and so its type. */
export function seenAt<Seen>(view: KitView, site: Site): Seen {
  return holderOf(view, site)[site.name] as Seen;
}

/** A copy of a view, with a change to what lies at a path such as `seats.1.hand` or `table.4`. */
export function changedAt<Seen>(view: KitView, path: string, change: (old: Seen) => Seen): KitView {
  const changed = (whole: unknown, [key, ...rest]: readonly string[]): unknown => {
    if (key === undefined) return change(whole as Seen);
    const part = changed((whole as Record<string, unknown>)[key], rest);
    return Array.isArray(whole)
      ? whole.with(Number(key), part)
      : { ...(whole as object), [key]: part };
  };
  return changed(view, path.split('.')) as KitView;
}

export function holdsCards({ zone }: Pick<Site, 'zone'>): boolean {
  return zone.kind === 'pile' || zone.kind === 'hand';
}
