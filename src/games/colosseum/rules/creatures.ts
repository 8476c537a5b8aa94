import {
  ACE,
  isJoker,
  JACK,
  KING,
  QUEEN,
  rankOf,
  suitIndexOf,
  suitOf,
  SUITS,
  type Card,
  type Suit,
} from '../../../engine/playing-cards.ts';
import { starGift } from './head-starts.ts';
import type { ColosseumRules } from './options.ts';
import type { Status } from './types.ts';

export type Effect = Status | 'pummel';

export interface CreatureType {
  readonly name: string;
  readonly weakTo: Suit;
  readonly resists: Suit;
  /** What its attacks also do once it has evolved, unless an invention has taken its place. */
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

export const EFFECT_ICONS: Readonly<Record<Effect, string>> = {
  confused: 'knocked-out-stars',
  poisoned: 'poison-bottle',
  paralysed: 'electric',
  pummel: 'punch-blast',
};

/** From this level an effect needs no coin. */
const SURE_EFFECT_LEVEL = 2;

/** What inventions make of a creature, beside its HP and its costs. */
export interface Traits {
  /** Added to its attacks, and to attacks on it. Either may be below 0. */
  readonly damage: number;
  readonly damageTaken: number;
  readonly cannotAttack: boolean;
  readonly cannotRetreat: boolean;
  readonly takesAnyEnergy: boolean;
}

const NO_TRAITS: Traits = {
  damage: 0,
  damageTaken: 0,
  cannotAttack: false,
  cannotRetreat: false,
  takesAnyEnergy: false,
};

/** Its lists are replaced and never changed, so that a copy of the creature can share them. */
export interface Creature {
  readonly suit: Suit;
  readonly type: CreatureType;
  /** Its bottom card, by which inventions know it. */
  readonly base: Card;
  /** Its owner's, which count in its figures. */
  readonly stars: number;
  /** Bottom to top. */
  cards: readonly Card[];
  top: Card;
  hp: number;
  power: number;
  attackCost: number;
  retreatCost: number;
  traits: Traits;
  damage: number;
  /** Oldest to newest. */
  energy: readonly Card[];
  defenders: readonly Card[];
  /** What its Defenders take off an attack. */
  shield: number;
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

/** A basic's figures for an owner with this many stars. */
export function starredFigures(rules: ColosseumRules, basic: Card, stars: number): Figures {
  const printed = basicFigures(rules, rankOf(basic));
  if (stars === 0) return printed;
  const suit = suitOf(basic);
  return {
    hp: printed.hp + starGift(stars, suit, 'hp'),
    power: printed.power + starGift(stars, suit, 'damage'),
    attackCost: Math.max(1, printed.attackCost - starGift(stars, suit, 'energy')),
  };
}

export function isBasic(card: Card): boolean {
  return rankOf(card) >= JACK && rankOf(card) <= ACE;
}

export const NO_CARDS: readonly Card[] = [];

export function createCreature(rules: ColosseumRules, basic: Card, stars: number): Creature {
  const figures = starredFigures(rules, basic, stars);
  const { hp, power, attackCost } = figures;
  const suit = suitOf(basic);
  return {
    suit,
    type: TYPES[suit],
    base: basic,
    stars,
    cards: [basic],
    top: basic,
    hp,
    power,
    attackCost,
    retreatCost: retreatCostOf(figures),
    traits: NO_TRAITS,
    damage: 0,
    energy: NO_CARDS,
    defenders: NO_CARDS,
    shield: 0,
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

/** As printed. A creature in play has its own `retreatCost`. */
export function retreatCostOf(figures: Figures): number {
  return figures.attackCost - 1;
}

export function hpLeftOf(creature: { readonly hp: number; readonly damage: number }): number {
  return Math.max(0, creature.hp - creature.damage);
}

/** Its damage figure, with what inventions add to its attacks. */
export function powerOf(creature: { readonly power: number; readonly traits?: Traits }): number {
  return Math.max(0, creature.power + (creature.traits?.damage ?? 0));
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
  return suitIndexOf(card) === suitIndexOf(creature.base);
}

/** Whether a card may lie on top of a creature, leaving aside when. */
export function evolvesInto(rules: ColosseumRules, creature: Creature, card: Card): boolean {
  if (!isJoker(card)) return card === creature.top + SUITS.length;
  return !isJoker(creature.top) && levelOf(creature) >= rules.jokerLevel;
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
  /** What inventions add or take away, if anything. */
  readonly inventions?: number;
  /** Never below 0. */
  readonly total: number;
}

/** `plusPower` is what this turn's Trainers add. */
export function damageSum(
  rules: ColosseumRules,
  attacker: Creature,
  target: Creature,
  plusPower: number,
): DamageSum {
  const { power, suit } = attacker;
  const weakness = target.type.weakTo === suit ? rules.weakness : 0;
  const resistance = target.type.resists === suit ? rules.resistance : 0;
  const defender = target.shield;
  const inventions = attacker.traits.damage + target.traits.damageTaken;
  const total = Math.max(0, power + weakness - resistance + plusPower - defender + inventions);
  const sum = { power, weakness, resistance, plusPower, defender, total };
  return inventions === 0 ? sum : { ...sum, inventions };
}

/** The chance that an attack's effect follows, where it has something to hit. */
export function effectOdds(attacker: Creature): number {
  const level = levelOf(attacker);
  if (level === 0) return 0;
  return level >= SURE_EFFECT_LEVEL ? 1 : 0.5;
}
