import { count, listed } from '../../../engine/words.ts';
import { OPEN_FLOOR } from '../rules/field/shipped.ts';
import { kitOf } from '../rules/kit.ts';
import { RANKS, type CarpetRules } from '../rules/options.ts';
import { ranksInPlay } from '../rules/sentences.ts';
import { CarpetPieces } from './CarpetPieces.tsx';
import { FloorMap } from './FloorMap.tsx';
import { floorRulebook } from './rulebook.ts';
import type { GameSheets } from '../../../web/print/sheets.ts';

export default {
  needs: (rules) => {
    const dice = new Set(ranksInPlay(rules).map((rank) => rules[`${rank}Die`]));
    if (rules.items.includes('vehicle')) dice.add(12);
    const figures = RANKS.reduce((sum, rank) => sum + rules[`${rank}Count`], 0);
    const { itemIds } = kitOf(rules);
    return `${listed([
      `${count(figures, 'toy')} for each side`,
      ...(itemIds.length > 0 ? [count(itemIds.length, 'item')] : []),
      `dice (${[...dice].map((sides) => `d${sides}`).join(', ')})`,
      'an index card',
      'a stretch of floor',
    ])}.`;
  },
  rulebook: floorRulebook,
  screenOnly: ['columns', 'rows', 'cardLength', 'cardWidth', 'wandSight'],
  map: { isNeeded: ({ battlefield }) => battlefield !== OPEN_FLOOR, Page: FloorMap },
  pieces: { name: 'Item tokens and ruler', Page: CarpetPieces },
} satisfies GameSheets<CarpetRules>;
