// An invention can turn a game upside down, as when the lower card wins. Stars then hold a side
// back, so they must go to the stronger sides. The search finds them with all strengths negated.

import { must } from '../../engine/errors.ts';
import type { Probe, Prober } from './probe.ts';
import type { Side } from './sides.ts';

const GAMES = { glance: 6, look: 24 };
/** Of the first side's score: how much better it must do when a rival has the stars. */
const CLEAR = 0.3;

export type StepsEffect = 'help' | 'burden' | 'unclear';

/** What the whole ladder does for a side, between equal players. */
export async function effectOfSteps(sides: readonly Side[], prober: Prober): Promise<StepsEffect> {
  const scoreWithTop = async (holder: number, wanted: number): Promise<number> => {
    const steps = sides.map(({ ladder }, side) => (side === holder ? ladder.length : 0));
    const { games, wins } = await prober.play(steps, wanted, 'searching');
    return games === 0 ? 1 / sides.length : must(wins[0]) / games;
  };
  if ((await scoreWithTop(0, GAMES.glance)) > 1 - CLEAR) return 'help';
  const harm = (await scoreWithTop(1, GAMES.look)) - (await scoreWithTop(0, GAMES.look));
  if (Math.abs(harm) <= CLEAR) return 'unclear';
  return harm > 0 ? 'burden' : 'help';
}

/** The wins that there would have been with every strength negated. */
export function mirrored(probe: Probe): Probe {
  const odds = probe.wins.map((won) => 1 / (won + 0.5));
  const total = odds.reduce((sum, own) => sum + own);
  return { ...probe, wins: odds.map((own) => (probe.games * own) / total) };
}
