import type { Table } from '../../src/bots/fitting/tables.ts';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { range, sum } from '../../src/bots/review/figures.ts';
import { reviewGame } from '../../src/bots/review/index.ts';
import { playOut } from '../../src/bots/self-play.ts';
import { must } from '../../src/engine/errors.ts';
import type { Game, Seat } from '../../src/engine/game.ts';
import { createRandom } from '../../src/engine/random.ts';
import type { Referee } from '../../src/engine/referee.ts';
import { scoreOf } from '../../src/engine/results.ts';
import { gameToReview } from '../game-to-review.ts';
import { trainingOf } from '../training.ts';
import type { Check, Flags } from './run.ts';

const POSITIONS_A_GAME = 10;

/** What `normal` bots scored from one position, and the variance of that mean. */
interface Truth {
  readonly score: number;
  readonly noise: number;
}

interface Findings {
  readonly positions: (Truth & { charted: number; estimated: number })[];
  readonly swings: { charted: number; found: number }[];
  exact: number;
}

/** A solved position is charted by perfect play, so it is counted and not compared. */
export const chart: Check = async (game, flags) => {
  const { preset } = flags;
  report(
    'usual toys',
    measure(game, flags, () => ({ preset })),
  );

  const training = await trainingOf(game);
  const random = createRandom(flags.seed, 'lopsided');
  if (!training) return;
  report(
    'lopsided',
    measure(game, flags, () => ({ preset, seats: training.lopsided(random) })),
  );
};

function measure(game: Game, flags: Flags, table: () => Table): Findings {
  const findings: Findings = { positions: [], swings: [], exact: 0 };
  for (const number of range(1, flags.reviews)) {
    const seed = `${flags.seed} ${number}`;
    const referee = gameToReview(game, table(), seed, number);
    const review = reviewGame(referee);
    const truthAt = (seq: number, seat: Seat): Truth =>
      truthOf(referee, seq, seat, flags.playouts, seed);

    const seqs = createRandom(seed, 'positions').shuffle(range(0, referee.seq - 1));
    for (const seq of seqs.slice(0, POSITIONS_A_GAME)) {
      if (review.exact[seq]) {
        findings.exact++;
        continue;
      }
      const [estimated] = playbookOf(game).estimate(game.clone(referee.moment(seq).state));
      const charted = must(review.chances[seq]?.[0]);
      findings.positions.push({ ...truthAt(seq, 0), charted, estimated: must(estimated) });
    }
    for (const { seq, seat, before, after, exact } of review.turningPoints) {
      if (exact) continue;
      const found = truthAt(seq, seat).score - truthAt(seq - 1, seat).score;
      findings.swings.push({ charted: after - before, found });
    }
  }
  return findings;
}

function truthOf(referee: Referee, seq: number, seat: Seat, playouts: number, seed: string): Truth {
  const { game, terms } = referee;
  const levels = terms.seats.map(() => 'normal' as const);
  const scores = range(1, playouts).map((playout) => {
    const state = game.clone(referee.moment(seq).state);
    playOut(playbookOf(game), state, { levels, seed: `${seed} ${seq} ${playout}` });
    return scoreOf(must(game.result(state)), seat);
  });
  const score = mean(scores);
  return { score, noise: mean(scores.map((each) => (each - score) ** 2)) / (playouts - 1) };
}

function report(title: string, { positions, swings, exact }: Findings): void {
  console.log(`  ${title}: ${positions.length} positions compared, and ${exact} exact`);
  if (positions.length === 0) return;

  const noise = mean(positions.map((position) => position.noise));
  for (const figure of ['charted', 'estimated'] as const) {
    const gaps = positions.map((position) => Math.abs(position[figure] - position.score));
    const squared = mean(gaps.map((gap) => gap * gap));
    // Variances add, so the playouts' own comes off. The mean gap shrinks in the same proportion.
    const rootMeanSquare = Math.sqrt(Math.max(0, squared - noise));
    const error = squared === 0 ? 0 : (mean(gaps) * rootMeanSquare) / Math.sqrt(squared);
    console.log(
      `    ${figure}: mean error ${points(error)}, root mean square ${points(rootMeanSquare)};` +
        ` with the noise left in, mean ${points(mean(gaps))}, worst ${points(Math.max(...gaps))}`,
    );
  }

  if (swings.length === 0) return;
  const wrongWay = swings.filter(({ found }) => found < 0).length;
  console.log(
    `    ${swings.length} turning points: mean ${points(mean(swings.map(({ charted }) => charted)))}` +
      ` charted, ${points(mean(swings.map(({ found }) => found)))} found; ${wrongWay} the wrong way`,
  );
}

function mean(figures: readonly number[]): number {
  return sum(figures) / figures.length;
}

function points(share: number): string {
  return (share * 100).toFixed(1);
}
