import { ITEM_EFFECTS, type ItemEffect } from '../../../collection/toy.ts';
import { refuse } from '../../../engine/errors.ts';
import {
  turnLimitOption,
  type NumberOption,
  type OptionsFor,
  type Preset,
} from '../../../engine/options.ts';
import { capitalised } from '../../../engine/words.ts';
import { LONGEST_DRAWING } from './field/drawing.ts';
import { HOME_ROWS, ITEM_ROWS } from './field/layout.ts';
import { OPEN_FLOOR, ROOMS } from './field/shipped.ts';
import { MOST_COLUMNS, MOST_ROWS } from './hex.ts';

/** In the order that they deploy. Each rank is escorted by the next. */
export const RANKS = ['boss', 'general', 'normal'] as const;
export type Rank = (typeof RANKS)[number];

const RANK_PLURALS = { boss: 'Bosses', general: 'Generals', normal: 'Normals' } as const;
export const MOST_OF_RANK = { boss: 3, general: 4, normal: 8 } as const;
/** Counting invented ones. */
export const MOST_ITEMS = 18;
/** No side ever has more action points than this. */
export const MOST_POINTS = 99;

const RANK_NUMBERS = ['Count', 'MoveCost', 'Die', 'HitOn', 'Carries'] as const;
type RankNumber = (typeof RANK_NUMBERS)[number];

export type CarpetRules = Readonly<Record<`${Rank}${RankNumber}`, number>> & {
  readonly actions: number;
  readonly attackCost: number;
  readonly standCost: number;
  readonly chainEscorts: boolean;
  readonly attacksPerFigure: number;
  readonly woundsStay: boolean;
  readonly gunRange: number;
  readonly wandSight: 'lines' | 'any';
  readonly items: readonly ItemEffect[];
  readonly passesPerItem: number;
  readonly teleportCost: number;
  readonly armourBonus: number;
  readonly bladeBonus: number;
  readonly clockBonus: number;
  readonly battlefield: string;
  readonly columns: number;
  readonly rows: number;
  readonly cardLength: number;
  readonly cardWidth: number;
  readonly turnLimit: number;
};

function rankOptions<R extends Rank>(
  rank: R,
  defaults: Readonly<Record<RankNumber, number>>,
): Record<`${R}${RankNumber}`, NumberOption> {
  const one = capitalised(rank);
  const group = RANK_PLURALS[rank];
  const details = {
    Count: {
      min: 0,
      max: MOST_OF_RANK[rank],
      label: `${group} in a team`,
      help: `How many ${group} each side has.`,
    },
    MoveCost: {
      min: 1,
      max: 5,
      label: `${one} move cost`,
      help: `The action points that a ${one} pays for one move.`,
    },
    Die: {
      min: 4,
      max: 20,
      step: 2,
      label: `${one} die`,
      help: `The sides of the die that a ${one} attacks with.`,
    },
    HitOn: {
      min: 2,
      max: 12,
      label: `${one} is hit on`,
      help: `The roll that hits a ${one}. Twice as much is two hits.`,
    },
    Carries: {
      min: 0,
      max: 9,
      label: `${one} carries`,
      help: `The most items that a ${one} can carry.`,
    },
  };
  const options = RANK_NUMBERS.map((name): [string, NumberOption] => [
    `${rank}${name}`,
    { type: 'number', default: defaults[name], ...details[name], group, source: 'author' },
  ]);
  return Object.fromEntries(options) as Record<`${R}${RankNumber}`, NumberOption>;
}

export const OPTIONS: OptionsFor<CarpetRules> = {
  actions: {
    type: 'number',
    default: 5,
    min: 1,
    max: 10,
    label: 'Action points',
    help: 'The points that a side may spend each turn.',
    group: 'A turn',
    source: 'author',
  },
  attackCost: {
    type: 'number',
    default: 1,
    min: 1,
    max: 3,
    label: 'Attack cost',
    help: 'The action points for one roll of the die.',
    group: 'A turn',
    source: 'author',
  },
  standCost: {
    type: 'number',
    default: 1,
    min: 0,
    max: 3,
    label: 'Standing up cost',
    help: 'The action points for a prone figure to get up.',
    group: 'A turn',
    source: 'author',
  },
  chainEscorts: {
    type: 'boolean',
    default: true,
    label: 'Escorts bring escorts',
    help: 'A General who follows a Boss brings its own Normals.',
    group: 'A turn',
    source: 'ours',
  },
  attacksPerFigure: {
    type: 'number',
    default: 9,
    min: 1,
    max: 20,
    label: 'Attacks for each figure',
    help: 'The most times that one figure may attack in a turn.',
    group: 'Fighting',
    source: 'ours',
  },
  woundsStay: {
    type: 'boolean',
    default: false,
    label: 'Wounds stay',
    help: 'A figure that stands up keeps its wound, so the next hit removes it.',
    group: 'Fighting',
    source: 'ours',
  },
  gunRange: {
    type: 'number',
    default: 2,
    min: 1,
    max: 6,
    label: 'Gun range',
    help: 'How many card lengths a gun shoots.',
    group: 'Fighting',
    source: 'author',
  },
  wandSight: {
    type: 'choice',
    default: 'lines',
    choices: [
      { value: 'lines', label: 'Along the six straight lines' },
      { value: 'any', label: 'In any direction' },
    ],
    label: 'Wands shoot',
    help: 'Where a wand can hit, if no standing figure is in the way.',
    group: 'Fighting',
    source: 'ours',
  },
  ...rankOptions('boss', { Count: 1, MoveCost: 3, Die: 12, HitOn: 6, Carries: 3 }),
  ...rankOptions('general', { Count: 2, MoveCost: 2, Die: 8, HitOn: 5, Carries: 2 }),
  ...rankOptions('normal', { Count: 4, MoveCost: 1, Die: 6, HitOn: 4, Carries: 1 }),
  items: {
    type: 'list',
    default: ITEM_EFFECTS,
    choices: ITEM_EFFECTS.map((value) => ({ value, label: capitalised(value) })),
    maxLength: MOST_ITEMS,
    label: 'Items',
    help: 'The items scattered across the middle. A kind may be there several times.',
    group: 'Items',
    source: 'author',
  },
  passesPerItem: {
    type: 'number',
    default: 1,
    min: 0,
    max: 5,
    label: 'Passes for each item',
    help: 'How many times one item may be given to a friend in a turn.',
    group: 'Items',
    source: 'ours',
  },
  teleportCost: {
    type: 'number',
    default: 2,
    min: 0,
    max: 5,
    label: 'Portal cost',
    help: 'The action points for going through a portal.',
    group: 'Items',
    source: 'ours',
  },
  armourBonus: {
    type: 'number',
    default: 1,
    min: 0,
    max: 5,
    label: 'Armour bonus',
    help: 'How much armour raises the roll that hits its carrier.',
    group: 'Items',
    source: 'author',
  },
  bladeBonus: {
    type: 'number',
    default: 1,
    min: 0,
    max: 5,
    label: 'Blade bonus',
    help: "How much a blade adds to its carrier's attack rolls.",
    group: 'Items',
    source: 'author',
  },
  clockBonus: {
    type: 'number',
    default: 1,
    min: 0,
    max: 3,
    label: 'Clock bonus',
    help: 'The extra action points that a clock gives each turn.',
    group: 'Items',
    source: 'author',
  },
  battlefield: {
    type: 'choice',
    default: OPEN_FLOOR,
    inOldRecords: OPEN_FLOOR,
    choices: Object.entries(ROOMS).map(([value, { label }]) => ({ value, label })),
    written: { label: 'Your own', example: 'sofa d8, book h15 turn 1', longest: LONGEST_DRAWING },
    label: 'Battlefield',
    help: 'The furniture on the floor, which may block moving or shooting, or give cover.',
    group: 'The floor',
    source: 'ours',
  },
  columns: {
    type: 'number',
    default: 13,
    min: 3,
    max: MOST_COLUMNS,
    label: 'Columns',
    help: 'How many hexes wide the floor is.',
    group: 'The floor',
    source: 'ours',
  },
  rows: {
    type: 'number',
    default: 25,
    min: 2 * HOME_ROWS + ITEM_ROWS,
    max: MOST_ROWS,
    step: 2,
    label: 'Rows',
    help: 'How many hexes long the floor is: an odd number, so that it has a middle.',
    group: 'The floor',
    source: 'ours',
  },
  cardLength: {
    type: 'number',
    default: 3,
    min: 1,
    max: 5,
    label: 'Card length',
    help: 'How many hexes long the measuring card is. A move is one length.',
    group: 'The floor',
    source: 'ours',
  },
  cardWidth: {
    type: 'number',
    default: 2,
    min: 1,
    max: 5,
    label: 'Card width',
    help: 'How many hexes wide the measuring card is. Boots add one width to a move.',
    group: 'The floor',
    source: 'ours',
  },
  turnLimit: turnLimitOption(100),
};

export const PRESETS: readonly Preset<CarpetRules>[] = [
  { name: 'Standard', help: 'Seven figures a side and one item of each kind.', rules: {} },
  {
    name: 'First draft',
    help: 'Free portals and wands that shoot any way. It favours whoever starts.',
    rules: { teleportCost: 0, wandSight: 'any', passesPerItem: 3 },
  },
  {
    name: 'Bedtime',
    help: 'Four figures a side on a small floor: quick, and it fits a phone.',
    rules: { generalCount: 1, normalCount: 2, columns: 9, rows: 15 },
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
];

export function checkRules(rules: CarpetRules): void {
  const { columns, rows, items } = rules;
  const figures = rules.bossCount + rules.generalCount + rules.normalCount;
  if (figures === 0) {
    refuse('bad-option', 'A team needs a figure: raise bossCount, generalCount or normalCount.');
  }
  if (rows % 2 === 0) {
    refuse('bad-option', `rows must be odd, so that the floor has a middle row, not ${rows}.`);
  }
  if (figures > HOME_ROWS * columns) {
    const room = `${HOME_ROWS} home rows of ${columns} columns`;
    refuse('bad-option', `A team of ${figures} figures does not fit on ${room}.`);
  }
  if (items.length > ITEM_ROWS * columns) {
    const room = `${ITEM_ROWS} middle rows of ${columns} columns`;
    refuse('bad-option', `${items.length} items do not fit on ${room}.`);
  }
}
