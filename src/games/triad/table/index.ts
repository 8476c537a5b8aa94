import { SIDE } from '../../../inventions/slots.ts';
import { HAND_SIZE } from '../rules/cards.ts';
import { triad, type TriadTypes } from '../rules/index.ts';
import { setupForPools } from '../../../web/toys/setup/for-pools.tsx';
import type { WebTable } from '../../../web/tables/table.ts';
import { toyChampions } from '../../../web/tables/toy-champions.tsx';
import { advance, beat } from './acting.ts';
import { lesson } from './lesson.ts';
import { sketch } from './sketch.ts';
import { starsOf } from './stars.ts';
import { TriadTable } from './TriadTable.tsx';

export default {
  Table: TriadTable,
  lesson,
  ...setupForPools<TriadTypes>(triad, () => HAND_SIZE),
  hasSecrets: ({ turnNumber, seats }) =>
    turnNumber === 0 ||
    seats.some(({ hand, hidden, faceUp }) => hand.length + hidden > faceUp.length),
  beat,
  sketch,
  thingOf: (_, kind, id) => `${kind === SIDE ? 'seat' : 'cell'} ${id}`,
  advance,
  champions: (view, seat) => toyChampions(view.cards, starsOf(view, seat)),
} satisfies WebTable<TriadTypes>;
