import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Chart, Stride } from './chart.ts';
import { range } from './figures.ts';
import type { Verdict } from './judging.ts';
import type { CostlyChoice, SwingKind, TurningPoint } from './types.ts';

const LEAST_SWING = 0.1;
const BEYOND_NOISE = 0.2;
const MOST_TURNING_POINTS = 4;

/** A step, as the seat that gained most by it saw the chart move. */
export interface Swing extends Stride {
  readonly seq: number;
  readonly seat: Seat;
}

/** Every step big enough to be a turning point, the biggest first. */
export function swingsOn(chart: Chart): Swing[] {
  const swings = range(1, chart.course.steps.length - 1).map((seq) => {
    const bySeat = chart.after(seq).map((_, seat) => ({ seq, seat, ...chart.strideOf(seq, seat) }));
    return must(bySeat.sort(biggestFirst)[0]);
  });
  return swings.filter(({ before, after }) => after - before >= LEAST_SWING).sort(biggestFirst);
}

function biggestFirst(one: Stride, other: Stride): number {
  return other.after - other.before - (one.after - one.before);
}

/** The biggest swings, in order. The move that settled a solved game is always among them. */
export function turningPointsOf(
  referee: Referee,
  chart: Chart,
  choices: readonly CostlyChoice[],
  verdicts: readonly Verdict[],
): TurningPoint[] {
  const isSolved = (seq: number): boolean =>
    chart.isExact(seq) && !referee.game.result(referee.moment(seq).state);

  const points = swingsOn(chart).flatMap((swing): TurningPoint[] => {
    const { seq } = swing;
    const mover = must(referee.moment(seq).played).seat;
    const isMistake = choices.some((choice) => choice.seq === seq && choice.hidden !== 'harmless');
    const exact = chart.isExact(seq - 1) && chart.isExact(seq);
    // Where playouts give way to solving, the line can jump though nothing happened.
    if (!exact && !isMistake && (isSolved(seq - 1) || isSolved(seq))) return [];

    const verdict = verdicts.find((each) => each.seq === seq);
    const byPlay = isMistake ? 'mistake' : kindOfPlay(swing, chart.strideOf(seq, mover), verdict);
    const kind = swing.after - swing.chosen > swing.chosen - swing.before ? 'luck' : byPlay;
    if (!kind) return [];
    const cause = kind === 'luck' ? 'luck' : 'play';
    return [{ ...swing, mover, cause, kind, exact, log: referee.openLog(seq) }];
  });

  const inOrder = (some: readonly TurningPoint[]): TurningPoint[] =>
    some.toSorted((one, other) => one.seq - other.seq);
  const settling = inOrder(points.filter(({ exact }) => exact)).slice(-1);
  return inOrder([...new Set([...settling, ...points])].slice(0, MOST_TURNING_POINTS));
}

/** `own` is the mover's stride. Null if play did little, or a second look does not bear it out. */
function kindOfPlay(swing: Swing, own: Stride, verdict: Verdict | undefined): SwingKind | null {
  const gain = own.chosen - own.before;
  const plainly = gain > 0 ? 'good-move' : 'setback';
  const size = swing.chosen - swing.before;
  const isBeyondNoise = size >= BEYOND_NOISE;
  if (size < LEAST_SWING) return null;
  if (!verdict?.contrast) return isBeyondNoise ? plainly : null;

  const { asLay, asSeen } = verdict.contrast;
  const seenShare = (asSeen.played - asSeen.other) / gain;
  const realShare = (asLay.played - asLay.other) / gain;
  // Hidden cards get the credit if most of the gain or loss goes when they are guessed.
  if (seenShare < 1 / 2 && realShare - seenShare > 1 / 4) return 'hidden';
  return isBeyondNoise || realShare > 1 / 3 ? plainly : null;
}
