import { must } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Chart, Stride } from './chart.ts';
import { within } from './figures.ts';
import { LEAST_COST, type Verdict } from './judging.ts';
import type { CostlyChoice } from './types.ts';

/** The least that playouts must show of a cost, to bear a search out. */
const LEAST_DROP = 0.04;
/** Hidden cards that change the mover's chances by less are not worth a sentence. */
const LEAST_SHIFT = 0.15;

type Figures = Pick<CostlyChoice, 'chance' | 'cost' | 'hidden'>;

/** A choice is blamed only if a search from the mover's view faults it, and playouts agree. */
export function costlyChoicesOf(
  referee: Referee,
  chart: Chart,
  verdicts: readonly Verdict[],
): CostlyChoice[] {
  const choices = verdicts.flatMap(({ seq, fault, contrast }): CostlyChoice[] => {
    const { seat, move } = must(referee.moment(seq).played);
    const charted = chart.strideOf(seq, seat);
    const figures = fault && figuresOf(charted, fault.cost, contrast);
    if (!figures) return [];

    const better = { ...fault.better, chance: Math.min(1, figures.chance + figures.cost) };
    const exact = chart.isExact(seq - 1) && chart.isExact(seq);
    return [{ seq, seat, move, ...figures, better, charted, exact }];
  });
  return choices.sort((one, other) => other.cost - one.cost);
}

function figuresOf(
  { before, chosen }: Stride,
  searchedCost: number,
  contrast: Verdict['contrast'],
): Figures | null {
  const drop = before - chosen;
  const asCharted = drop >= LEAST_COST ? { chance: chosen, cost: drop, hidden: null } : null;
  if (!contrast) return asCharted;

  const { asLay, asSeen } = contrast;
  const [realCost, seenCost] = [asLay.other - asLay.played, asSeen.other - asSeen.played];
  const shift = asSeen.played - asLay.played;
  const asJudged = (hidden: Figures['hidden']): Figures => {
    const cost = Math.max(LEAST_COST, Math.min(searchedCost, seenCost));
    return { chance: within(0, 1 - cost, chosen + shift), cost, hidden };
  };

  if (!asCharted) {
    const gotAway = drop < LEAST_DROP && seenCost >= LEAST_COST && realCost < LEAST_DROP / 2;
    return gotAway ? asJudged('harmless') : null;
  }
  if (Math.min(seenCost, realCost) < LEAST_DROP / 2) return null;
  if (Math.abs(shift) < LEAST_SHIFT) return asCharted;
  return asJudged(shift < 0 ? 'better' : 'worse');
}
