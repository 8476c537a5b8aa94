import { ITEM_EFFECTS, type ItemEffect } from '../../../collection/toy.ts';
import { refuse } from '../../../engine/errors.ts';
import { turnLimitOption, type NumberOption, type OptionsFor } from '../../../engine/options.ts';
import { capitalised } from '../../../engine/words.ts';
import { LONGEST_DRAWING } from './field/drawing.ts';
import { HOME_ROWS, ITEM_ROWS } from './field/layout.ts';
import { OPEN_FLOOR, ROOMS } from './field/shipped.ts';
import { MOST_COLUMNS, MOST_ROWS } from './hex.ts';

/** In the order that they deploy. Each rank is escorted by the next. */
export const RANKS = ['boss', 'general', 'normal'] as const;
export type Rank = (typeof RANKS)[number];

export const RANK_PLURALS = { boss: 'Bosses', general: 'Generals', normal: 'Normals' } as const;
export const MOST_OF_RANK = { boss: 3, general: 4, normal: 8 } as const;
/** Counting invented ones. */
export const MOST_ITEMS = 18;
/** No side ever has more action points than this. */
export const MOST_POINTS = 99;

/** So many passes of one item in a turn are as good as no limit, and a turn must still end. */
export const FREE_PASSING = 99;

const RANK_NUMBERS = ['Count', 'MoveCost', 'Die', 'HitOn', 'Carries'] as const;
type RankNumber = (typeof RANK_NUMBERS)[number];

export type CarpetRules = Readonly<Record<`${Rank}${RankNumber}`, number>> & {
  readonly actions: number;
  readonly slowStart: number;
  readonly attackCost: number;
  readonly standCost: number;
  readonly chainEscorts: boolean;
  readonly attacksPerFigure: number;
  readonly woundsStay: boolean;
  readonly topRollHits: boolean;
  readonly gunRange: number;
  readonly wandSight: 'lines' | 'any';
  readonly items: readonly ItemEffect[];
  readonly wideScatter: boolean;
  readonly oneItemFirst: boolean;
  readonly passesPerItem: number;
  readonly savesWork: 'each-turn' | 'until-last' | 'once';
  readonly portalMoves: 'carrier' | 'anyone';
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
  slowStart: {
    type: 'number',
    default: 0,
    inOldRecords: 0,
    min: 0,
    max: 9,
    label: 'Slow start',
    help: 'How many points fewer the first side has on its first turn. With more sides, each has at least one fewer than the next.',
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
  topRollHits: {
    type: 'boolean',
    default: false,
    inOldRecords: false,
    label: 'The top roll always hits',
    help: 'The highest number on a die is a hit, however much armour the target has.',
    group: 'Fighting',
    source: 'author',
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
  wideScatter: {
    type: 'boolean',
    default: false,
    inOldRecords: false,
    label: 'Scatter items wide',
    help: 'Items lie all over the middle half of the floor, so some are nearer to each side.',
    group: 'Items',
    source: 'author',
  },
  oneItemFirst: {
    type: 'boolean',
    default: false,
    inOldRecords: false,
    label: 'One item at first',
    help: 'On its first turn, every side but the last to move may pick up only one item.',
    group: 'Items',
    source: 'author',
  },
  passesPerItem: {
    type: 'number',
    default: 1,
    min: 0,
    max: FREE_PASSING,
    label: 'Passes for each item',
    help: `How many times one item may be given to a friend in a turn. ${FREE_PASSING} is freely, as the author has it.`,
    group: 'Items',
    source: 'ours',
  },
  savesWork: {
    type: 'choice',
    default: 'each-turn',
    inOldRecords: 'each-turn',
    choices: [
      { value: 'each-turn', label: 'Once a turn' },
      { value: 'until-last', label: 'Once a turn, but once only for a last figure' },
      { value: 'once', label: 'Once a game' },
    ],
    label: 'Wards and potions work',
    help: 'Whether a ward or a potion that has saved its carrier is ready again next turn.',
    group: 'Items',
    source: 'author',
  },
  portalMoves: {
    type: 'choice',
    default: 'carrier',
    inOldRecords: 'carrier',
    choices: [
      { value: 'carrier', label: 'Its carrier' },
      { value: 'anyone', label: 'Any one figure' },
    ],
    label: 'A portal moves',
    help: 'Who may be teleported. The author allows any one figure.',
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
