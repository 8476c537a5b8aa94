import { challenge, type ChallengeTypes } from '../../../games/challenge/index.ts';
import { setupForPools } from '../../toys/setup/for-pools.tsx';
import type { WebTable } from '../table.ts';
import { toyChampions } from '../toy-champions.tsx';
import { advance, beat } from './acting.ts';
import { ChallengeTable } from './ChallengeTable.tsx';
import { survivorsOf } from './knowledge.ts';
import { lesson } from './lesson.ts';

export default {
  Table: ChallengeTable,
  lesson,
  ...setupForPools<ChallengeTypes>(challenge, (rules, seat) => seat.deckSize ?? rules.deckSize),
  hasSecrets: () => true,
  beat,
  advance,
  champions: (view, seat) => toyChampions(view.cards, survivorsOf(view, seat)),
} satisfies WebTable<ChallengeTypes>;
