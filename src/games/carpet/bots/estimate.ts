import { exp, log } from '../../../bots/arithmetic.ts';
import { must } from '../../../engine/errors.ts';
import { distance, NOWHERE } from '../rules/hex.ts';
import { hasRoom, otherSeat, type CarpetState } from '../rules/state.ts';
import { freshActions } from '../rules/turn.ts';
import { fightersOf, type Fighter } from './fighter.ts';
import { harmAt } from './survey.ts';
import { volleyOf, volleysAt } from './volley.ts';
import { itemWorth } from './worth.ts';

/** Log-odds for each unit of a lead, from a logistic regression on self-play. */
const LEAD = {
  /** The logarithm of its figures' worth. */
  worth: 1.05,
  /** The logarithm of how fast it could remove the toughest enemy; and with guns and wands alone. */
  siege: 0.79,
  rangedSiege: 0.24,
  /** The worth of the items on the floor, each discounted by the trip to fetch it. */
  errands: 0.32,
  /** How near its figures are to having something to attack, from 0 to 1. */
  readiness: 1.1,
};
const MOVERS_STRIKE = 0.7;
const POINTS_IN_HAND = 0.45;
/** For the logarithm of the ratio of the sides' action points: six against five wins 85%. */
const HEAD_START = 9;
/** By this turn, about half of a head start has been turned into what LEAD measures. */
const HALF_CASHED = 10;

/** One side's prospects against the other. */
interface Prospects extends Readonly<typeof LEAD> {
  /** How far its best attack could cut the logarithm of the enemy's worth in its coming turn. */
  readonly strike: number;
  /** Its own turns of attacking that it would need to remove every enemy. */
  readonly turns: number;
}

const MEASURES = Object.keys(LEAD) as (keyof typeof LEAD)[];
const HOPELESS = 0.02;

function prospectsOf(
  state: CarpetState,
  side: readonly Fighter[],
  enemies: readonly Fighter[],
): Prospects {
  const points = freshActions(state, must(side[0]).figure.seat);
  const attacks = Math.max(1, Math.floor(points / state.rules.attackCost));
  let strike = 0;
  let turns = 0;
  let slowest = Infinity;
  let slowestRanged = Infinity;

  for (const enemy of enemies) {
    let pace = HOPELESS;
    let rangedPace = 10 * HOPELESS;
    for (const fighter of side) {
      const volleys = volleysAt(state, fighter.figure, enemy.figure);
      const volley = volleyOf(volleys, attacks);
      const removals = (volley.removal * attacks) / volley.attacks;
      pace = Math.max(pace, removals);
      if (fighter.figure.weapon !== 'melee') rangedPace = Math.max(rangedPace, removals);
      strike = Math.max(strike, harmAt(fighter, enemy, volleys, enemy.figure.at));
    }
    turns += 1 / pace;
    slowest = Math.min(slowest, pace);
    slowestRanged = Math.min(slowestRanged, rangedPace);
  }

  const readiness = (fighter: Fighter): number =>
    nearness(fighter, Math.min(...enemies.map(({ figure }) => fighter.gapTo(figure.at))));
  return {
    worth: log(sum(side, ({ worth }) => worth)),
    siege: log(slowest),
    rangedSiege: log(slowestRanged),
    errands: errandsOf(state, side),
    readiness: sum(side, readiness) / side.length,
    strike: -log(1 + HOPELESS - strike / sum(enemies, ({ worth }) => worth)),
    turns,
  };
}

/** From 1 for no journey at all, toward 0 for a dear one. */
function nearness(fighter: Fighter, hexes: number): number {
  return 1 / (1 + fighter.travelCost(hexes) / 4);
}

function errandsOf(state: CarpetState, side: readonly Fighter[]): number {
  let total = 0;
  state.floor.forEach((lies, item) => {
    if (lies === NOWHERE) return;
    let best = 0;
    for (const fighter of side) {
      const { figure } = fighter;
      if (!hasRoom(figure)) continue;
      const gap = Math.max(0, distance(figure.at, lies) - 1);
      best = Math.max(best, itemWorth(state, item, figure) * nearness(fighter, gap));
    }
    total += best;
  });
  return total;
}

function sum<T>(members: readonly T[], amount: (member: T) => number): number {
  return members.reduce((total, member) => total + amount(member), 0);
}

/** Each seat's expected score. */
export function estimate(state: CarpetState): number[] {
  const chance = state.turnNumber === 0 ? logistic(headStart(state)) : moversChance(state);
  return state.turn === 0 ? [chance, 1 - chance] : [1 - chance, chance];
}

/** The log-odds that the mover gets from having more action points of its own than its enemy. */
function headStart({ teams, turn, turnNumber }: CarpetState): number {
  const ratio = must(teams[turn]).allowance / must(teams[otherSeat(turn)]).allowance;
  return (HEAD_START * log(ratio)) / (1 + turnNumber / HALF_CASHED);
}

function moversChance(state: CarpetState): number {
  const friends = fightersOf(state, state.turn);
  const enemies = fightersOf(state, otherSeat(state.turn));
  const ours = prospectsOf(state, friends, enemies);
  const theirs = prospectsOf(state, enemies, friends);

  const inHand = state.actions / freshActions(state, state.turn) - 0.5;
  const lead = sum(MEASURES, (measure) => LEAD[measure] * (ours[measure] - theirs[measure]));
  const tempo = MOVERS_STRIKE * ours.strike + POINTS_IN_HAND * inHand;
  const chance = logistic(lead + tempo + headStart(state));

  // A lead is worth only a draw if there is no time left to finish.
  const turnsNeeded = 2 * (chance > 0.5 ? ours : theirs).turns;
  const turnsLeft = Math.max(1, state.rules.turnLimit - state.turnNumber + 1);
  return 0.5 + (chance - 0.5) * Math.min(1, turnsLeft / (2 * turnsNeeded));
}

function logistic(logOdds: number): number {
  return 1 / (1 + exp(-logOdds));
}
