import { must } from '../../../engine/errors.ts';
import type { Phrase } from '../../../engine/invention.ts';
import { JACK, rankOf, type Card } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import type { ColosseumRules } from './options.ts';

export const BILL = 2;
export const EVIL_BILL = 3;
const POTION = 4;
export const TRANSFER = 5;
export const ENERGY_REMOVAL = 6;
export const PROFESSOR_OAK = 7;
export const DEFENDER = 8;
export const PLUS_POWER = 9;
const HEAL = 10;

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

/** One of the game's own. An invention may take its place, so the rules go by the `Lineup`. */
export interface OwnTrainer {
  readonly id: TrainerId;
  readonly rank: number;
  readonly name: string;
  readonly icon: string;
  /** What playing it does, with the figures of these rules. */
  steps(rules: ColosseumRules): Phrase[];
  /** The same, as the rule book puts it. */
  effect(rules: ColosseumRules): string;
}

const chosen = (of: string): Phrase => ({ word: 'chosen', of });

export const TRAINERS: readonly OwnTrainer[] = [
  {
    id: 'bill',
    rank: BILL,
    name: 'Bill',
    icon: 'card-draw',
    steps: (rules) => [{ word: 'draw', amount: rules.billDraws }],
    effect: (rules) => `Draw ${count(rules.billDraws, 'card')}.`,
  },
  {
    id: 'evil-bill',
    rank: EVIL_BILL,
    name: 'Evil Bill',
    icon: 'spy',
    steps: () => ['spy'],
    effect: () => "See your rival's hand and throw one card away.",
  },
  {
    id: 'potion',
    rank: POTION,
    name: 'Potion',
    icon: 'health-potion',
    steps: (rules) => [{ word: 'heal', target: chosen('yours'), amount: rules.potionHeals }],
    effect: (rules) => `One of your creatures heals up to ${rules.potionHeals} damage.`,
  },
  {
    id: 'transfer',
    rank: TRANSFER,
    name: 'Transfer',
    icon: 'body-swapping',
    steps: () => [{ word: 'send-in', target: chosen('benched') }],
    effect: () => 'Make any benched creature, on either side, active.',
  },
  {
    id: 'energy-removal',
    rank: ENERGY_REMOVAL,
    name: 'Energy Removal',
    icon: 'unplugged',
    steps: () => [{ word: 'remove-energy', target: chosen('rivals'), amount: 1 }],
    effect: () => 'A rival creature loses its newest energy.',
  },
  {
    id: 'professor-oak',
    rank: PROFESSOR_OAK,
    name: 'Professor Oak',
    icon: 'graduate-cap',
    steps: (rules) => ['discard-hand', { word: 'draw', amount: rules.oakDraws }],
    effect: (rules) => `Throw your hand away and draw ${count(rules.oakDraws, 'card')}.`,
  },
  {
    id: 'defender',
    rank: DEFENDER,
    name: 'Defender',
    icon: 'checked-shield',
    steps: (rules) => [{ word: 'defend', target: 'your-active', amount: rules.defenderBlocks }],
    effect: (rules) =>
      `Your active creature takes ${rules.defenderBlocks} less if it is attacked next turn.`,
  },
  {
    id: 'plus-power',
    rank: PLUS_POWER,
    name: 'PlusPower',
    icon: 'biceps',
    steps: (rules) => [{ word: 'boost', amount: rules.plusPowerAdds }],
    effect: (rules) => `Your attack does ${rules.plusPowerAdds} more this turn.`,
  },
  {
    id: 'heal',
    rank: HEAL,
    name: 'Heal',
    icon: 'health-normal',
    steps: () => [{ word: 'cure', target: 'your-active' }],
    effect: () => 'Your active creature loses every status.',
  },
];

/** A number card is both an energy and a Trainer. */
export function isNumberCard(card: Card): boolean {
  return rankOf(card) < JACK;
}

/** The game's own, for a number card. */
export function trainerOf(card: Card): OwnTrainer {
  return must(TRAINERS[rankOf(card) - BILL]);
}

export function countRank(cards: readonly Card[], rank: number): number {
  let found = 0;
  for (const card of cards) if (rankOf(card) === rank) found++;
  return found;
}
