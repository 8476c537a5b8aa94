import { sum } from '../../src/bots/review/figures.ts';
import { wilson } from '../../src/lab/statistics.ts';

/** What one game adds to the score of a deal that is played from both seats. */
const ONE_GAME = 0.5;

/** With Wilson's 95% interval. */
export function rate(hits: number, games: number): string {
  const interval = wilson(hits / games, games)
    .map(share)
    .join(' to ');
  return `${share(hits / games)} (${interval}) in ${games} games`;
}

/** The mean of differences between scores, each from its own deal, with a 95% interval. */
export function gap(differences: readonly number[]): string {
  const deals = differences.length;
  const middle = sum(differences) / deals;
  // As if one more deal had differed each way, so that a few that agree prove nothing.
  const scatter = sum(differences.map((one) => (one - middle) ** 2)) + 2 * ONE_GAME ** 2;
  const margin = (1.96 * Math.sqrt(scatter)) / deals;
  return `${signed(middle)} points (${signed(middle - margin)} to ${signed(middle + margin)})`;
}

/** The mean of figures from separate games, with a 95% interval. */
export function mean(figures: readonly number[]): string {
  const games = figures.length;
  const middle = sum(figures) / games;
  const scatter = sum(figures.map((one) => (one - middle) ** 2));
  const margin = 1.96 * Math.sqrt(scatter / (games - 1) / games);
  return `${share(middle)} (${share(middle - margin)} to ${share(middle + margin)})`;
}

function signed(fraction: number): string {
  return `${fraction < 0 ? '' : '+'}${(fraction * 100).toFixed(1)}`;
}

export function share(fraction: number): string {
  return `${(fraction * 100).toFixed(1)}%`;
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
