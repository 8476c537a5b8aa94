import type { TriadRules } from '../rules/options.ts';
import type { GameSheets } from '../../../web/print/sheets.ts';

export default {
  needs: ({ elemental }) =>
    'five toy cards each, room for three rows of three, and nine counters for one player to put ' +
    'on the cards that they own. Cards stay face up: to “turn one over”, add or take off its ' +
    `counter.${elemental ? ' Mark the element cells with slips of paper.' : ''}`,
} satisfies GameSheets<TriadRules>;
