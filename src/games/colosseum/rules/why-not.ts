import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import {
  ACE,
  cardName,
  codeOf,
  isJoker,
  rankOf,
  SUITS,
  type Card,
} from '../../../engine/playing-cards.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { evolvesInto, isBasic, levelOf, retreatCostOf, type Creature } from './creatures.ts';
import { FIRST_EVOLVING_TURN, isOpen } from './legal.ts';
import { cardIn, NONE, targetIn, verbIn, type Verb } from './moves.ts';
import {
  activeOf,
  ENERGY_STAGE,
  findCreature,
  RETREAT_STAGE,
  rivalOf,
  sideOf,
  toMove,
  TRAINER_STAGE,
  type Side,
  type State,
} from './state.ts';
import {
  ENERGY_REMOVAL,
  EVIL_BILL,
  isNumberCard,
  POTION,
  trainerOf,
  TRANSFER,
} from './trainers.ts';

const OUT_OF_PLACE: Partial<Record<Verb, string>> = {
  active: 'Set-up is over. To change your active creature, retreat or play a Transfer.',
  ready: 'Set-up is over. Attack, or end your turn.',
  take: "You take a card from your rival's hand only after playing Evil Bill.",
  pummel: 'Pummel comes only after an attack by an evolved Clubs creature.',
  promote: 'You promote only after your active creature is knocked out.',
  discard: 'You discard only at the end of your turn, when you are over the hand limit.',
};

const STRICT_ORDER = 'A turn goes energy, Trainers, retreat, evolve, so it is too late to';

export function whyNot(state: State, move: Move): string {
  const seat = toMove(state);
  if (seat === null) return 'The game is over.';
  const own = sideOf(state, seat);
  const verb = verbIn(move);
  const card = cardIn(move);
  const target = targetIn(move);

  switch (state.phase) {
    case 'setup':
      return whyNotInSetup(state, own, verb, card);
    case 'take':
      if (verb === 'take') return `${the(card)} is not in your rival's hand.`;
      return "First take a card from your rival's hand.";
    case 'pummel':
      if (verb === 'pummel') return `${the(target)} is not on your rival's bench.`;
      return 'First pick the benched creature to pummel.';
    case 'promote':
      if (verb === 'promote') return notOnBench(target);
      return 'First promote a creature from your bench.';
    case 'discard':
      if (verb === 'discard') return notInHand(card);
      return `First discard down to ${count(state.rules.handLimit, 'card')}: you have ${own.hand.length}.`;
    default:
      return OUT_OF_PLACE[verb] ?? whyNotInTurn(state, own, verb, card, target);
  }
}

/** "The Queen of Hearts", or "That Joker", as there are two. */
function the(card: Card): string {
  return isJoker(card) ? 'That Joker' : `The ${cardName(card)}`;
}

function notInHand(card: Card): string {
  return `${the(card)} is not in your hand.`;
}

function notOnBench(card: Card): string {
  return `${the(card)} is not on your bench.`;
}

function notYours(card: Card): string {
  return `${the(card)} is not one of your creatures. A creature is named by its top card.`;
}

function whyNotInSetup(state: State, own: Side, verb: Verb, card: Card): string {
  if (!own.active && verb !== 'active') return 'First lay your active creature.';
  if (own.active && verb === 'active') return 'You have already laid your active creature.';
  if (verb !== 'active' && verb !== 'bench') {
    return 'The game has not begun: bench more creatures, or say that you are ready.';
  }
  return own.hand.includes(card) ? whyNotLay(state, card) : notInHand(card);
}

function whyNotLay(state: State, card: Card): string {
  if (!isBasic(card)) return `${the(card)} is not a basic creature: a Jack, Queen, King or Ace.`;
  return `Your bench is full: it holds ${count(state.rules.benchSize, 'creature')}.`;
}

function whyNotInTurn(state: State, own: Side, verb: Verb, card: Card, target: Card): string {
  if (card !== NONE && !own.hand.includes(card)) return notInHand(card);
  const active = activeOf(state, state.turn);

  switch (verb) {
    case 'bench':
      return whyNotLay(state, card);
    case 'energy':
      return whyNotEnergy(state, own, card, target);
    case 'evolve':
      return whyNotEvolve(state, own, card, target);
    case 'play':
      return whyNotPlay(state, own, card, target);
    case 'retreat':
      if (!own.bench.some(({ top }) => top === target)) return notOnBench(target);
      if (state.retreated) return 'You may try only one retreat a turn.';
      if (!isOpen(state, RETREAT_STAGE)) return `${STRICT_ORDER} retreat.`;
      return whyStuck(active, 'retreat', retreatCostOf(active));
    default:
      return whyStuck(active, 'attack', active.attackCost);
  }
}

function whyStuck(active: Creature, action: string, cost: number): string {
  if (active.hindrance === 'paralysed') {
    return `${the(active.top)} is paralysed, and cannot ${action} this turn.`;
  }
  return `${the(active.top)} needs ${cost} energy to ${action} and has ${active.energy.length}.`;
}

function whyNotEnergy(state: State, own: Side, card: Card, target: Card): string {
  if (!isNumberCard(card)) return `${the(card)} is not energy: only the 2s to 10s are.`;
  const creature = findCreature(own, target);
  if (!creature) return notYours(target);
  if (state.attachedEnergy) return 'You may attach only one energy a turn.';
  if (!isOpen(state, ENERGY_STAGE)) return `${STRICT_ORDER} attach energy.`;
  return `${the(target)} takes only ${capitalised(creature.suit)} as energy.`;
}

function whyNotEvolve(state: State, own: Side, card: Card, target: Card): string {
  const creature = findCreature(own, target);
  if (!creature) return notYours(target);

  if (evolvesInto(state.rules, creature, card)) {
    if (state.turnNumber < FIRST_EVOLVING_TURN) return 'Nothing may evolve in the first two turns.';
    return `${the(target)} arrived in this turn, and must wait for your next one to evolve.`;
  }
  if (isJoker(target)) return 'Nothing goes on top of a Joker.';
  if (isJoker(card)) {
    const level = `${state.rules.jokerLevel} or more, and this one is level ${levelOf(creature)}`;
    return `A Joker goes on a creature of level ${level}.`;
  }
  if (rankOf(target) === ACE) return 'Only a Joker goes on top of an Ace.';
  return `${the(target)} evolves only into the ${cardName(target + SUITS.length)}.`;
}

function whyNotPlay(state: State, own: Side, card: Card, target: Card): string {
  if (!isNumberCard(card)) return `${the(card)} is not a Trainer: only the 2s to 10s are.`;
  const { trainersPerTurn } = state.rules;
  if (trainersPerTurn === 0) return 'These rules allow no Trainers.';
  if (state.trainersPlayed >= trainersPerTurn) {
    return `You may play only ${count(trainersPerTurn, 'Trainer')} a turn.`;
  }
  if (!isOpen(state, TRAINER_STAGE)) return `${STRICT_ORDER} play a Trainer.`;

  const { name, rank, targeted } = trainerOf(card);
  const usage = `play ${codeOf(card)}`;
  if (targeted && target === NONE) return `${name} needs a target: ${usage} <creature>.`;
  if (!targeted && target !== NONE) return `${name} takes no target: write just ${usage}.`;

  switch (rank) {
    case EVIL_BILL:
      return "Your rival's hand is empty, so Evil Bill has nothing to take.";
    case POTION:
      return findCreature(own, target) ? `${the(target)} has no damage to heal.` : notYours(target);
    case TRANSFER:
      return `${the(target)} is not on either bench.`;
    case ENERGY_REMOVAL:
      return findCreature(sideOf(state, rivalOf(state.turn)), target)
        ? `${the(target)} has no energy to remove.`
        : `${the(target)} is not one of your rival's creatures.`;
    default:
      return `${the(must(own.active).top)} has no status for Heal to clear.`;
  }
}
