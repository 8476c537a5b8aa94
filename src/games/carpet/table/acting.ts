import { beatByType, withSeat } from '../../../web/tables/acting.ts';
import type { CarpetEvent, CarpetView, FigureView, ItemView } from '../rules/index.ts';
import { hexOf, type FigureRef } from './pieces.ts';

export const beat = beatByType<CarpetEvent>({
  deploy: { ms: 160, sound: 'step' },
  scatter: { ms: 200, sound: 'card' },
  turn: { ms: 750 },
  move: { ms: 650, sound: 'step' },
  follow: { ms: 200, sound: 'step' },
  teleport: { ms: 900, sound: 'power' },
  drive: { ms: 1600, sound: 'dice', suspense: true },
  attack: { ms: 1700, sound: 'dice', suspense: true },
  warded: { ms: 900, sound: 'miss' },
  felled: { ms: 800, sound: 'hit' },
  restored: { ms: 1000, sound: 'power' },
  removed: { ms: 900, sound: 'fall' },
  out: { ms: 1400 },
  stand: { ms: 550, sound: 'step' },
  take: { ms: 750, sound: 'power' },
  give: { ms: 650, sound: 'card' },
  shifted: { ms: 800, sound: 'step' },
  revived: { ms: 1000, sound: 'power' },
  spared: { ms: 900, sound: 'miss' },
});

const UNHURT = { prone: false, wounded: false };

export function advance(
  earlier: CarpetView,
  event: CarpetEvent,
  outcome: CarpetView,
  events: readonly CarpetEvent[],
): CarpetView {
  const last = events[events.indexOf(event) - 1];
  const view = last?.type === 'removed' ? withFigure(earlier, last.figure, { at: null }) : earlier;
  // Under inventions, more may come of a move than the event itself.
  const partial = event === events.at(-1) ? null : partWay(view, event);
  if (partial) return partial;

  switch (event.type) {
    case 'deploy':
      return withFigure(view, event.figure, { at: event.at });
    case 'scatter':
      return withItem(view, event.item, { at: event.at });
    case 'attack':
    case 'drive':
      return { ...view, actions: outcome.actions };
    case 'warded':
      return withItem(view, event.item, { used: true });
    case 'felled':
      return withFigure(view, event.figure, { prone: true, wounded: true });
    // The figure stays while it is seen to fly off.
    case 'removed':
    case 'out':
    case 'end':
      return view;
    default:
      return outcome;
  }
}

function partWay(view: CarpetView, event: CarpetEvent): CarpetView | null {
  switch (event.type) {
    case 'move':
    case 'teleport':
    case 'shifted':
      return withFigure(view, event.figure, { at: event.to });
    case 'revived':
      return withFigure(view, event.figure, { at: event.at });
    case 'stand':
      return withFigure(view, event.figure, { prone: false, wounded: event.wounded });
    case 'restored':
      return withFigure(withItem(view, event.item, { used: true }), event.figure, UNHURT);
    case 'spared':
      return event.isUnhurt ? withFigure(view, event.figure, UNHURT) : view;
    case 'turn':
      return { ...view, turn: event.seat, turnNumber: event.turnNumber, actions: event.actions };
    default:
      return null;
  }
}

function withFigure(view: CarpetView, which: FigureRef, changes: Partial<FigureView>): CarpetView {
  return withSeat(view, which.seat, ({ figures }) => ({
    figures: figures.map((figure) => (figure.id === which.id ? { ...figure, ...changes } : figure)),
  }));
}

function withItem(view: CarpetView, id: string, changes: Partial<ItemView>): CarpetView {
  const items = view.items.map((item) => (item.id === id ? { ...item, ...changes } : item));
  return { ...view, items };
}

/** The hexes where an event takes place, the most important last. */
export function sceneOf(view: CarpetView, event: CarpetEvent): string[] {
  const hexesOf = (...figures: FigureRef[]): string[] =>
    figures.flatMap((figure) => hexOf(view, figure) ?? []);

  switch (event.type) {
    case 'stars':
    case 'first':
    case 'out':
    case 'end':
    case 'turn':
    case 'follow':
    case 'deploy':
    case 'scatter':
      return [];
    case 'attack':
      return hexesOf(event.figure, event.target);
    case 'give':
      return hexesOf(event.figure, event.receiver);
    default:
      return hexesOf(event.figure);
  }
}
