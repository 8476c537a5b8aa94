import type { SkyAceRules } from '../rules/options.ts';
import { shortRulebook } from '../rules/rulebook.ts';
import type { GameSheets } from '../../../web/print/sheets.ts';

export default {
  needs: ({ sharedDeck }) =>
    `${sharedDeck ? 'one pack of cards' : 'a pack of cards each'}, with Jokers, and for every ` +
    'player a hero sheet, a pawn and a coin to mark life.',
  rulebook: shortRulebook,
} satisfies GameSheets<SkyAceRules>;
