import { wilson } from '../../src/lab/statistics.ts';

/** With Wilson's 95% interval. */
export function rate(hits: number, games: number): string {
  const interval = wilson(hits / games, games)
    .map(share)
    .join(' to ');
  return `${share(hits / games)} (${interval}) in ${games} games`;
}

export function share(fraction: number): string {
  return `${(fraction * 100).toFixed(1)}%`;
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
