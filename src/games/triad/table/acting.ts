import type { TriadEvent, TriadSeatView, TriadView } from '../rules/index.ts';
import type { Beat } from '../../../web/tables/table.ts';

const BEATS: Readonly<Record<TriadEvent['type'], Beat>> = {
  dealt: { ms: 0 },
  picked: { ms: 140, sound: 'card' },
  showed: { ms: 300, sound: 'card' },
  started: { ms: 1200, sound: 'coin' },
  elements: { ms: 700, sound: 'power' },
  placed: { ms: 650, sound: 'card' },
  captured: { ms: 1100, sound: 'hit' },
  counted: { ms: 1500 },
  'sudden-death': { ms: 1600, sound: 'fall' },
};

const SPECIAL_CAPTURE: Beat = { ms: 1400, sound: 'power' };

export function beat(event: TriadEvent): Beat {
  return event.type === 'captured' && event.rule !== 'plain' ? SPECIAL_CAPTURE : BEATS[event.type];
}

export function advance(view: TriadView, event: TriadEvent, outcome: TriadView): TriadView {
  switch (event.type) {
    case 'placed': {
      const { seat: owner, card, cell, boost } = event;
      return {
        ...view,
        board: view.board.with(cell - 1, { card: card.id, owner, boost }),
        seats: view.seats.map((held, seat) => (seat === owner ? without(held, card.id) : held)),
      };
    }
    case 'captured':
      return {
        ...view,
        board: view.board.map((placed, index) =>
          placed && index === event.cell - 1 ? { ...placed, owner: event.seat } : placed,
        ),
        seats: view.seats.map((held, seat) => ({
          ...held,
          score: held.score + (seat === event.seat ? 1 : -1),
        })),
      };
    case 'counted':
      return view;
    case 'elements':
    case 'sudden-death':
      return outcome;
    default:
      return { ...outcome, elements: view.elements };
  }
}

function without(held: TriadSeatView, card: string): TriadSeatView {
  const place = held.hand.indexOf(card);
  if (place < 0) return { ...held, hidden: held.hidden - 1 };
  return { ...held, hand: held.hand.toSpliced(place, 1) };
}
