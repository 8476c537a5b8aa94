// What each move asks for, with the sentence for a player who breaks it.

import { ACE, cardName, isJoker, rankOf, SUITS } from '../../../engine/playing-cards.ts';
import type { Card } from '../../../engine/playing-cards.ts';
import { capitalised, count } from '../../../engine/words.ts';
import type { Verdict, Why } from '../../../kit/why.ts';
import {
  evolvesInto,
  hasStatus,
  isBasic,
  levelOf,
  retreatCostOf,
  sharesSuit,
} from './creatures.ts';
import type { Creature } from './creatures.ts';
import { creaturesOf, ENERGY_STAGE, RETREAT_STAGE, TRAINER_STAGE } from './state.ts';
import type { Side, State } from './state.ts';
import { ENERGY_REMOVAL, EVIL_BILL, HEAL, POTION, TRANSFER } from './trainers.ts';

const FIRST_EVOLVING_TURN = 3;
const STRICT_ORDER = 'A turn goes energy, Trainers, retreat, evolve, so it is too late to';

/** "The Queen of Hearts", or "That Joker", as there are two. */
export function the(card: Card): string {
  return isJoker(card) ? 'That Joker' : `The ${cardName(card)}`;
}

/** Under strict order, a step is closed once a later one has begun. */
function isOpen(state: State, stage: number): boolean {
  return !state.rules.strictOrder || state.stage <= stage;
}

/** As the active creature if there is none yet, and otherwise on the bench. */
export function mayLay({ rules }: State, own: Side, card: Card, why?: Why): Verdict {
  if (!isBasic(card)) {
    return why?.(`${the(card)} is not a basic creature: a Jack, Queen, King or Ace.`);
  }
  if (!own.active || own.bench.length < rules.benchSize) return true;
  return why?.(`Your bench is full: it holds ${count(rules.benchSize, 'creature')}.`);
}

export function mayAttachEnergy(state: State, why?: Why): Verdict {
  if (state.attachedEnergy) return why?.('You may attach only one energy a turn.');
  return isOpen(state, ENERGY_STAGE) || why?.(`${STRICT_ORDER} attach energy.`);
}

export function takesEnergy(creature: Creature, card: Card, why?: Why): Verdict {
  if (sharesSuit(creature, card)) return true;
  return why?.(`${the(creature.top)} takes only ${capitalised(creature.suit)} as energy.`);
}

export function mayEvolve(state: State, creature: Creature, card: Card, why?: Why): Verdict {
  if (!evolvesInto(state.rules, creature, card)) return why?.(howItEvolves(state, creature, card));
  if (state.turnNumber < FIRST_EVOLVING_TURN) {
    return why?.('Nothing may evolve in the first two turns.');
  }
  if (!creature.fresh) return true;
  const wait = 'must wait for your next one to evolve';
  return why?.(`${the(creature.top)} arrived in this turn, and ${wait}.`);
}

function howItEvolves({ rules }: State, creature: Creature, offered: Card): string {
  const { top } = creature;
  if (isJoker(top)) return 'Nothing goes on top of a Joker.';
  if (isJoker(offered)) {
    const level = `${rules.jokerLevel} or more, and this one is level ${levelOf(creature)}`;
    return `A Joker goes on a creature of level ${level}.`;
  }
  if (rankOf(top) === ACE) return 'Only a Joker goes on top of an Ace.';
  return `${the(top)} evolves only into the ${cardName(top + SUITS.length)}.`;
}

export function mayPlayTrainer(state: State, why?: Why): Verdict {
  const { trainersPerTurn } = state.rules;
  if (trainersPerTurn === 0) return why?.('These rules allow no Trainers.');
  if (state.trainersPlayed >= trainersPerTurn) {
    return why?.(`You may play only ${count(trainersPerTurn, 'Trainer')} a turn.`);
  }
  return isOpen(state, TRAINER_STAGE) || why?.(`${STRICT_ORDER} play a Trainer.`);
}

/** For a Trainer that names no creature. */
export function hasEffect(rank: number, { active }: Side, rival: Side, why?: Why): Verdict {
  if (rank === EVIL_BILL && rival.hand.length === 0) {
    return why?.("Your rival's hand is empty, so Evil Bill has nothing to take.");
  }
  if (rank !== HEAL || !active || hasStatus(active)) return true;
  return why?.(`${the(active.top)} has no status for Heal to clear.`);
}

/** The creatures that a Trainer may name, if it names one. */
export function targetsOf(rank: number, own: Side, rival: Side): readonly Creature[] | null {
  if (rank === POTION) return creaturesOf(own);
  if (rank === ENERGY_REMOVAL) return creaturesOf(rival);
  return rank === TRANSFER ? [...own.bench, ...rival.bench] : null;
}

export function hasEffectOn(rank: number, { top, damage, energy }: Creature, why?: Why): Verdict {
  if (rank === POTION) return damage > 0 || why?.(`${the(top)} has no damage to heal.`);
  if (rank === TRANSFER) return true;
  return energy.length > 0 || why?.(`${the(top)} has no energy to remove.`);
}

export function mayRetreat(state: State, active: Creature, why?: Why): Verdict {
  if (state.retreated) return why?.('You may try only one retreat a turn.');
  if (!isOpen(state, RETREAT_STAGE)) return why?.(`${STRICT_ORDER} retreat.`);
  return canAfford(active, 'retreat', retreatCostOf(active), why);
}

export function canAttack(active: Creature, why?: Why): Verdict {
  return canAfford(active, 'attack', active.attackCost, why);
}

function canAfford(active: Creature, action: string, cost: number, why?: Why): Verdict {
  const { top, hindrance, energy } = active;
  if (hindrance === 'paralysed') {
    return why?.(`${the(top)} is paralysed, and cannot ${action} this turn.`);
  }
  if (energy.length >= cost) return true;
  return why?.(`${the(top)} needs ${cost} energy to ${action} and has ${energy.length}.`);
}
