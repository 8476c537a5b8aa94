import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { codeOf, type Card } from '../../../engine/playing-cards.ts';
import { attack, winsCoin } from './attack.ts';
import { attachEnergy, bench, cure, hurt, swap } from './changes.ts';
import { addLevel, levelOf, type Creature } from './creatures.ts';
import type { Source, Teller } from './events.ts';
import { befall } from './moments.ts';
import { cardIn, READY, targetIn, verbIn } from './moves.ts';
import { discardEnergy, discardFromHand, takeFromHand } from './piles.ts';
import { playTrainer } from './playing.ts';
import { layFaceDown, sayReady } from './setup.ts';
import {
  activeOf,
  creatureNamed,
  EVOLVE_STAGE,
  ownerOf,
  reachStage,
  RETREAT_STAGE,
  rivalOf,
  sideOf,
  type State,
} from './state.ts';
import { hpOf } from './traits.ts';
import { goOn } from './turn.ts';
import type { Asking } from './types.ts';

export function apply(state: State, move: Move, chance: Chance, story?: Teller): void {
  if (state.phase === 'setup') {
    if (move === READY) sayReady(state, chance, story);
    else layFaceDown(state, cardIn(move), story);
    return;
  }
  // Whatever was asked has been answered, and `goOn` finds the next question.
  state.phase = 'main';
  make(state, move, chance, story);
  goOn(state, chance, story);
}

function make(state: State, move: Move, chance: Chance, story: Teller): void {
  const seat = state.turn;
  const card = cardIn(move);
  const top = targetIn(move);

  switch (verbIn(move)) {
    case 'bench':
      takeFromHand(sideOf(state, seat), card);
      return bench(state, seat, card, chance, story);
    case 'energy':
      takeFromHand(sideOf(state, seat), card);
      state.attachedEnergy = true;
      return attachEnergy(state, named(state, top), card, chance, story);
    case 'evolve':
      return evolve(state, named(state, top), card, chance, story);
    case 'play':
      return playTrainer(state, card, top, chance, story);
    case 'retreat':
      return retreat(state, named(state, top), chance, story);
    case 'attack':
      state.isEnding = true;
      return attack(state, chance, story);
    case 'end':
      state.isEnding = true;
      return story?.tell({ type: 'end', seat });
    case 'take': {
      const asked = answered(state);
      return discardFromHand(
        state,
        rivalOf(asked.seat),
        [card],
        askerOf(asked, 'evil-bill'),
        story,
      );
    }
    case 'pummel': {
      const asked = answered(state);
      return hurt(state, named(state, top), asked.amount, askerOf(asked, 'pummel'), story);
    }
    case 'promote':
      return promote(state, named(state, top), chance, story);
    case 'discard':
      return discardFromHand(state, seat, [card], 'hand-limit', story);
  }
}

function named(state: State, top: Card): Creature {
  return must(creatureNamed(state, top));
}

function answered(state: State): Asking {
  const asking = must(state.asking);
  state.asking = null;
  return asking;
}

function askerOf<Own extends string>({ by }: Asking, own: Own): Source<Own> {
  return by === null ? own : { by };
}

function evolve(state: State, creature: Creature, card: Card, chance: Chance, story: Teller): void {
  const seat = state.turn;
  const from = creature.top;
  takeFromHand(sideOf(state, seat), card);
  addLevel(state.rules, creature, card);
  creature.fresh = true;
  state.refreshedFor = null;
  reachStage(state, EVOLVE_STAGE);
  story?.tell({
    type: 'evolve',
    seat,
    card: codeOf(card),
    from: codeOf(from),
    level: levelOf(creature),
    hp: hpOf(state, creature),
    power: creature.power,
  });
  cure(state, creature, 'evolve', story);
  befall(state, 'evolves', creature, chance, story);
}

function retreat(state: State, coming: Creature, chance: Chance, story: Teller): void {
  const seat = state.turn;
  const active = activeOf(state, seat);
  state.retreated = true;
  reachStage(state, RETREAT_STAGE);
  if (active.hindrance === 'confused' && !winsCoin(state, 'retreat', chance, story)) return;

  discardEnergy(state, seat, active, active.retreatCost, 'retreat', story);
  swap(state, coming, 'retreat', chance, story);
}

function promote(state: State, creature: Creature, chance: Chance, story: Teller): void {
  const seat = ownerOf(state, creature.base);
  const side = sideOf(state, seat);
  side.active = creature;
  side.bench = side.bench.filter((other) => other !== creature);
  state.refreshedFor = null;
  story?.tell({ type: 'promote', seat, creature: codeOf(creature.top) });
  befall(state, 'steps-in', creature, chance, story);
}
