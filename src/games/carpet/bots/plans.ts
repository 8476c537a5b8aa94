import { sizeOf } from '../../../engine/bits.ts';
import { distance, NOWHERE, type Hex } from '../rules/hex.ts';
import { escortsOf, gunReach, reaches, takeRange } from '../rules/reach.ts';
import { addFreeHexes, hasRoom } from '../rules/state.ts';
import type { Fighter } from './fighter.ts';
import { pullOn } from './pull.ts';
import type { Quarry, Survey } from './survey.ts';
import { volleyOf, volleysAt } from './volley.ts';
import { WEIGHTS } from './weights.ts';
import { itemWorth } from './worth.ts';

/** One figure gets up if it must, goes to a hex, and perhaps attacks from there. */
export interface Plan {
  readonly figure: number;
  readonly to: Hex;
  readonly enemy: number | null;
  /** What it should win, less what it risks. */
  readonly gain: number;
  /** The gain, less the worth of the points spent. */
  readonly score: number;
}

/** A plan whose hex is still to be chosen. Only the promising ones are worked out. */
interface Idea {
  readonly friend: Fighter;
  readonly quarry?: Quarry;
  /** The gain that does not depend on the hex. */
  readonly gain: number;
  /** A guess at the rest. */
  readonly hope: number;
  readonly points: number;
  hexes(): Hex[];
  /** The worth of being nearer to a goal that is out of reach. */
  pull?(hex: Hex): number;
}

/** How widely to look. */
export interface Breadth {
  readonly ideas: number;
  /** The hexes tried for each idea, and how many of them are kept. */
  readonly hexes: number;
  readonly kept: number;
}

/** Best first. */
export function plansFor(survey: Survey, breadth: Breadth): Plan[] {
  const { drive } = survey.state;
  const ideas: Idea[] = [];
  for (const friend of survey.friends) {
    if (friend.points < 0 || (drive && drive.figure !== friend.figure.role.index)) continue;
    addAssaults(survey, friend, ideas);
    if (friend.figure.prone) {
      ideas.push(standingUp(survey, friend));
    } else {
      if (hasRoom(friend.figure)) addErrands(survey, friend, ideas);
      addMarch(survey, friend, ideas);
    }
  }

  const promise = (idea: Idea): number => idea.gain + idea.hope - WEIGHTS.point * idea.points;
  ideas.sort((one, other) => promise(other) - promise(one));

  const plans: Plan[] = [];
  let worthwhile = 0;
  for (const idea of ideas) {
    const worked = workOut(survey, idea, breadth);
    plans.push(...worked);
    if (worked.some((plan) => plan.gain > 0) && ++worthwhile === breadth.ideas) break;
  }
  return plans.sort((one, other) => other.score - one.score);
}

function workOut(survey: Survey, idea: Idea, breadth: Breadth): Plan[] {
  const { friend, quarry } = idea;
  const { role, at } = friend.figure;
  const enemy = quarry ? quarry.enemy.figure.role.index : null;
  const base = idea.gain + survey.risk(friend, at) - (idea.pull?.(at) ?? 0);

  const hexes = idea.hexes();
  const stride = Math.max(1, (hexes.length - 1) / (breadth.hexes - 1));
  const plans: Plan[] = [];
  for (let index = 0; index < hexes.length - 0.5; index += stride) {
    const to = hexes[Math.round(index)] as Hex;
    const gain =
      base + (idea.pull?.(to) ?? 0) + survey.loot(friend, to) - survey.risk(friend, to, quarry);
    plans.push({ figure: role.index, to, enemy, gain, score: gain - WEIGHTS.point * idea.points });
  }
  return plans.sort((one, other) => other.gain - one.gain).slice(0, breadth.kept);
}

function addAssaults({ state, enemies }: Survey, friend: Fighter, ideas: Idea[]): void {
  const { figure } = friend;
  const getUp = state.actions - friend.points;

  for (const enemy of enemies) {
    const target = enemy.figure.at;
    let gap = friend.gapTo(target);
    if (gap === 0 && (state.drive || !reaches(state, figure, figure.at, target))) gap = 1;
    const spent = friend.travelCost(gap);
    const attacks = friend.attacksAfter(spent);
    if (attacks === 0) continue;

    const volleys = volleysAt(state, figure, enemy.figure);
    const volley = volleyOf(volleys, attacks);
    const harm = friend.harm(enemy, volleys, spent);
    if (harm === 0) continue;
    ideas.push({
      friend,
      quarry: { enemy, survival: 1 - volley.removal },
      gain: harm + (figure.prone ? WEIGHTS.standing : 0),
      hope: 0,
      points: getUp + spent + volley.attacks * state.rules.attackCost,
      hexes: () => (gap === 0 ? [figure.at] : firingPoints(friend, target, friend.rangeFor(gap))),
    });
  }
}

function firingPoints({ state, figure }: Fighter, target: Hex, range: number): Hex[] {
  const reach = { melee: 1, gun: gunReach(state.rules), wand: Infinity }[figure.weapon];
  const near =
    reach < range ? addFreeHexes(state, target, reach) : addFreeHexes(state, figure.at, range);
  return near.filter(
    (hex) => distance(figure.at, hex) <= range && reaches(state, figure, hex, target),
  );
}

function standingUp(survey: Survey, friend: Fighter): Idea {
  const { at } = friend.figure;
  const { woundsStay, standCost } = survey.state.rules;
  const safety = woundsStay ? 0 : survey.risk(friend, at) * WEIGHTS.gettingUp;
  return { friend, gain: WEIGHTS.standing + safety, hope: 0, points: standCost, hexes: () => [at] };
}

/** Trips to items that can be reached this turn. */
function addErrands({ state }: Survey, friend: Fighter, ideas: Idea[]): void {
  const { figure } = friend;
  const grasp = takeRange(state, figure);

  state.floor.forEach((lies, item) => {
    if (lies === NOWHERE) return;
    const gap = distance(figure.at, lies) - grasp;
    if (gap <= 0) return;
    const points = friend.travelCost(gap);
    if (points > friend.points) return;
    const range = friend.rangeFor(gap);
    const hexes = (): Hex[] =>
      addFreeHexes(state, lies, grasp).filter((hex) => distance(figure.at, hex) <= range);
    ideas.push({ friend, gain: 0, hope: itemWorth(state, item, figure), points, hexes });
  });
}

/** One move or teleport: toward a distant goal, or out of harm's way. */
function addMarch(survey: Survey, friend: Fighter, ideas: Idea[]): void {
  const { state } = survey;
  const { figure } = friend;
  const points = friend.travelCost(1);
  if (points > friend.points) return;

  const range = friend.rangeFor(1);
  const company = 1 + WEIGHTS.escort * sizeOf(escortsOf(state, figure));
  const pull = pullOn(survey, friend);
  const progress = pull.from(figure.at, range) - pull.from(figure.at);
  ideas.push({
    friend,
    gain: 0,
    hope: company * progress + survey.risk(friend, figure.at) * WEIGHTS.escape,
    points,
    hexes: () => addFreeHexes(state, figure.at, range),
    pull: (hex) => company * pull.from(hex),
  });
}
