import { starsOption, type Starred } from '../../../engine/head-start.ts';
import {
  turnLimitOption,
  type OptionsFor,
  type Preset,
  type SeatData,
  type SeatNumber,
} from '../../../engine/options.ts';
import { teamOption } from '../../../engine/teams.ts';
import { STARS_EFFECT } from './head-starts.ts';
import { MOST_LIFE, type Hero } from './hero.ts';
import { readHero, STARTER_HEROES } from './starter-heroes.ts';

export type SkyAceRules = {
  readonly life: number;
  readonly handShrinks: boolean;
  readonly smallestHand: number;
  readonly damage: 'half-down' | 'half-up' | 'full';
  readonly bonusHits: boolean;
  readonly knockback: boolean;
  readonly knockbackHits: number;
  readonly defence: 'classic' | 'suits';
  readonly bonusBlocks: boolean;
  readonly sharedDeck: boolean;
  readonly tidyBoard: boolean;
  readonly turnLimit: number;
};

export interface SkyAceSeat extends Starred {
  /** A hero, or a starter hero's id. A record always holds the whole hero. */
  readonly hero?: Hero | string;
  readonly team?: number | null;
}

export const HIGHEST_TEAM = 6;

export const OPTIONS: OptionsFor<SkyAceRules> = {
  life: {
    type: 'number',
    default: 6,
    min: 1,
    max: MOST_LIFE,
    label: 'Starting life',
    help: 'The life and hand size of every hero that has no figure of its own.',
    group: 'Heroes',
    source: 'ours',
  },
  handShrinks: {
    type: 'boolean',
    default: true,
    label: 'Wounds shrink the hand',
    help: 'A hero holds as many cards as it has life left. Off, it keeps a full hand to the end.',
    group: 'Heroes',
    source: 'author',
  },
  smallestHand: {
    type: 'number',
    default: 1,
    min: 1,
    max: MOST_LIFE,
    label: 'Smallest hand',
    help: 'Wounds never shrink a hand below this many cards.',
    group: 'Heroes',
    source: 'author',
    dependsOn: { handShrinks: true },
  },
  damage: {
    type: 'choice',
    default: 'half-down',
    choices: [
      { value: 'half-down', label: 'Half, rounded down' },
      { value: 'half-up', label: 'Half, rounded up' },
      { value: 'full', label: 'One for each hit' },
    ],
    label: 'Damage',
    help: 'How the hits that were not blocked become lost life.',
    group: 'Attacking',
    source: 'author',
  },
  bonusHits: {
    type: 'boolean',
    default: true,
    label: 'Bonus hits',
    help: 'The cards under the two heroes each add a hit if they match the attack.',
    group: 'Attacking',
    source: 'author',
  },
  knockback: {
    type: 'boolean',
    default: true,
    label: 'Knockback',
    help: 'Instead of moving, a hero may push an enemy back onto a new card.',
    group: 'Attacking',
    source: 'author',
  },
  knockbackHits: {
    type: 'number',
    default: 0,
    min: 0,
    max: 3,
    label: 'Knockback hits',
    help: 'Extra hits for the attack that follows a knockback.',
    group: 'Attacking',
    source: 'author',
    dependsOn: { knockback: true },
  },
  defence: {
    type: 'choice',
    default: 'classic',
    choices: [
      { value: 'classic', label: 'The same attack' },
      { value: 'suits', label: 'The suit stood on' },
    ],
    label: 'Defence',
    help: 'A hero blocks with its own frequency for that attack, or with the defence of its suit.',
    group: 'Blocking',
    source: 'author',
  },
  bonusBlocks: {
    type: 'boolean',
    default: false,
    label: 'Bonus blocks',
    help: 'The cards under the two heroes each add a block if they match the defence.',
    group: 'Blocking',
    source: 'author',
  },
  sharedDeck: {
    type: 'boolean',
    default: false,
    label: 'Shared deck',
    help: 'Everybody uses one deck and one discard pile.',
    group: 'The game',
    source: 'author',
  },
  tidyBoard: {
    type: 'boolean',
    default: false,
    label: 'Tidy the board',
    help: 'After each turn, cards that neither carry nor touch a hero are discarded.',
    group: 'The game',
    source: 'author',
  },
  turnLimit: turnLimitOption(300),
};

export const SEAT_OPTIONS: {
  readonly hero: SeatData<Hero>;
  readonly team: SeatNumber;
  readonly stars: SeatNumber;
} = {
  hero: {
    type: 'data',
    label: 'Hero',
    help: "A starter hero's id, such as slaymaster, or a hero of your own.",
    read: readHero,
    choices: STARTER_HEROES.map(({ id, name }) => ({ value: id, label: name })),
    parts: {
      life: {
        type: 'number',
        min: 1,
        max: MOST_LIFE,
        label: 'Life',
        help: "This hero's own life and hand size.",
        replaces: 'life',
      },
    },
  },
  team: teamOption(HIGHEST_TEAM),
  stars: starsOption(STARS_EFFECT),
};

const LUNCHTIME = {
  defence: 'suits',
  bonusBlocks: true,
  tidyBoard: true,
  sharedDeck: true,
} as const;

export const PRESETS: readonly Preset<SkyAceRules>[] = [
  { name: 'Original', help: "Jeff Moore's game, with a deck each.", rules: {} },
  {
    name: 'Lunchtime',
    help: 'As the blog played it: defence by suit, bonus blocks, one deck and a tidy board.',
    rules: LUNCHTIME,
  },
  {
    name: 'Second thoughts',
    help: "The blog's next ideas: Lunchtime, with damage rounded up and hands that stay full.",
    rules: { ...LUNCHTIME, damage: 'half-up', handShrinks: false },
  },
];
