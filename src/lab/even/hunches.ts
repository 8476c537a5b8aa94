// Where a search begins. With many games it hardly matters, but slow bots play only a few.

import { must } from '../../engine/errors.ts';
import { own } from '../../engine/input.ts';
import type { Table } from './bench.ts';
import { usualStepOf, type Hunch } from './curve.ts';
import type { SideProber } from './prober.ts';
import { searchSteps } from './search.ts';
import { meanOver, type Side } from './sides.ts';

/** In log-odds, against `normal`. */
const STRENGTHS = { random: -4, gentle: -1.5, easy: -1.8, normal: 0, hard: 1 };
const QUICKER = { gentle: 'easy', hard: 'normal' };
const REHEARSAL = { games: 150, part: 0.15 };

export function hunchOf(bot: string): number {
  return own(STRENGTHS, bot) ?? 0;
}

/** Where there are slow bots, quicker ones first play in their place, to learn the toys and rules. */
export async function hunchesFor(
  table: Table,
  sides: readonly Side[],
  prober: SideProber,
  isBurden: boolean,
): Promise<Hunch[]> {
  const byLevels = (bots: readonly string[]): Hunch[] =>
    sides.map(({ seats, ladder }) => ({
      strength: meanOver(seats, bots.map(hunchOf)),
      top: ladder.length,
    }));
  const bots = table.bots.map((bot) => own(QUICKER, bot) ?? bot);
  if (bots.every((bot, seat) => bot === table.bots[seat])) return byLevels(bots);

  const hunches = byLevels(bots);
  const terms = { hunches, edges: sides.map(() => 0), games: REHEARSAL.games, isBurden };
  const { steps } = await searchSteps(terms, prober.at({ ...table, bots }, REHEARSAL.part));
  return byLevels(table.bots).map(({ strength, top }, side) => {
    const gain = strength - must(hunches[side]).strength;
    const help = must(steps[side]) * usualStepOf(top);
    return { strength: isBurden ? gain + help : gain - help, top };
  });
}
