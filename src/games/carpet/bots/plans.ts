import { bestOf } from '../../../bots/best-of.ts';
import { must } from '../../../engine/errors.ts';
import type { Hex } from '../rules/hex.ts';
import { isPlainField } from '../rules/state.ts';
import type { Aim, Idea } from './ideas.ts';
import type { Plan } from './plan.ts';
import { sendingsIn } from './sendings.ts';
import type { Survey } from './survey.ts';
import { WEIGHTS } from './weights.ts';

/** How widely to look. */
export interface Breadth {
  /** How many ideas of each aim. */
  readonly ideas: Readonly<Record<Aim, number>>;
  /** The hexes tried for each idea, and how many of them are kept. */
  readonly hexes: number;
  readonly kept: number;
}

/** The best few ideas of each aim, so that no one sort crowds the others out. */
export function plansFor(survey: Survey, ideas: readonly Idea[], breadth: Breadth): Plan[] {
  const room = { ...breadth.ideas };
  const plans: Plan[] = [];
  for (const idea of ideas) {
    if (room[idea.aim] === 0) continue;
    const worked = workOut(survey, idea, breadth.hexes).slice(0, breadth.kept);
    if (worked.length > 0) room[idea.aim]--;
    for (const plan of worked) {
      if (!plans.some((other) => isSame(plan, other))) plans.push(plan);
    }
  }
  plans.push(...sendingsIn(survey));
  return plans;
}

function isSame(one: Plan, other: Plan): boolean {
  return one.figure === other.figure && one.to === other.to && one.enemy === other.enemy;
}

/** Evenly from the first row to the last, which is the way that a plain battle runs. */
function sampleFor(idea: Idea, tries: number): Hex[] {
  const hexes = idea.hexes();
  if (hexes.length <= tries) return hexes;
  const stride = (hexes.length - 1) / (tries - 1);
  const sample: Hex[] = [];
  for (let index = 0; index < hexes.length - 0.5; index += stride) {
    sample.push(hexes[Math.round(index)] as Hex);
  }

  // In any other, the way on may be sideways, or through one narrow gap.
  const { state, figure } = idea.friend;
  if (!idea.pull || (isPlainField(state) && !figure.role.own)) return sample;
  const best = must(bestOf(hexes, idea.pull));
  return sample.includes(best) ? sample : [...sample, best];
}

/** Tries an idea on about so many hexes, and gives the best first. */
export function workOut(survey: Survey, idea: Idea, tries: number): Plan[] {
  const { friend, quarry } = idea;
  const { role, at } = friend.figure;
  const enemy = quarry ? quarry.enemy.figure.piece : null;
  const base = idea.gain + survey.risk(friend, at) - (idea.pull?.(at) ?? 0);

  const plans: Plan[] = [];
  for (const to of sampleFor(idea, tries)) {
    const gain =
      base + (idea.pull?.(to) ?? 0) + survey.loot(friend, to) - survey.risk(friend, to, quarry);
    plans.push({ figure: role.index, to, enemy, gain, score: gain - WEIGHTS.point * idea.points });
  }
  return plans.sort((one, other) => other.gain - one.gain);
}
