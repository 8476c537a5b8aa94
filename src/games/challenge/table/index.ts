import { challenge, type ChallengeTypes } from '../rules/index.ts';
import { SIDE } from '../../../inventions/slots.ts';
import { setupForPools } from '../../../web/toys/setup/for-pools.tsx';
import type { WebTable } from '../../../web/tables/table.ts';
import { toyChampions } from '../../../web/tables/toy-champions.tsx';
import { advance, beat } from './acting.ts';
import { ChallengeTable } from './ChallengeTable.tsx';
import { survivorsOf } from './knowledge.ts';
import { lesson } from './lesson.ts';
import { sketch } from './sketch.ts';

export default {
  Table: ChallengeTable,
  lesson,
  ...setupForPools<ChallengeTypes>(challenge, (rules, seat) => seat.deckSize ?? rules.deckSize),
  hasSecrets: () => true,
  beat,
  sketch,
  advance,
  thingOf: (_, kind, id) => (kind === SIDE ? `seat ${id}` : `piece ${id}`),
  champions: (view, seat) => toyChampions(view.cards, survivorsOf(view, seat)),
} satisfies WebTable<ChallengeTypes>;
