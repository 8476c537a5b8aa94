// What each move asks for, with the sentence for a player who breaks it.

import { must } from '../../../engine/errors.ts';
import { ACE, cardName, isJoker, rankOf, SUITS } from '../../../engine/playing-cards.ts';
import type { Card } from '../../../engine/playing-cards.ts';
import { capitalised, count, printable } from '../../../engine/words.ts';
import type { Thing } from '../../../inventions/scene.ts';
import { giverOf, hasAbility } from '../../../inventions/traits.ts';
import type { Verdict, Why } from '../../../kit/why.ts';
import { evolvesInto, isBasic, levelOf, sharesSuit } from './creatures.ts';
import type { Creature } from './creatures.ts';
import { ENERGY_STAGE, RETREAT_STAGE, TRAINER_STAGE } from './state.ts';
import type { Side, State } from './state.ts';

const FIRST_EVOLVING_TURN = 3;
const STRICT_ORDER = 'A turn goes energy, Trainers, retreat, evolve, so it is too late to';

/** "The Queen of Hearts", or "That Joker", as there are two. */
export function the(card: Card): string {
  return isJoker(card) ? 'That Joker' : `The ${cardName(card)}`;
}

export function notYours(card: Card): string {
  return `${the(card)} is not one of your creatures. A creature is named by its top card.`;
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
  if (sharesSuit(creature, card) || creature.traits.takesAnyEnergy) return true;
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
  if (!state.invented.compiled.isPlain && hasAbility(state, 'no-trainers', state.turn)) {
    return why?.(`${barrer(state, 'no-trainers', state.turn)} keeps you from playing Trainers.`);
  }
  return isOpen(state, TRAINER_STAGE) || why?.(`${STRICT_ORDER} play a Trainer.`);
}

export function mayRetreat(state: State, active: Creature, why?: Why): Verdict {
  if (state.retreated) return why?.('You may try only one retreat a turn.');
  if (!isOpen(state, RETREAT_STAGE)) return why?.(`${STRICT_ORDER} retreat.`);
  if (active.traits.cannotRetreat) return why?.(barred(state, active, 'retreat'));
  return canAfford(active, 'retreat', active.retreatCost, why);
}

export function canAttack(state: State, active: Creature, why?: Why): Verdict {
  if (active.traits.cannotAttack) return why?.(barred(state, active, 'attack'));
  return canAfford(active, 'attack', active.attackCost, why);
}

function barrer(state: State, ability: string, thing: Thing): string {
  return printable(must(giverOf(state, ability, thing)).name);
}

function barred(state: State, { base, top }: Creature, action: 'attack' | 'retreat'): string {
  return `${barrer(state, `cannot-${action}`, base)} keeps the ${cardName(top)} from ${action}ing.`;
}

function canAfford(active: Creature, action: string, cost: number, why?: Why): Verdict {
  const { top, hindrance, energy } = active;
  if (hindrance === 'paralysed') {
    return why?.(`${the(top)} is paralysed, and cannot ${action} this turn.`);
  }
  if (energy.length >= cost) return true;
  return why?.(`${the(top)} needs ${cost} energy to ${action} and has ${energy.length}.`);
}
