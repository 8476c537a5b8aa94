import { starsOption, type Starred } from '../../../engine/head-start.ts';
import {
  turnLimitOption,
  type NumberOption,
  type OptionsFor,
  type Preset,
  type SeatNumber,
} from '../../../engine/options.ts';
import { STARS_EFFECT } from './head-starts.ts';

export type ColosseumRules = {
  readonly prizes: number;
  readonly openingHand: number;
  readonly handLimit: number;
  readonly benchSize: number;
  readonly trainersPerTurn: number;
  readonly strictOrder: boolean;
  readonly turnLimit: number;

  readonly jackHp: number;
  readonly jackDamage: number;
  readonly jackCost: number;
  readonly queenHp: number;
  readonly queenDamage: number;
  readonly queenCost: number;
  readonly kingHp: number;
  readonly kingDamage: number;
  readonly kingCost: number;
  readonly aceHp: number;
  readonly aceDamage: number;
  readonly aceCost: number;

  readonly evolutionHp: number;
  readonly evolutionDamage: number;
  readonly jokerLevel: number;

  readonly weakness: number;
  readonly resistance: number;
  readonly poisonDamage: number;
  readonly pummelDamage: number;

  readonly billDraws: number;
  readonly oakDraws: number;
  readonly potionHeals: number;
  readonly defenderBlocks: number;
  readonly plusPowerAdds: number;
};

export interface ColosseumSeat extends Starred {
  readonly prizes?: number;
}

/** The deck has this many number cards, so as a limit on Trainers it is none. */
export const NO_TRAINER_LIMIT = 36;

type Source = NumberOption['source'];
type Figure = Omit<NumberOption, 'default' | 'label' | 'help'>;

const PRIZE_RANGE = { type: 'number', min: 1, max: 6 } as const;

function counted(group: string, min: number, max: number): Figure {
  return { type: 'number', group, min, max, source: 'author' };
}

function inTens(group: string, min: number, max: number): Figure {
  return { ...counted(group, min, max), step: 10 };
}

function hpOption(basic: string, hp: number, source: Source): NumberOption {
  return {
    ...inTens('Creatures', 10, 200),
    default: hp,
    label: `${basic}'s HP`,
    help: `The damage that knocks out a basic ${basic}.`,
    source,
  };
}

function damageOption(basic: string, damage: number, source: Source): NumberOption {
  return {
    ...inTens('Creatures', 10, 100),
    default: damage,
    label: `${basic}'s damage`,
    help: `What a basic ${basic}'s attack does.`,
    source,
  };
}

function costOption(basic: string, cost: number, source: Source): NumberOption {
  return {
    ...counted('Creatures', 1, 6),
    default: cost,
    label: `${basic}'s attack cost`,
    help: `The energy that a basic ${basic} needs to attack. Retreating costs one less.`,
    source,
  };
}

export const OPTIONS: OptionsFor<ColosseumRules> = {
  prizes: {
    ...PRIZE_RANGE,
    default: 4,
    label: 'Prizes',
    help: 'Each knock-out earns one, and taking your last wins. The authors suggest 4 to 6.',
    group: 'The game',
    source: 'author',
  },
  openingHand: {
    ...counted('The game', 1, 10),
    default: 5,
    label: 'Opening hand',
    help: 'The cards that each player starts with.',
  },
  benchSize: {
    ...counted('The game', 1, 5),
    default: 3,
    label: 'Bench size',
    help: 'How many creatures may wait behind the active one.',
  },
  turnLimit: turnLimitOption(200),

  handLimit: {
    ...counted('A turn', 1, 10),
    default: 5,
    label: 'Hand limit',
    help: 'At the end of your turn, you discard down to this many cards.',
  },
  trainersPerTurn: {
    ...counted('A turn', 0, NO_TRAINER_LIMIT),
    default: NO_TRAINER_LIMIT,
    label: 'Trainers a turn',
    help: `How many Trainers you may play in one turn. ${NO_TRAINER_LIMIT} is no limit.`,
    source: 'ours',
  },
  strictOrder: {
    type: 'boolean',
    default: false,
    label: 'Strict order',
    help: 'A turn must go energy, Trainers, retreat, evolve. You may still bench at any time.',
    group: 'A turn',
    source: 'ours',
  },

  jackHp: hpOption('Jack', 30, 'ours'),
  jackDamage: damageOption('Jack', 10, 'author'),
  jackCost: costOption('Jack', 1, 'ours'),
  queenHp: hpOption('Queen', 40, 'author'),
  queenDamage: damageOption('Queen', 20, 'author'),
  queenCost: costOption('Queen', 2, 'author'),
  kingHp: hpOption('King', 50, 'ours'),
  kingDamage: damageOption('King', 30, 'author'),
  kingCost: costOption('King', 3, 'ours'),
  aceHp: hpOption('Ace', 60, 'ours'),
  aceDamage: damageOption('Ace', 40, 'ours'),
  aceCost: costOption('Ace', 4, 'ours'),

  evolutionHp: {
    ...inTens('Evolving', 0, 100),
    default: 20,
    label: 'HP a level',
    help: 'The HP that each evolution adds.',
  },
  evolutionDamage: {
    ...inTens('Evolving', 0, 50),
    default: 10,
    label: 'Damage a level',
    help: 'The damage that each evolution adds to an attack.',
  },
  jokerLevel: {
    ...counted('Evolving', 0, 3),
    default: 2,
    label: 'Level for a Joker',
    help: 'How many times a creature must have evolved before a Joker can go on it.',
  },

  weakness: {
    ...inTens('Types', 0, 50),
    default: 10,
    label: 'Weakness',
    help: 'The extra damage that a creature takes from the type that it is weak to.',
  },
  resistance: {
    ...inTens('Types', 0, 50),
    default: 10,
    label: 'Resistance',
    help: 'How much less damage a creature takes from the type that it resists.',
  },
  poisonDamage: {
    ...inTens('Types', 10, 50),
    default: 10,
    label: 'Poison',
    help: "What a poisoned creature takes at the end of each of its owner's turns.",
  },
  pummelDamage: {
    ...inTens('Types', 10, 50),
    default: 10,
    label: 'Pummel',
    help: 'What an evolved Clubs creature does to a benched one.',
  },

  billDraws: {
    ...counted('Trainers', 1, 5),
    default: 2,
    label: 'Bill draws',
    help: 'The cards that Bill (a 2) draws.',
  },
  oakDraws: {
    ...counted('Trainers', 1, 10),
    default: 5,
    label: 'Professor Oak draws',
    help: 'The size of the new hand that Professor Oak (a 7) gives.',
  },
  potionHeals: {
    ...inTens('Trainers', 10, 100),
    default: 20,
    label: 'Potion heals',
    help: 'The most damage that a Potion (a 4) takes off.',
  },
  defenderBlocks: {
    ...inTens('Trainers', 10, 100),
    default: 20,
    label: 'Defender blocks',
    help: 'What each Defender (an 8) takes off an attack.',
  },
  plusPowerAdds: {
    ...inTens('Trainers', 10, 50),
    default: 10,
    label: 'PlusPower adds',
    help: 'What each PlusPower (a 9) adds to an attack.',
  },
};

export const SEAT_OPTIONS: Readonly<Record<keyof ColosseumSeat, SeatNumber>> = {
  prizes: {
    ...PRIZE_RANGE,
    label: 'Prizes',
    help: 'A handicap: the more prizes this player has, the more knock-outs they need.',
  },
  stars: starsOption(STARS_EFFECT),
};

export const PRESETS: readonly Preset<ColosseumRules>[] = [
  { name: 'Standard', help: 'Four prizes, and a turn in any order.', rules: {} },
  {
    name: 'Long',
    help: 'Six prizes, so that big creatures have time to grow.',
    rules: { prizes: 6 },
  },
  {
    name: 'Strict',
    help: "The authors' turn list read to the letter: a fixed order, and one Trainer a turn.",
    rules: { strictOrder: true, trainersPerTurn: 1 },
  },
];
