import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { beatByType, withEachSeat, without, withSeat } from '../../../web/tables/acting.ts';
import { ownerOf } from '../rules/state.ts';
import type { SquareName } from '../rules/squares.ts';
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
  hurt: { ms: 950, sound: 'hit' },
  healed: { ms: 950, sound: 'power' },
  missed: { ms: 800, sound: 'miss' },
  skipped: { ms: 800 },
  'gave-up': { ms: 450, sound: 'card' },
  'took-back': { ms: 450, sound: 'card' },
  shifted: { ms: 850, sound: 'step' },
});

export function advance(view: SkyAceView, event: SkyAceEvent, outcome: SkyAceView): SkyAceView {
  switch (event.type) {
    case 'held':
      return view;
    case 'passed':
    case 'discarded':
    case 'gave-up':
      return spending(view, event.seat, event.card === null ? [] : [event.card]);
    case 'blocked':
      return withSeat(spending(view, event.seat, event.cards), event.seat, ({ stars }) =>
        stars ? { stars: stars - (event.stars ?? 0) } : {},
      );
    case 'wounded':
    case 'hurt':
    case 'healed':
      return withSeat(view, event.seat, () => ({ life: event.life }));
    case 'fell':
      return withSeat(spending(view, event.seat, event.cards), event.seat, () => ({
        at: null,
        card: null,
      }));
    case 'drew':
      return offDeck(
        intoHand(view, event.seat, event.cards ?? [], event.count),
        event.seat,
        event.count,
      );
    case 'reshuffled':
      return withPiles(view, event.seat, () => ({ deckCount: event.count, discard: [] }));
    case 'tidied': {
      const gone = new Set(event.cards.map(({ square }) => square));
      return { ...view, board: view.board.filter(({ square }) => !gone.has(square)) };
    }
    // Only an invention makes anything worth waiting for follow the rest in the same move.
    default:
      return view.invented ? stepByStep(view, event) : outcome;
  }
}

function stepByStep(view: SkyAceView, event: SkyAceEvent): SkyAceView {
  switch (event.type) {
    case 'placed':
      return standing(view, event.seat, event.card, event.square);
    case 'moved':
      return standing(outOfHand(view, event.seat, [event.card]), event.seat, event.card, event.to);
    case 'knocked-back':
      return standing(
        outOfHand(view, event.seat, [event.card]),
        event.target,
        event.card,
        event.to,
      );
    case 'shifted':
      return standing(view, event.seat, event.card, event.to);
    case 'attacked': {
      const { seat, target, cards, hits } = event;
      return { ...spending(view, seat, cards), phase: 'block', attack: { target, cards, hits } };
    }
    case 'turn':
      return { ...view, turn: event.seat, phase: 'lay', pushed: null, attack: null };
    case 'turned-up':
      return offDeck(view, event.seat, 1);
    case 'took-back':
      return intoHand(view, event.seat, [event.card], 1);
    default:
      return view;
  }
}

function standing(view: SkyAceView, seat: Seat, card: CardCode, square: SquareName): SkyAceView {
  const others = view.board.filter((laid) => laid.square !== square);
  const board = [...others, { square, card, owner: ownerOf(view.rules, seat) }];
  return { ...withSeat(view, seat, () => ({ at: square, card })), board };
}

type Change = (seat: SeatView) => Partial<SeatView>;

/** Every seat shows a shared deck. */
function withPiles(view: SkyAceView, seat: Seat, change: Change): SkyAceView {
  return view.rules.sharedDeck ? withEachSeat(view, change) : withSeat(view, seat, change);
}

function offDeck(view: SkyAceView, seat: Seat, count: number): SkyAceView {
  return withPiles(view, seat, ({ deckCount }) => ({ deckCount: deckCount - count }));
}

/** `cards` are those of the `count` that the viewer sees. */
function intoHand(
  view: SkyAceView,
  seat: Seat,
  cards: readonly CardCode[],
  count: number,
): SkyAceView {
  return withSeat(view, seat, ({ hand, handCount }) => ({
    hand: hand && [...hand, ...cards],
    handCount: handCount + count,
  }));
}

function outOfHand(view: SkyAceView, seat: Seat, cards: readonly CardCode[]): SkyAceView {
  return withSeat(view, seat, ({ hand, handCount }) => ({
    hand: hand && without(hand, cards),
    handCount: handCount - cards.length,
  }));
}

function spending(view: SkyAceView, seat: Seat, cards: readonly CardCode[]): SkyAceView {
  const spent = outOfHand(view, seat, cards);
  return withPiles(spent, seat, ({ discard }) => ({ discard: [...discard, ...cards] }));
}
