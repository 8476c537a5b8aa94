import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { codeOf, rankOf, type Card } from '../../../engine/playing-cards.ts';
import { NONE } from '../../../kit/move-codec.ts';
import { attack, pummel, winsCoin } from './attack.ts';
import {
  addLevel,
  createCreature,
  hasStatus,
  hpLeftOf,
  levelOf,
  potionAmount,
  retreatCostOf,
  statusesOf,
  type Creature,
} from './creatures.ts';
import type { CureCause, EventOf, Teller } from './events.ts';
import { cardIn, targetIn, verbIn } from './moves.ts';
import { discardEnergy, discardFromHand, draw, takeFromHand } from './piles.ts';
import { layFaceDown, sayReady } from './setup.ts';
import {
  activeOf,
  EVOLVE_STAGE,
  findCreature,
  RETREAT_STAGE,
  rivalOf,
  sideOf,
  toMove,
  TRAINER_STAGE,
  type State,
} from './state.ts';
import {
  BILL,
  DEFENDER,
  ENERGY_REMOVAL,
  EVIL_BILL,
  HEAL,
  POTION,
  PROFESSOR_OAK,
  trainerOf,
  TRANSFER,
} from './trainers.ts';
import { closeTurn } from './turn.ts';

export function apply(state: State, move: Move, chance: Chance, story?: Teller): void {
  const card = cardIn(move);
  const target = targetIn(move);

  switch (verbIn(move)) {
    case 'active':
      return layFaceDown(state, card, story);
    case 'bench':
      return state.phase === 'setup' ? layFaceDown(state, card, story) : bench(state, card, story);
    case 'ready':
      return sayReady(state, chance, story);
    case 'energy':
      return attachEnergy(state, card, target, story);
    case 'evolve':
      return evolve(state, card, target, story);
    case 'play':
      return playTrainer(state, card, target, chance, story);
    case 'retreat':
      return retreat(state, target, chance, story);
    case 'attack':
      return attack(state, chance, story);
    case 'end':
      story?.tell({ type: 'end', seat: state.turn });
      return closeTurn(state, chance, story);
    case 'take':
      state.phase = 'main';
      return discardFromHand(state, rivalOf(state.turn), [card], 'evil-bill', story);
    case 'pummel':
      return pummel(state, target, chance, story);
    case 'promote':
      promote(state, target, story);
      return closeTurn(state, chance, story);
    case 'discard':
      discardFromHand(state, state.turn, [card], 'hand-limit', story);
      return closeTurn(state, chance, story);
  }
}

function creatureAt(state: State, seat: Seat, top: Card): Creature {
  return must(findCreature(sideOf(state, seat), top));
}

function reachStage(state: State, stage: number): void {
  state.stage = Math.max(state.stage, stage);
}

function bench(state: State, card: Card, story: Teller): void {
  const side = sideOf(state, state.turn);
  const creature = createCreature(state.rules, card);
  creature.fresh = true;
  takeFromHand(side, card);
  side.bench.push(creature);
  story?.tell({ type: 'bench', seat: state.turn, card: codeOf(card) });
}

function attachEnergy(state: State, card: Card, top: Card, story: Teller): void {
  const seat = state.turn;
  const creature = creatureAt(state, seat, top);
  takeFromHand(sideOf(state, seat), card);
  creature.energy = [...creature.energy, card];
  state.attachedEnergy = true;
  story?.tell({
    type: 'energy',
    seat,
    card: codeOf(card),
    creature: codeOf(top),
    total: creature.energy.length,
  });
}

function evolve(state: State, card: Card, top: Card, story: Teller): void {
  const seat = state.turn;
  const creature = creatureAt(state, seat, top);
  takeFromHand(sideOf(state, seat), card);
  addLevel(state.rules, creature, card);
  creature.fresh = true;
  reachStage(state, EVOLVE_STAGE);
  story?.tell({
    type: 'evolve',
    seat,
    card: codeOf(card),
    from: codeOf(top),
    level: levelOf(creature),
    hp: creature.hp,
    power: creature.power,
  });
  cure(seat, creature, 'evolve', story);
}

function cure(seat: Seat, creature: Creature, cause: CureCause, story: Teller): void {
  if (!hasStatus(creature)) return;
  story?.tell({
    type: 'cure',
    seat,
    creature: codeOf(creature.top),
    status: statusesOf(creature),
    cause,
  });
  creature.poisoned = false;
  creature.hindrance = null;
}

function retreat(state: State, top: Card, chance: Chance, story: Teller): void {
  const seat = state.turn;
  const active = activeOf(state, seat);
  state.retreated = true;
  reachStage(state, RETREAT_STAGE);
  if (active.hindrance === 'confused' && !winsCoin(state, 'retreat', chance, story)) return;

  discardEnergy(state, seat, active, retreatCostOf(active), 'retreat', story);
  swap(state, seat, top, 'retreat', story);
}

function swap(
  state: State,
  seat: Seat,
  top: Card,
  cause: EventOf<'swap'>['cause'],
  story: Teller,
): void {
  const side = sideOf(state, seat);
  const leaving = activeOf(state, seat);
  side.active = creatureAt(state, seat, top);
  side.bench[side.bench.indexOf(side.active)] = leaving;
  story?.tell({ type: 'swap', seat, active: codeOf(top), benched: codeOf(leaving.top), cause });
  cure(seat, leaving, 'swap', story);
}

function promote(state: State, top: Card, story: Teller): void {
  const seat = must(toMove(state));
  const side = sideOf(state, seat);
  side.active = creatureAt(state, seat, top);
  side.bench = side.bench.filter((creature) => creature !== side.active);
  story?.tell({ type: 'promote', seat, creature: codeOf(top) });
}

function playTrainer(state: State, card: Card, target: Card, chance: Chance, story: Teller): void {
  const { rules, turn: seat } = state;
  const rival = rivalOf(seat);
  const side = sideOf(state, seat);
  const active = activeOf(state, seat);

  takeFromHand(side, card);
  if (rankOf(card) === DEFENDER) active.defenders = [...active.defenders, card];
  else state.table.push(card);
  state.trainersPlayed++;
  reachStage(state, TRAINER_STAGE);
  story?.tell({
    type: 'trainer',
    seat,
    card: codeOf(card),
    trainer: trainerOf(card).id,
    target: target === NONE ? null : codeOf(target),
  });

  // A Defender or a PlusPower works just by lying where it now is.
  switch (rankOf(card)) {
    case BILL:
      return draw(state, seat, rules.billDraws, 'bill', chance, story);
    case EVIL_BILL:
      return lookAtHand(state, story);
    case POTION:
      return givePotion(state, creatureAt(state, seat, target), story);
    case TRANSFER:
      return swap(state, findCreature(side, target) ? seat : rival, target, 'transfer', story);
    case ENERGY_REMOVAL:
      return discardEnergy(
        state,
        rival,
        creatureAt(state, rival, target),
        1,
        'energy-removal',
        story,
      );
    case PROFESSOR_OAK:
      discardFromHand(state, seat, side.hand.slice(), 'professor-oak', story);
      return draw(state, seat, rules.oakDraws, 'professor-oak', chance, story);
    case HEAL:
      return cure(seat, active, 'heal', story);
  }
}

function lookAtHand(state: State, story: Teller): void {
  const seat = state.turn;
  const rival = sideOf(state, rivalOf(seat));
  rival.known = rival.hand.slice();
  state.phase = 'take';
  story?.confide(
    seat,
    { type: 'look', seat, cards: rival.hand.map(codeOf) },
    { type: 'look', seat, cards: null },
  );
}

function givePotion(state: State, creature: Creature, story: Teller): void {
  const amount = potionAmount(state.rules, creature);
  creature.damage -= amount;
  story?.tell({
    type: 'potion',
    seat: state.turn,
    creature: codeOf(creature.top),
    amount,
    hpLeft: hpLeftOf(creature),
  });
}
