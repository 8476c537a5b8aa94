import { must } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Chart, Stride } from './chart.ts';
import { within } from './figures.ts';
import { LEAST_COST, type Verdict } from './judging.ts';
import type { CostlyChoice } from './types.ts';

/** Playouts that show a smaller cost than this show none. */
const SLIGHT = 0.02;
/** A figure this near the chart's is given as the chart's. */
const LEAST_SHIFT = 0.15;

type Figures = Pick<CostlyChoice, 'chance' | 'cost' | 'hidden'>;

/** A choice is blamed only if two of these fault it: a search, short playouts, and the chart. */
export function costlyChoicesOf(
  referee: Referee,
  chart: Chart,
  verdicts: readonly Verdict[],
): CostlyChoice[] {
  const choices = verdicts.flatMap((verdict): CostlyChoice[] => {
    const { seq, other } = verdict;
    const { seat, move } = must(referee.moment(seq).played);
    const charted = chart.strideOf(seq, seat);
    const figures = other && figuresOf(charted, verdict);
    if (!figures) return [];

    const better = { ...other, chance: Math.min(1, figures.chance + figures.cost) };
    const exact = chart.isExact(seq - 1) && chart.isExact(seq);
    return [{ seq, seat, move, ...figures, better, charted, exact }];
  });
  return choices.sort((one, other) => other.cost - one.cost);
}

/** Whatever blames the mover rests on their view. The cards as they lay can only excuse them. */
function figuresOf({ before, chosen }: Stride, { cost, contrast }: Verdict): Figures | null {
  const drop = before - chosen;
  const asCharted = drop >= LEAST_COST ? { chance: chosen, cost: drop, hidden: null } : null;
  if (!contrast) return asCharted;

  const { asLay, asSeen } = contrast;
  const [realCost, seenCost] = [asLay.other - asLay.played, asSeen.other - asSeen.played];
  const shift = asSeen.played - asLay.played;
  const asJudged = (hidden: Figures['hidden']): Figures => {
    const judged = Math.max(LEAST_COST, seenCost);
    return { chance: within(0, 1 - judged, chosen + shift), cost: judged, hidden };
  };

  if (!asCharted) {
    const isPoor = cost > 0 && seenCost >= LEAST_COST;
    return isPoor && Math.max(drop, realCost) < SLIGHT ? asJudged('harmless') : null;
  }
  const couldKnow = seenCost >= (cost > 0 ? SLIGHT : Math.max(LEAST_COST, drop / 3));
  if (!couldKnow || realCost < SLIGHT) return null;
  if (Math.abs(shift) >= LEAST_SHIFT) return asJudged(shift < 0 ? 'better' : 'worse');

  // The chart expected a usual move, and the search may have found one far better than that.
  const best = asLay.other === 1 ? 1 : Math.min(1, chosen + realCost);
  return best - before < LEAST_SHIFT ? asCharted : { ...asCharted, cost: best - chosen };
}
