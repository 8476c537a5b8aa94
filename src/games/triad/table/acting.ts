import { beatByType, withEachSeat, withSeat } from '../../../web/tables/acting.ts';
import type { Beat } from '../../../web/tables/table.ts';
import type { TriadEvent } from '../rules/events.ts';
import type { TriadSeatView, TriadView } from '../rules/view.ts';

const usualBeat = beatByType<TriadEvent>({
  picked: { ms: 140, sound: 'card' },
  showed: { ms: 300, sound: 'card' },
  started: { ms: 1200, sound: 'coin' },
  elements: { ms: 700, sound: 'power' },
  placed: { ms: 650, sound: 'card' },
  captured: { ms: 1100, sound: 'hit' },
  counted: { ms: 1500 },
  'sudden-death': { ms: 1600, sound: 'fall' },
});

const SPECIAL_CAPTURE: Beat = { ms: 1400, sound: 'power' };

export function beat(event: TriadEvent): Beat {
  return event.type === 'captured' && event.rule !== 'plain' ? SPECIAL_CAPTURE : usualBeat(event);
}

export function advance(view: TriadView, event: TriadEvent, outcome: TriadView): TriadView {
  switch (event.type) {
    case 'placed': {
      const { seat: owner, card, cell, boost } = event;
      return {
        ...withSeat(view, owner, (held) => playing(held, card.id)),
        board: view.board.with(cell - 1, { card: card.id, owner, boost }),
      };
    }
    case 'captured':
      return {
        ...withEachSeat(view, ({ score }, seat) => ({
          score: score + (seat === event.seat ? 1 : -1),
        })),
        board: view.board.map((placed, index) =>
          placed && index === event.cell - 1 ? { ...placed, owner: event.seat } : placed,
        ),
      };
    case 'counted':
      // Inventions may have moved or turned cards with no event of the game's own.
      return outcome.result ? { ...view, board: outcome.board, seats: outcome.seats } : view;
    case 'elements':
    case 'sudden-death':
      return outcome;
    default:
      return { ...outcome, elements: view.elements };
  }
}

function playing({ hand, hidden }: TriadSeatView, card: string): Partial<TriadSeatView> {
  const place = hand.indexOf(card);
  return place < 0 ? { hidden: hidden - 1 } : { hand: hand.toSpliced(place, 1) };
}
