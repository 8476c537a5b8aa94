import { must } from '../../engine/errors.ts';
import type { Invention } from '../../engine/invention.ts';
import type { Schedule } from '../schedule.ts';
import { adjustmentsOf, type Adjustment } from './adjustments.ts';
import { Duel, type Table } from './duel.ts';
import { isClearlyWorthIt, leadOf, STRONGEST, verdictOf, type Evidence } from './verdict.ts';
import { evidenceOf, weigh } from './weighing.ts';

export interface Remedy extends Adjustment {
  /** From games that the search had not seen. */
  readonly evidence: Evidence;
}

/** The share of the games that each adjustment is first given. */
const GLANCE = 1 / 8;
const MOST_CONFIRMED = 2;

export interface Search {
  /** How many changes were tried. */
  readonly tried: number;
  readonly remedy: Remedy | null;
}

/** Looks for one number that makes an invention about right. A glance flatters, so it only proposes. */
export async function searchForRemedy(
  table: Table,
  invention: Invention,
  way: number,
  peers: Duel | null,
  schedule: Schedule,
): Promise<Search> {
  const glanced = await Promise.all(
    adjustmentsOf(table.game, invention, way).map(async (adjustment) => {
      const duel = new Duel({ ...table, seed: `${table.seed}/search` }, [adjustment.invention]);
      await duel.playTo(Math.ceil(table.games * GLANCE), schedule);
      return { ...adjustment, evidence: evidenceOf(adjustment.invention, duel, peers) };
    }),
  );
  const tried = glanced.length;
  const hopeful = glanced
    .filter(({ evidence }) => isHopeful(evidence))
    .sort((one, other) => missOf(one.evidence) - missOf(other.evidence));

  for (let place = 0; place < Math.min(hopeful.length, MOST_CONFIRMED); place++) {
    const { invention: adjusted, change } = must(hopeful[place]);
    const fresh = { ...table, seed: `${table.seed}/fresh ${place}` };
    const evidence = await weigh(fresh, adjusted, peers, schedule);
    // A weak one that is not shown to help has not been mended.
    const isMended = way < 0 || isClearlyWorthIt(evidence);
    if (isMended && verdictOf(evidence) === 'about-right') {
      return { tried, remedy: { invention: adjusted, change, evidence } };
    }
  }
  return { tried, remedy: null };
}

function isHopeful(evidence: Evidence): boolean {
  const helps = evidence.isShared || evidence.isSwap || evidence.edge.value > 0;
  return helps && evidence.usage.used > 0 && leadOf(evidence).interval[0] < STRONGEST;
}

/** The aim is to match the game's own, or with none, to be halfway to too strong. */
function missOf(evidence: Evidence): number {
  const aim = evidence.par || evidence.isSwap ? 0 : STRONGEST / 2;
  return Math.abs(leadOf(evidence).value - aim);
}
