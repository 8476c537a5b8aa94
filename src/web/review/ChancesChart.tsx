import type { ReactNode } from 'react';
import type { Review } from '../../bots/review/types.ts';
import { exactStretches } from '../../bots/review/words/chart.ts';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { percent } from '../../engine/words.ts';
import { variables } from '../parts/css-variables.ts';
import { seatColour } from '../parts/paints.ts';
import styles from './ChancesChart.module.css';
import type { Replay } from './use-replay.ts';
import type { Reviewing } from './use-review.ts';

/** Lines differ by more than colour. */
const DASHES = ['none', '7 4', '2 4', '10 4 2 4', '14 5', '4 7'];

const paintOf = (seat: Seat): object => variables({ colour: seatColour(seat) });
const down = (chance: number): number => 100 * (1 - chance);

interface ChancesChartProps {
  readonly names: Names;
  readonly replay: Replay;
  readonly reviewing: Reviewing;
}

/** Each seat's chance of winning over the game. Dragging across it scrubs the replay. */
export function ChancesChart({ names, replay, reviewing }: ChancesChartProps): ReactNode {
  const { review, progress, problem } = reviewing;
  const across = (seq: number): number => (100 * seq) / Math.max(1, replay.last);

  return (
    <div className={styles.chances}>
      <div className={styles.chart}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path d="M0 50H100" className={styles.even} />
          {review && <Lines review={review} across={across} />}
          <path d={`M${across(replay.seq)} 0V100`} className={styles.now} />
        </svg>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`Move ${replay.seq} of ${replay.last}`}
          min={0}
          max={replay.last}
          value={replay.seq}
          onChange={({ target }) => replay.jump(Number(target.value))}
        />
      </div>
      {review && <Legend review={review} names={names} seq={replay.seq} />}
      {!review && !problem && (
        <label className={styles.working}>
          Studying the game… <progress value={progress} />
        </label>
      )}
    </div>
  );
}

function Lines({ review, across }: { review: Review; across: (seq: number) => number }): ReactNode {
  const { chances, seats, turningPoints } = review;
  const lineOf = (seat: Seat): string =>
    chances.map((bySeat, seq) => `${across(seq)},${down(must(bySeat[seat]))}`).join(' ');

  return (
    <>
      {exactStretches(review).map(({ from, to }) => (
        <path
          key={from}
          d={`M${across(from)} 0H${across(to)}V100H${across(from)}Z`}
          className={styles.exact}
        />
      ))}
      {seats.map((_, seat) => (
        <polyline
          key={seat}
          points={lineOf(seat)}
          className={styles.line}
          strokeDasharray={DASHES[seat]}
          style={paintOf(seat)}
        />
      ))}
      {turningPoints.map(({ seq, after }) => (
        <path key={seq} d={`M${across(seq)} ${down(after)}h0`} className={styles.point} />
      ))}
    </>
  );
}

function Legend({ review, names, seq }: { review: Review; names: Names; seq: number }): ReactNode {
  const isExact = exactStretches(review).some(({ from, to }) => from <= seq && seq <= to);
  return (
    <ul className={styles.legend} aria-label="Chance of winning">
      {must(review.chances[seq]).map((chance, seat) => (
        <li key={seat} style={paintOf(seat)}>
          <svg viewBox="0 0 24 6" aria-hidden>
            <path d="M0 3H24" className={styles.line} strokeDasharray={DASHES[seat]} />
          </svg>
          <span>{names.label(seat)}</span> <strong>{percent(chance)}</strong>
        </li>
      ))}
      {isExact && <li className={styles.solved}>Exact</li>}
    </ul>
  );
}
