import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import type { SkyAceEvent } from '../rules/events.ts';
import type { SeatView, SkyAceView } from '../rules/view.ts';
import type { Beat } from '../../../web/tables/table.ts';

const BEATS: Partial<Record<SkyAceEvent['type'], Beat>> = {
  placed: { ms: 600, sound: 'card' },
  moved: { ms: 750, sound: 'step' },
  'knocked-back': { ms: 950, sound: 'hit' },
  passed: { ms: 800, sound: 'card' },
  held: { ms: 550 },
  attacked: { ms: 1300, sound: 'power' },
  blocked: { ms: 1300, sound: 'miss' },
  wounded: { ms: 950, sound: 'hit' },
  fell: { ms: 1200, sound: 'fall' },
  discarded: { ms: 450, sound: 'card' },
  drew: { ms: 350, sound: 'card' },
  reshuffled: { ms: 500, sound: 'card' },
  tidied: { ms: 400, sound: 'card' },
};

export function beat(event: SkyAceEvent): Beat {
  return BEATS[event.type] ?? { ms: 0 };
}

export function advance(view: SkyAceView, event: SkyAceEvent, outcome: SkyAceView): SkyAceView {
  switch (event.type) {
    case 'held':
      return view;
    case 'passed':
    case 'discarded':
      return spending(view, event.seat, event.card === null ? [] : [event.card]);
    case 'blocked':
      return spending(view, event.seat, event.cards);
    case 'wounded':
      return withSeat(view, event.seat, () => ({ life: event.life }));
    case 'fell':
      return withSeat(spending(view, event.seat, event.cards), event.seat, () => ({
        at: null,
        card: null,
      }));
    case 'drew': {
      const drawn = withSeat(view, event.seat, ({ hand, handCount }) => ({
        hand: hand && [...hand, ...(event.cards ?? [])],
        handCount: handCount + event.count,
      }));
      return withPiles(drawn, event.seat, ({ deckCount }) => ({
        deckCount: deckCount - event.count,
      }));
    }
    case 'reshuffled':
      return withPiles(view, event.seat, () => ({ deckCount: event.count, discard: [] }));
    case 'tidied': {
      const gone = new Set(event.cards.map(({ square }) => square));
      return { ...view, board: view.board.filter(({ square }) => !gone.has(square)) };
    }
    // Nothing worth waiting for follows the rest in the same move.
    default:
      return outcome;
  }
}

type Change = (seat: SeatView) => Partial<SeatView>;

function withSeat(view: SkyAceView, seat: Seat, change: Change): SkyAceView {
  const seats = view.seats.map((old, index) => (index === seat ? { ...old, ...change(old) } : old));
  return { ...view, seats };
}

/** Every seat shows a shared deck. */
function withPiles(view: SkyAceView, seat: Seat, change: Change): SkyAceView {
  if (!view.rules.sharedDeck) return withSeat(view, seat, change);
  return { ...view, seats: view.seats.map((old) => ({ ...old, ...change(old) })) };
}

function spending(view: SkyAceView, seat: Seat, cards: readonly CardCode[]): SkyAceView {
  const spent = withSeat(view, seat, ({ hand, handCount }) => ({
    hand: hand && hand.filter((card) => !cards.includes(card)),
    handCount: handCount - cards.length,
  }));
  return withPiles(spent, seat, ({ discard }) => ({ discard: [...discard, ...cards] }));
}
