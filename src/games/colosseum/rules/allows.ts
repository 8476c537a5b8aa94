// Holds one move to the conditions that the legal moves are listed by.

import type { Move } from '../../../engine/game.ts';
import { type Card } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import { NONE } from '../../../kit/move-codec.ts';
import type { Verdict, Why } from '../../../kit/why.ts';
import * as conditions from './conditions.ts';
import { legalMoves } from './legal.ts';
import { cardIn, targetIn, verbIn, type Verb } from './moves.ts';
import { allowsTrainer } from './playing.ts';
import { activeOf, findCreature, sideOf, type Side, type State } from './state.ts';
import { isNumberCard } from './trainers.ts';

const { notYours, the } = conditions;

const OUT_OF_PLACE: Partial<Record<Verb, string>> = {
  active: 'Set-up is over. To change your active creature, retreat or play a Transfer.',
  ready: 'Set-up is over. Attack, or end your turn.',
  take: "You take a card from your rival's hand only after playing Evil Bill.",
  pummel: 'Pummel comes only after an attack by an evolved Clubs creature.',
  promote: 'You promote only after your active creature is knocked out.',
  discard: 'You discard only at the end of your turn, when you are over the hand limit.',
};

export function allows(state: State, move: Move, why: Why): Verdict {
  const own = sideOf(state, state.turn);
  const verb = verbIn(move);
  const [card, target] = [cardIn(move), targetIn(move)];
  const isListed = legalMoves(state).includes(move);

  switch (state.phase) {
    case 'setup':
      return allowsInSetup(state, own, verb, card, why);
    case 'main':
      if (OUT_OF_PLACE[verb]) return why(OUT_OF_PLACE[verb]);
      return holds(own, card, why) && allowsInTurn(state, own, move, why);
    case 'take':
      if (verb !== 'take') return why("First take a card from your rival's hand.");
      return isListed || why(`${the(card)} is not in your rival's hand.`);
    case 'pummel':
      if (verb !== 'pummel') return why('First pick the benched creature to pummel.');
      return isListed || why(`${the(target)} is not on your rival's bench.`);
    case 'promote':
      if (verb !== 'promote') return why('First promote a creature from your bench.');
      return isListed || why(`${the(target)} is not on your bench.`);
    case 'discard': {
      if (verb === 'discard') return holds(own, card, why);
      const limit = count(state.rules.handLimit, 'card');
      return why(`First discard down to ${limit}: you have ${own.hand.length}.`);
    }
    case 'over':
      return why('The game is over.');
  }
}

function holds({ hand }: Side, card: Card, why: Why): Verdict {
  return card === NONE || hand.includes(card) || why(`${the(card)} is not in your hand.`);
}

function allowsInSetup(state: State, own: Side, verb: Verb, card: Card, why: Why): Verdict {
  if (!own.active && verb !== 'active') return why('First lay your active creature.');
  if (own.active && verb === 'active') return why('You have already laid your active creature.');
  if (verb === 'ready') return true;
  if (verb !== 'active' && verb !== 'bench') {
    return why('The game has not begun: bench more creatures, or say that you are ready.');
  }
  return holds(own, card, why) && conditions.mayLay(state, own, card, why);
}

function allowsInTurn(state: State, own: Side, move: Move, why: Why): Verdict {
  const [card, target] = [cardIn(move), targetIn(move)];
  const active = activeOf(state, state.turn);
  const creature = findCreature(own, target);
  const notNumbered = (use: string): string =>
    `${the(card)} is not ${use}: only the 2s to 10s are.`;

  switch (verbIn(move)) {
    case 'bench':
      return conditions.mayLay(state, own, card, why);
    case 'energy':
      if (!isNumberCard(card)) return why(notNumbered('energy'));
      if (!creature) return why(notYours(target));
      return conditions.mayAttachEnergy(state, why) && conditions.takesEnergy(creature, card, why);
    case 'evolve':
      return creature ? conditions.mayEvolve(state, creature, card, why) : why(notYours(target));
    case 'play':
      if (!isNumberCard(card)) return why(notNumbered('a Trainer'));
      return conditions.mayPlayTrainer(state, why) && allowsTrainer(state, card, target, why);
    case 'retreat':
      if (!creature || creature === active) return why(`${the(target)} is not on your bench.`);
      return conditions.mayRetreat(state, active, why);
    case 'attack':
      return conditions.canAttack(state, active, why);
    default:
      return true;
  }
}
