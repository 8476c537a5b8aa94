import { must } from '../../../engine/errors.ts';
import { JACK, rankOf, type Card } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import type { ColosseumRules } from './options.ts';

export const BILL = 2;
export const EVIL_BILL = 3;
export const POTION = 4;
export const TRANSFER = 5;
export const ENERGY_REMOVAL = 6;
export const PROFESSOR_OAK = 7;
export const DEFENDER = 8;
export const PLUS_POWER = 9;
export const HEAL = 10;

export type TrainerId =
  | 'bill'
  | 'evil-bill'
  | 'potion'
  | 'transfer'
  | 'energy-removal'
  | 'professor-oak'
  | 'defender'
  | 'plus-power'
  | 'heal';

export interface Trainer {
  readonly id: TrainerId;
  readonly rank: number;
  readonly name: string;
  /** Whether its move names a creature. */
  readonly targeted: boolean;
  /** One sentence, with the figures of these rules. */
  effect(rules: ColosseumRules): string;
}

export const TRAINERS: readonly Trainer[] = [
  {
    id: 'bill',
    rank: BILL,
    name: 'Bill',
    targeted: false,
    effect: (rules) => `Draw ${count(rules.billDraws, 'card')}.`,
  },
  {
    id: 'evil-bill',
    rank: EVIL_BILL,
    name: 'Evil Bill',
    targeted: false,
    effect: () => "See your rival's hand and throw one card away.",
  },
  {
    id: 'potion',
    rank: POTION,
    name: 'Potion',
    targeted: true,
    effect: (rules) => `One of your creatures heals up to ${rules.potionHeals} damage.`,
  },
  {
    id: 'transfer',
    rank: TRANSFER,
    name: 'Transfer',
    targeted: true,
    effect: () => 'Make any benched creature, on either side, active.',
  },
  {
    id: 'energy-removal',
    rank: ENERGY_REMOVAL,
    name: 'Energy Removal',
    targeted: true,
    effect: () => 'A rival creature loses its newest energy.',
  },
  {
    id: 'professor-oak',
    rank: PROFESSOR_OAK,
    name: 'Professor Oak',
    targeted: false,
    effect: (rules) => `Throw your hand away and draw ${count(rules.oakDraws, 'card')}.`,
  },
  {
    id: 'defender',
    rank: DEFENDER,
    name: 'Defender',
    targeted: false,
    effect: (rules) =>
      `Your active creature takes ${rules.defenderBlocks} less if it is attacked next turn.`,
  },
  {
    id: 'plus-power',
    rank: PLUS_POWER,
    name: 'PlusPower',
    targeted: false,
    effect: (rules) => `Your attack does ${rules.plusPowerAdds} more this turn.`,
  },
  {
    id: 'heal',
    rank: HEAL,
    name: 'Heal',
    targeted: false,
    effect: () => 'Your active creature loses every status.',
  },
];

/** A number card is both an energy and a Trainer. */
export function isNumberCard(card: Card): boolean {
  return rankOf(card) < JACK;
}

/** For a number card. */
export function trainerOf(card: Card): Trainer {
  return must(TRAINERS[rankOf(card) - BILL]);
}

export function countRank(cards: readonly Card[], rank: number): number {
  let found = 0;
  for (const card of cards) if (rankOf(card) === rank) found++;
  return found;
}
