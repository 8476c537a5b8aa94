import { exp } from '../../../bots/arithmetic.ts';
import type { Seat } from '../../../engine/game.ts';
import { hasStatus, isBasic, levelOf } from '../rules/creatures.ts';
import { rivalOf, sideOf, type State } from '../rules/state.ts';
import { countRank, PROFESSOR_OAK } from '../rules/trainers.ts';
import { DECISIVE, meansOf, strikeValue } from './duel.ts';
import { cardWorth, holdingOf, missingEnergy } from './worth.ts';

/** The log-odds of winning that each feature of a side brings, fitted on self-play. */
const LOG_ODDS = {
  // The prizes still to take, and one over that number.
  prizes: -0.07,
  nearness: 1.5,

  // Its creatures. A ready one has all its energy, and a nearly ready one lacks just one.
  alone: -0.16,
  levels: 0.35,
  energy: 0.12,
  readyPower: 0.019,
  nearlyReadyPower: 0.01,
  damage: -0.0078,
  activeLacks: -0.065,
  status: -0.15,

  // Its hand, in which Professor Oak is worth most to the seat that can play him first.
  hand: 0.0074,
  oaks: -0.44,
  oakFirst: 0.46,

  // Its next attack, if that comes before the rival's and if it comes after.
  strike: 0.0073,
  threat: 0.0029,
  finisher: 4.3,
  finishingThreat: 0.65,
};

type Features = Readonly<Record<keyof typeof LOG_ODDS, number>>;

const FEATURE_NAMES = Object.keys(LOG_ODDS) as (keyof Features)[];

/** About how many turns a knock-out takes, for judging whether the turn limit will come first. */
const TURNS_A_PRIZE = 3;

/** Each seat's expected score, all cards up. */
export function estimate(state: State): number[] {
  const [first, second] = [featuresOf(state, 0), featuresOf(state, 1)];
  let lead = 0;
  for (const name of FEATURE_NAMES) lead += LOG_ODDS[name] * (first[name] - second[name]);

  const turnsLeft = Math.max(1, state.rules.turnLimit - state.turnNumber + 1);
  const turnsNeeded = TURNS_A_PRIZE * Math.min(first.prizes, second.prizes);
  const decided = Math.min(1, turnsLeft / turnsNeeded);
  const score = 0.5 + decided * (1 / (1 + exp(-lead)) - 0.5);
  return [score, 1 - score];
}

function featuresOf(state: State, seat: Seat): Features {
  const side = sideOf(state, seat);
  const holding = holdingOf(state.rules, side);
  const { active, hand } = side;

  let levels = 0;
  let energy = 0;
  let readyPower = 0;
  let nearlyReadyPower = 0;
  let damage = 0;
  for (const creature of holding.creatures) {
    levels += levelOf(creature);
    energy += Math.min(creature.energy.length, creature.attackCost);
    if (missingEnergy(creature) === 0) readyPower += creature.power;
    if (missingEnergy(creature) === 1) nearlyReadyPower += creature.power;
    damage += creature.damage;
  }

  const oaks = countRank(hand, PROFESSOR_OAK);
  const attacksNext = state.phase !== 'setup' && nextAttacker(state) === seat;
  const strike = strikeOf(state, seat);
  const finishes = strike >= DECISIVE ? 1 : 0;
  const blow = finishes ? 0 : strike;

  return {
    prizes: side.prizes.length,
    nearness: 1 / side.prizes.length,
    alone: holding.creatures.length + hand.filter(isBasic).length <= 1 ? 1 : 0,
    levels,
    energy,
    readyPower,
    nearlyReadyPower,
    damage,
    activeLacks: active ? missingEnergy(active) : 0,
    status: active && hasStatus(active) ? 1 : 0,
    hand: hand.reduce((sum, card) => sum + cardWorth(holding, card), 0),
    oaks,
    oakFirst: attacksNext && oaks > 0 ? 1 : 0,
    strike: attacksNext ? blow : 0,
    threat: attacksNext ? 0 : blow,
    finisher: attacksNext ? finishes : 0,
    finishingThreat: attacksNext ? 0 : finishes,
  };
}

function nextAttacker(state: State): Seat {
  return state.phase === 'main' || state.phase === 'take' ? state.turn : rivalOf(state.turn);
}

/** The value of the seat's next attack, as the creatures now stand. */
function strikeOf(state: State, seat: Seat): number {
  const means = meansOf(state, seat);
  const { own, rival } = means;
  if (!own.active || !rival.active || state.phase === 'setup') return 0;
  return strikeValue(means, own.active, rival.active);
}
