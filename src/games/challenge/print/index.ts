import { count } from '../../../engine/words.ts';
import type { ChallengeRules } from '../rules/options.ts';
import type { GameSheets } from '../../../web/print/sheets.ts';

export default {
  needs: ({ deckSize }) =>
    `at least ${count(deckSize, 'toy card')} for each player, with backs that all look alike.`,
} satisfies GameSheets<ChallengeRules>;
