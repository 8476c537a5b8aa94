// The view just after each of a move's events, so that the move unfolds in order.
import type { KitEvent } from '../../../../kit/events.ts';
import type { Site } from '../../../../kit/layout.ts';
import type { KitView } from '../../../../kit/view.ts';
import type { DiceView, SecretView } from '../../../../kit/zones/values.ts';
import type { PileView } from '../../../../kit/zones/zone.ts';
import { changedAt, guessFrom, seenAt, sitesOf, type TableGame } from '../game.ts';
import { rehearse, type Luck } from './rehearsal.ts';

export function framesOf(
  game: TableGame,
  before: KitView,
  events: readonly KitEvent[],
  outcome: KitView,
): KitView[] {
  // Everybody sees these, and the rules change them with no event.
  const open = sitesOf(guessFrom(game, before)).filter(
    ({ zone }) => zone.seenBy === 'everybody' && !zone.pilesIn,
  );
  const rehearsed = rehearsedViews(game, before, events, outcome, open);

  let view = before;
  return events.map((event, at) => {
    // A move is told before it is played, so its first changes show only at the next event.
    const source = rehearsed?.[event.type === 'played' ? at + 1 : at];
    if (source) {
      const rolledNext = event.type === 'played' ? diceOf(events[at + 1]) : null;
      view = copied(
        source,
        view,
        open.filter(({ path }) => path !== rolledNext),
      );
    } else if (event.type === 'turn' || event.type === 'said') {
      view = copied(
        outcome,
        view,
        open.filter(({ zone }) => zone.kind !== 'dice'),
      );
    }
    return (view = afterEvent(game, view, event));
  });
}

function diceOf(event: KitEvent | undefined): string | null {
  return event?.type === 'rolled' ? event.zone : null;
}

function copied(from: KitView, to: KitView, sites: readonly Site[]): KitView {
  return sites.reduce((view, site) => changedAt(view, site.path, () => seenAt(from, site)), to);
}

/** A rehearsal is believed only if it tells the same story, and ends with the same open zones. */
function rehearsedViews(
  game: TableGame,
  before: KitView,
  events: readonly KitEvent[],
  outcome: KitView,
  open: readonly Site[],
): readonly KitView[] | undefined {
  const [first] = events;
  const rehearsal = first?.type === 'played' && rehearse(game, before, first.move, luckIn(events));
  if (!rehearsal) return undefined;
  const summary = (told: readonly KitEvent[], last: KitView): string =>
    JSON.stringify([
      told.map(({ type, text }) => [type, text]),
      open.map((site) => seenAt(last, site)),
    ]);
  const isTrue =
    summary(rehearsal.events, rehearsal.views.at(-1) ?? before) === summary(events, outcome);
  return isTrue ? rehearsal.views : undefined;
}

function luckIn(events: readonly KitEvent[]): Luck {
  return {
    dice: events.flatMap((event) => (event.type === 'rolled' && event.faces) || []),
    cards: events.flatMap((event) => (event.type === 'drawn' && event.cards) || []),
  };
}

function afterEvent(game: TableGame, view: KitView, event: KitEvent): KitView {
  switch (event.type) {
    case 'turn':
      return { ...view, turn: event.seat, toMove: event.seat, turnNumber: event.turnNumber };
    case 'drawn':
    case 'moved': {
      const left = changedAt<PileView>(view, event.from, (pile) => taken(pile, event));
      return changedAt<PileView>(left, event.to, (pile) => given(game, pile, event));
    }
    case 'shown':
      if (!event.cards) return view;
      return changedAt<PileView>(view, event.from, (pile) =>
        given(game, taken(pile, event), event),
      );
    case 'rolled':
    case 'lifted': {
      const { zone, faces, count } = event;
      if (zone === null || (event.type === 'lifted' && !faces)) return view;
      return changedAt<DiceView>(view, zone, () => ({
        faces: faces ?? [],
        hidden: faces ? 0 : count,
      }));
    }
    case 'opened':
      return changedAt<SecretView<unknown>>(view, event.zone, () => ({
        value: event.value,
        hidden: false,
      }));
    default:
      return view;
  }
}

type CardEvent = Extract<KitEvent, { readonly from: string }>;

function taken(pile: PileView, { cards, count }: CardEvent): PileView {
  const size = pile.cards.length + pile.hidden - count;
  // When an unknown card leaves, any of those that were remembered may be the one.
  const known = cards ? [...pile.cards] : [];
  for (const id of cards ?? []) {
    if (known.includes(id)) known.splice(known.lastIndexOf(id), 1);
  }
  return { cards: known.slice(0, size), hidden: Math.max(0, size - known.length) };
}

function given({ kit }: TableGame, pile: PileView, { cards, count, to }: CardEvent): PileView {
  if (!cards) return { ...pile, hidden: pile.hidden + count };
  const [first = '', , name = ''] = to.split('.');
  const zone = kit.zones[first] ?? kit.each[name];
  const all = [...pile.cards, ...cards];
  const isSorted = zone?.kind === 'hand' || zone?.seenBy !== 'everybody';
  const order = (id: string): number => kit.cards.ids.indexOf(id);
  return { ...pile, cards: isSorted ? all.sort((one, other) => order(one) - order(other)) : all };
}
