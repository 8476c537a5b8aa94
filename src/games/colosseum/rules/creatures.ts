import { must } from '../../../engine/errors.ts';
import {
  ACE,
  isJoker,
  JACK,
  KING,
  QUEEN,
  rankOf,
  suitIndexOf,
  suitOf,
  type Card,
  type Suit,
} from '../../../engine/playing-cards.ts';
import type { ColosseumRules } from './options.ts';
import type { Status } from './types.ts';

export type Effect = Status | 'pummel';

export interface CreatureType {
  readonly name: string;
  readonly weakTo: Suit;
  readonly resists: Suit;
  /** What its attacks also do once it has evolved. */
  readonly effect: Effect;
}

export const TYPES: Readonly<Record<Suit, CreatureType>> = {
  hearts: { name: 'Psychic', weakTo: 'spades', resists: 'clubs', effect: 'confused' },
  spades: { name: 'Ghost', weakTo: 'diamonds', resists: 'hearts', effect: 'poisoned' },
  diamonds: { name: 'Electric', weakTo: 'clubs', resists: 'spades', effect: 'paralysed' },
  clubs: { name: 'Fighting', weakTo: 'hearts', resists: 'diamonds', effect: 'pummel' },
};

export const EFFECT_NAMES: Readonly<Record<Effect, string>> = {
  confused: 'Confusion',
  poisoned: 'Poison',
  paralysed: 'Paralysis',
  pummel: 'Pummel',
};

/** From this level an effect needs no coin. */
const SURE_EFFECT_LEVEL = 2;

/** Its lists are replaced and never changed, so that a copy of the creature can share them. */
export interface Creature {
  readonly suit: Suit;
  readonly type: CreatureType;
  readonly attackCost: number;
  /** Bottom to top. */
  cards: readonly Card[];
  top: Card;
  hp: number;
  power: number;
  damage: number;
  /** Oldest to newest. */
  energy: readonly Card[];
  defenders: readonly Card[];
  poisoned: boolean;
  /** These two statuses replace each other. */
  hindrance: 'confused' | 'paralysed' | null;
  /** It came into play or evolved in this turn. */
  fresh: boolean;
}

export interface Figures {
  readonly hp: number;
  readonly power: number;
  readonly attackCost: number;
}

export function basicFigures(rules: ColosseumRules, rank: number): Figures {
  switch (rank) {
    case JACK:
      return { hp: rules.jackHp, power: rules.jackDamage, attackCost: rules.jackCost };
    case QUEEN:
      return { hp: rules.queenHp, power: rules.queenDamage, attackCost: rules.queenCost };
    case KING:
      return { hp: rules.kingHp, power: rules.kingDamage, attackCost: rules.kingCost };
    default:
      return { hp: rules.aceHp, power: rules.aceDamage, attackCost: rules.aceCost };
  }
}

export function isBasic(card: Card): boolean {
  return rankOf(card) >= JACK && rankOf(card) <= ACE;
}

export const NO_CARDS: readonly Card[] = [];

export function createCreature(rules: ColosseumRules, basic: Card): Creature {
  const { hp, power, attackCost } = basicFigures(rules, rankOf(basic));
  const suit = suitOf(basic);
  return {
    suit,
    type: TYPES[suit],
    attackCost,
    cards: [basic],
    top: basic,
    hp,
    power,
    damage: 0,
    energy: NO_CARDS,
    defenders: NO_CARDS,
    poisoned: false,
    hindrance: null,
    fresh: false,
  };
}

export function addLevel(rules: ColosseumRules, creature: Creature, card: Card): void {
  creature.cards = [...creature.cards, card];
  creature.top = card;
  creature.hp += rules.evolutionHp;
  creature.power += rules.evolutionDamage;
}

export function levelOf(creature: Creature): number {
  return creature.cards.length - 1;
}

export function retreatCostOf(figures: Figures): number {
  return figures.attackCost - 1;
}

export function hpLeftOf(creature: { readonly hp: number; readonly damage: number }): number {
  return Math.max(0, creature.hp - creature.damage);
}

export function statusesOf(creature: Creature): Status[] {
  const statuses: Status[] = creature.hindrance ? [creature.hindrance] : [];
  return creature.poisoned ? [...statuses, 'poisoned'] : statuses;
}

export function hasStatus(creature: Creature): boolean {
  return creature.poisoned || creature.hindrance !== null;
}

export function giveStatus(creature: Creature, status: Status): void {
  if (status === 'poisoned') creature.poisoned = true;
  else creature.hindrance = status;
}

export function sharesSuit(creature: Creature, card: Card): boolean {
  return suitIndexOf(card) === suitIndexOf(must(creature.cards[0]));
}

/** Whether a card may lie on top of a creature, leaving aside when. */
export function evolvesInto(rules: ColosseumRules, creature: Creature, card: Card): boolean {
  if (isJoker(creature.top)) return false;
  if (isJoker(card)) return levelOf(creature) >= rules.jokerLevel;
  return rankOf(card) === rankOf(creature.top) + 1 && sharesSuit(creature, card);
}

/** Every card that makes up a creature or is attached to it. */
export function cardsOn(creature: Creature): Card[] {
  return [...creature.cards, ...creature.energy, ...creature.defenders];
}

/** The parts of an attack's damage. `resistance` and `defender` are taken away. */
export interface DamageSum {
  readonly power: number;
  readonly weakness: number;
  readonly resistance: number;
  readonly plusPower: number;
  readonly defender: number;
  /** Never below 0. */
  readonly total: number;
}

export function damageSum(
  rules: ColosseumRules,
  attacker: Creature,
  target: Creature,
  plusPowers: number,
): DamageSum {
  const { power, suit } = attacker;
  const weakness = target.type.weakTo === suit ? rules.weakness : 0;
  const resistance = target.type.resists === suit ? rules.resistance : 0;
  const plusPower = plusPowers * rules.plusPowerAdds;
  const defender = target.defenders.length * rules.defenderBlocks;
  const total = Math.max(0, power + weakness - resistance + plusPower - defender);
  return { power, weakness, resistance, plusPower, defender, total };
}

/** The chance that an attack's effect follows, once its damage is known. */
export function effectOdds(attacker: Creature, knockedOut: boolean, rivalBench: number): number {
  const level = levelOf(attacker);
  const hasTarget = attacker.type.effect === 'pummel' ? rivalBench > 0 : !knockedOut;
  if (level === 0 || !hasTarget) return 0;
  return level >= SURE_EFFECT_LEVEL ? 1 : 0.5;
}

export function potionAmount(rules: ColosseumRules, creature: Creature): number {
  return Math.min(rules.potionHeals, creature.damage);
}
