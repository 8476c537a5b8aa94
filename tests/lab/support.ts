import { findGame } from '../../src/games/catalogue.ts';
import { runBatch } from '../../src/lab/batch.ts';
import { packTrial, runExperiment, type Findings, type Summary } from '../../src/lab/index.ts';

export const QUICK = { game: 'triad', bots: ['random'], games: 200, seed: 'test' };

/** Quick Triad games in this thread, unless the experiment says otherwise. */
export async function run<Kind extends string = 'simulate'>(
  experiment: { kind?: Kind; [term: string]: unknown },
  options: object = {},
) {
  const terms = { kind: 'simulate', ...QUICK, ...experiment };
  const game = typeof terms.game === 'string' ? findGame(terms.game) : terms.game;
  const runner = { workers: 1, run: async (batch) => runBatch(game, batch) };
  const findings = await runExperiment({ ...terms, game } as never, { runner, ...options });
  return findings as Extract<Findings, { kind: Kind }>;
}

/** All that must be the same however a run was shared out. */
export function figuresOf(findings: object) {
  const { trial } = findings as Partial<Findings>;
  return { ...findings, seconds: 0, ...(trial && { trial: packTrial(trial) }) };
}

export function figure(summary: Summary, id: string) {
  return summary.figures.find((found) => found.id === id)!;
}

/** Triad cards with the same rank on every side. */
export function poolOfRanks(ranks: Record<string, number>) {
  const cards = Object.entries(ranks).map(([id, rank]) => [
    id,
    { name: id, top: rank, right: rank, bottom: rank, left: rank },
  ]);
  return Object.fromEntries(cards);
}
