import { ITEM_EFFECTS } from '../../../collection/toy.ts';
import type { Preset } from '../../../engine/options.ts';
import { FREE_PASSING, type CarpetRules } from './options.ts';

const BEDTIME = { generalCount: 1, normalCount: 2, columns: 9, rows: 15 } as const;
const FAIR = {
  slowStart: 2,
  wideScatter: true,
  oneItemFirst: true,
  savesWork: 'until-last',
  topRollHits: true,
  // Four sides share these, and would have only 25 each out of the usual 100.
  turnLimit: 200,
} as const;

export const PRESETS: readonly Preset<CarpetRules>[] = [
  {
    name: 'Standard',
    help: 'Seven figures a side and one item of each kind. It favours whoever starts.',
    rules: {},
  },
  {
    name: 'First draft',
    help: 'Free portals and wands that shoot any way. It favours whoever starts.',
    rules: { teleportCost: 0, wandSight: 'any', passesPerItem: 3 },
  },
  {
    name: 'Bedtime',
    help: 'Four figures a side on a small floor: quick, and it fits a phone. It favours whoever starts.',
    rules: BEDTIME,
  },
  {
    name: 'One swing each',
    help: 'Each figure attacks once a turn and wounds stay, with no ward or potion.',
    rules: {
      attacksPerFigure: 1,
      woundsStay: true,
      items: ITEM_EFFECTS.filter((kind) => kind !== 'ward' && kind !== 'potion'),
    },
  },
  {
    name: 'Fair fight',
    help: 'Going first counts for little, and no figure can hold out for ever.',
    rules: FAIR,
  },
  {
    name: 'Fair bedtime',
    help: 'Fair fight with four figures a side on a small floor. With three or four sides, whoever starts keeps an edge.',
    rules: { ...FAIR, ...BEDTIME },
  },
  {
    name: 'To the letter',
    help: 'As the author wrote it: items pass freely, and the portal moves any one figure for nothing.',
    rules: {
      passesPerItem: FREE_PASSING,
      portalMoves: 'anyone',
      teleportCost: 0,
      wandSight: 'any',
    },
  },
];
