import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { beatByType, withEachSeat, without, withSeat } from '../../../web/tables/acting.ts';
import type { SkyAceEvent } from '../rules/events.ts';
import type { SeatView, SkyAceView } from '../rules/view.ts';

export const beat = beatByType<SkyAceEvent>({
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
});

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

/** Every seat shows a shared deck. */
function withPiles(view: SkyAceView, seat: Seat, change: Change): SkyAceView {
  return view.rules.sharedDeck ? withEachSeat(view, change) : withSeat(view, seat, change);
}

function spending(view: SkyAceView, seat: Seat, cards: readonly CardCode[]): SkyAceView {
  const spent = withSeat(view, seat, ({ hand, handCount }) => ({
    hand: hand && without(hand, cards),
    handCount: handCount - cards.length,
  }));
  return withPiles(spent, seat, ({ discard }) => ({ discard: [...discard, ...cards] }));
}
