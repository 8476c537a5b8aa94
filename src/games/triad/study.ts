import { QUESTIONS } from './questions.ts';
import type { TriadEvent } from './rules/events.ts';
import { triad, type TriadTypes } from './rules/index.ts';
import { CELLS, wallsOf } from './rules/grid.ts';
import { byVerb, UNSORTED, type Sorting } from '../../lab/moves/kinds.ts';
import type { Counts, Holdings, Study } from '../../lab/study.ts';
import { checkSamePools } from '../../lab/toy-cards.ts';

function count(events: readonly TriadEvent[]): Counts {
  const counts = { captures: 0, specialCaptures: 0, suddenDeaths: 0, margin: 0 };
  for (const event of events) {
    if (event.type === 'captured') {
      counts.captures++;
      if (event.rule !== 'plain') counts.specialCaptures++;
    } else if (event.type === 'sudden-death') {
      counts.suddenDeaths++;
    } else if (event.type === 'counted') {
      counts.margin = Math.max(...event.scores) - Math.min(...event.scores);
    }
  }
  return counts;
}

function dealt(events: readonly TriadEvent[]): Holdings {
  return events.flatMap((event) => (event.type === 'dealt' ? [event.cards ?? []] : []));
}

const { codes } = triad.kit;
const cellIn = codes.reader('cell', CELLS.length);
/** By cell, and then for a move that names none. */
const WALLS = [...CELLS.map((cell) => wallsOf(cell).length), UNSORTED];

const BY_CELL: Sorting = {
  kinds: [
    { id: 'centre', label: 'Place in the centre', role: 'amount' },
    { id: 'edge', label: 'Place on an edge', role: 'amount' },
    { id: 'corner', label: 'Place in a corner', role: 'amount' },
  ],
  isForHabits: true,
  mask: codes.mask | codes.named('place').code(0, 0b1111),
  placeOf: (move) => WALLS[cellIn(move)] as number,
};

export default {
  clock: (state) => state,
  count,
  sortings: () => [byVerb(codes), BY_CELL],
  checkup: { work: { move: 80, invented: 700, tried: 100 }, pieces: 'cards' },
  figures: [
    { id: 'captures', label: 'Captures a game' },
    { id: 'specialCaptures', label: 'Captures by Same, Plus or Combo', outOf: 'captures' },
    { id: 'suddenDeaths', label: 'Sudden Deaths a game' },
    { id: 'margin', label: 'Cards between the sides at the end' },
  ],
  subjects: [
    {
      id: 'cards',
      label: 'Cards',
      method: 'Hands are dealt at random, and a card scores what the side that got it scores.',
      rules: { decks: 'random' },
      check: checkSamePools,
      dealt,
    },
  ],
  questions: QUESTIONS,
} satisfies Study<TriadTypes>;
