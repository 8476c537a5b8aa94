import { sizeOf } from '../../../engine/bits.ts';
import { walkingDistance } from '../rules/field/paths.ts';
import { coverFrom } from '../rules/field/shots.ts';
import { NOWHERE, type Hex } from '../rules/hex.ts';
import { escortsOf, reaches } from '../rules/reach.ts';
import { addFreeHexes } from '../rules/state.ts';
import type { Fighter } from './fighter.ts';
import { nearness } from './prospects.ts';
import { pullOn } from './pull.ts';
import type { Quarry, Survey } from './survey.ts';
import { passGain } from './traits.ts';
import { volleyOf } from './volley.ts';
import { WEIGHTS } from './weights.ts';

export type Aim = 'assault' | 'rise' | 'errand' | 'march' | 'flight' | 'delivery';

/** A plan whose hex is still to be chosen. Only the promising ones are worked out. */
export interface Idea {
  readonly aim: Aim;
  readonly friend: Fighter;
  readonly quarry?: Quarry;
  /** The gain that does not depend on the hex. */
  readonly gain: number;
  /** A guess at the rest. */
  readonly hope: number;
  readonly points: number;
  hexes(): Hex[];
  /** The worth of a hex for this aim: nearer to a distant goal, or with a clearer shot. */
  readonly pull?: (hex: Hex) => number;
}

/** The least that a pass must add to an item's worth, and the least risk, to be worth a trip. */
export const WORTH_A_TRIP = 0.4;

/** What each figure might do, most promising first. */
export function ideasIn(survey: Survey): Idea[] {
  const { drive, hasTakenOne } = survey.state;
  const ideas: Idea[] = [];
  for (const friend of survey.friends) {
    if (friend.points < 0 || (drive && drive.figure !== friend.figure.role.index)) continue;
    addAssaults(survey, friend, ideas);
    if (friend.figure.prone) ideas.push(standingUp(survey, friend));
    else if (friend.traits.hasRoom && !hasTakenOne) addErrands(survey, friend, ideas);
    if (friend.travelCost(1) > friend.points) continue;

    const risk = survey.ownRisk(friend, friend.figure.at);
    if (!friend.figure.prone) addMarch(survey, friend, ideas);
    if (risk > WORTH_A_TRIP) addFlight(friend, risk, ideas);
    if (!friend.figure.prone) addDeliveries(survey, friend, ideas);
  }

  const promise = (idea: Idea): number => idea.gain + idea.hope - WEIGHTS.point * idea.points;
  return ideas.sort((one, other) => promise(other) - promise(one));
}

function addAssaults({ state, enemies }: Survey, friend: Fighter, ideas: Idea[]): void {
  const { figure } = friend;
  for (const enemy of enemies) {
    const target = enemy.figure.at;
    const gap = friend.gapTo(target);
    const hasShot = gap === 0 && !state.drive && reaches(state, figure, figure.at, target);
    if (hasShot) addAssault(friend, enemy, 0, ideas);
    if (!hasShot || coverFrom(state.field, figure.at, target) > 0) {
      addAssault(friend, enemy, Math.max(1, gap), ideas);
    }
  }
}

function addAssault(friend: Fighter, enemy: Fighter, gap: number, ideas: Idea[]): void {
  const { state, figure, traits } = friend;
  const spent = friend.travelCost(gap);
  const attacks = friend.attacksAfter(spent);
  if (attacks === 0) return;

  const volleys = enemy.defence.against(traits.punch);
  const volley = volleyOf(volleys, attacks);
  const harm = friend.harm(enemy, volleys, spent);
  if (harm === 0) return;

  const target = enemy.figure.at;
  const lossToCover = (hex: Hex): number =>
    coverFrom(state.field, hex, target) === 0
      ? 0
      : friend.harm(enemy, enemy.defence.against(traits.punch, true), spent) - harm;
  // Cover may put a target beyond the die.
  const isWorthwhile = (hex: Hex): boolean =>
    reaches(state, figure, hex, target) && harm + lossToCover(hex) > 0;
  const getUp = state.actions - friend.points;
  ideas.push({
    aim: 'assault',
    friend,
    quarry: { enemy, survival: 1 - volley.removal },
    gain: harm + lossToCover(figure.at) + (figure.prone ? WEIGHTS.standing : 0),
    hope: 0,
    points: getUp + spent + volley.attacks * state.rules.attackCost,
    hexes: () =>
      (gap === 0 ? [figure.at] : hexesRound(friend, target, traits.reach, gap)).filter(
        isWorthwhile,
      ),
    pull: lossToCover,
  });
}

function standingUp(survey: Survey, friend: Fighter): Idea {
  const { at } = friend.figure;
  const { woundsStay, standCost } = survey.state.rules;
  const safety = woundsStay ? 0 : survey.risk(friend, at) * WEIGHTS.gettingUp;
  return {
    aim: 'rise',
    friend,
    gain: WEIGHTS.standing + safety,
    hope: 0,
    points: standCost,
    hexes: () => [at],
  };
}

/** Trips to items that can be reached this turn. */
function addErrands({ state }: Survey, friend: Fighter, ideas: Idea[]): void {
  const grasp = friend.traits.takeRange;

  state.floor.forEach((lies, item) => {
    if (lies === NOWHERE) return;
    const gap = friend.stepsTo(lies) - grasp;
    if (gap <= 0 || friend.itemWorth(item) < WORTH_A_TRIP) return;
    const points = friend.travelCost(gap);
    if (points > friend.points) return;
    const hexes = (): Hex[] => hexesNear(friend, lies, grasp, gap);
    ideas.push({ aim: 'errand', friend, gain: 0, hope: friend.itemWorth(item), points, hexes });
  });
}

/** One move or teleport toward a distant goal. */
function addMarch(survey: Survey, friend: Fighter, ideas: Idea[]): void {
  const { state } = survey;
  const { figure } = friend;
  const points = friend.travelCost(1);
  const range = friend.rangeFor(1);
  const company = 1 + WEIGHTS.escort * sizeOf(escortsOf(state, figure));
  const pull = pullOn(survey, friend);
  const progress = pull.from(figure.at, range) - pull.from(figure.at);
  ideas.push({
    aim: 'march',
    friend,
    gain: 0,
    hope: company * progress + survey.risk(friend, figure.at) * WEIGHTS.escape,
    points,
    hexes: () => friend.hexesFor(1),
    pull: (hex) => company * pull.from(hex),
  });
}

/** Out of the enemy's reach, by as many as two moves. */
function addFlight(friend: Fighter, risk: number, ideas: Idea[]): void {
  const further = friend.firstRange + 1;
  const hexes = friend.travelCost(further) <= friend.points ? further : 1;
  ideas.push({
    aim: 'flight',
    friend,
    gain: 0,
    hope: risk,
    points: friend.travelCost(hexes),
    hexes: () => friend.hexesFor(hexes),
    pull: (hex) => -WEIGHTS.point * friend.travelCost(friend.stepsTo(hex)),
  });
}

/** Trips to a friend, to hand an item over or be handed one. */
function addDeliveries(survey: Survey, friend: Fighter, ideas: Idea[]): void {
  for (const other of survey.friends) {
    const gain = Math.max(passGain(friend, other), passGain(other, friend));
    const goal = other.figure.at;
    const gap = friend.stepsTo(goal) - 1;
    if (gain < WORTH_A_TRIP || gap <= 0) continue;

    // One that is too far for this turn is begun with a single move.
    const cost = friend.travelCost(gap);
    const leg = cost <= friend.points ? gap : 1;
    const left = leg === gap ? 1 : gap + 1 - friend.firstRange;
    ideas.push({
      aim: 'delivery',
      friend,
      gain: leg === gap ? gain : (gain * nearness(cost)) / 2,
      hope: 0,
      points: friend.travelCost(leg),
      hexes: () => hexesNear(friend, goal, left, leg),
    });
  }
}

/** The free hexes that cost no more than crossing `gap` does. Some far from a goal are left out. */
function hexesRound(friend: Fighter, goal: Hex, radius: number, gap: number): Hex[] {
  const range = friend.rangeFor(gap);
  if (radius >= range) return friend.hexesFor(gap);
  return addFreeHexes(friend.state, goal, radius).filter((hex) => friend.stepsTo(hex) <= range);
}

/** Those of them that are at most `steps` from the goal. */
function hexesNear(friend: Fighter, goal: Hex, steps: number, gap: number): Hex[] {
  const { field } = friend.state;
  const round = hexesRound(friend, goal, steps, gap);
  return round.filter((hex) => walkingDistance(field, goal, hex) <= steps);
}
