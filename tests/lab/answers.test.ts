import { describe, expect, test } from 'vitest';
import { findGame } from '../../src/games/catalogue.ts';
import triad from '../../src/games/triad/index.ts';
import { runBatch, type Batch } from '../../src/lab/batch.ts';
import { differencesOf } from '../../src/lab/differences.ts';
import type { Pairing } from '../../src/lab/findings.ts';
import { packTrial, trialOf } from '../../src/lab/index.ts';
import { scoreReading } from '../../src/lab/measures.ts';
import { simulationOf } from '../../src/lab/simulate.ts';
import { excludes } from '../../src/lab/statistics.ts';
import { sumsIn } from '../../src/lab/summary.ts';
import { addReading } from '../../src/lab/sums.ts';
import { emptyTally } from '../../src/lab/tally.ts';
import { figure, poolOfRanks, run } from './support.ts';

const metric = (findings: Pairing, id: string) =>
  findings.differences.find((difference) => difference.metric === id);

describe('compare', () => {
  test('rules compared with themselves on other seeds differ at most one time in twenty', () => {
    const terms = { kind: 'compare', game: triad, bots: ['random'], games: 1, seed: '' } as const;
    const same = trialOf(terms);
    const alarms = Array.from({ length: 200 }, (_, repeat) => {
      const arms = same.arms.map((arm, side) => ({ ...arm, seed: `${repeat} ${side}` }));
      const trial = { ...same, arms };
      const { tally } = runBatch(triad, {
        trial: packTrial(trial),
        from: 10_000,
        to: 10_100,
        csv: false,
      });
      const differences = differencesOf(trial, tally).flat();
      expect(differences.some(({ value }) => value !== 0)).toBe(true);
      return differences.some(({ clear }) => clear);
    });
    expect(alarms.filter(Boolean).length).toBeLessThanOrEqual(10);
  });

  test('on the same seeds they are the very same games', async () => {
    const findings = await run({ kind: 'compare' });
    expect(findings.differences.filter(({ value }) => value !== 0)).toEqual([]);
    expect(findings.identical).toBe(200);
    expect(findings.sentences).toEqual([
      'No change: all 200 pairs of games were the same, move for move.',
      'Both sides have the same rules.',
    ]);
  });

  test('a rigged rule shows, and is put in plain words', async () => {
    const findings = await run({ kind: 'compare', rules: { turnLimit: 6 } });
    expect(metric(findings, 'turns')).toMatchObject({ value: -3, clear: true });
    expect(findings.variant).toMatchObject({ draws: 0, limited: 200 });
    expect(findings.sentences.slice(0, 2)).toEqual([
      'It is a stalemate: nobody had won any of the games when the limit of 6 turns ran out.',
      'Games are 33% shorter: 6 turns instead of 9.',
    ]);
  });
});

describe('simulate', () => {
  test("a seat's interval covers the true half about 95% of the time", async () => {
    let covered = 0;
    for (let seed = 0; seed < 100; seed++) {
      const { seats } = await run({ rules: { suddenDeath: true }, games: 30, seed: `${seed}` });
      covered += Number(!excludes(seats[0].interval, 0.5));
    }
    expect(covered).toBeGreaterThanOrEqual(90);
    expect(covered).toBeLessThan(100);
  });

  test('bots rotate, so a seat that always wins flatters neither', async () => {
    const hand = (rank: number) =>
      poolOfRanks(Object.fromEntries([1, 2, 3, 4, 5].map((copy) => [`r${rank}-${copy}`, rank])));
    const seats = [{ name: 'Ana', pool: hand(10) }, { pool: hand(1) }];
    const findings = await run({ seats, bots: ['normal', 'easy'], games: 40 });
    expect(findings.seats.map(({ score }) => score)).toEqual([1, 0]);
    expect(findings.bots.map(({ score }) => score)).toEqual([0.5, 0.5]);
    expect(findings.sentences.join(' ')).toContain('Ana scores 100%');
  });

  test("each bot's score follows it round three seats", async () => {
    const bots = ['random', 'normal', 'random'];
    const findings = await run({ game: 'challenge', bots, games: 60 });
    expect(findings.bots[1].interval[0]).toBeGreaterThan(0.5);
    expect(figure(findings, 'skill')).toMatchObject({ value: findings.bots[1].score, bots });
    expect(findings.fairScore).toBeCloseTo(1 / 3);
  });

  test('bots that are alike get extra games against a worse one', async () => {
    const findings = await run({ bots: ['easy'] });
    expect(figure(findings, 'skill')).toMatchObject({ games: 50, bots: ['easy', 'random'] });
    expect(figure(findings, 'skill').interval[0]).toBeGreaterThan(0.5);
  });

  test('in a game of two teams, half is a fair score', async () => {
    const seats = [1, 2, 1, 2].map((team) => ({ team }));
    const findings = await run({ game: 'sky-ace', seats, bots: ['easy'], games: 4 });
    expect(findings.fairScore).toBe(0.5);
  });

  test('among three pairs a third is even, so a bot that scores 45% shows skill', () => {
    const seats = [1, 2, 3, 1, 2, 3].map((team) => ({ team }));
    const terms = { game: findGame('sky-ace'), seats, bots: ['easy'], games: 1, seed: 'pairs' };
    const trial = trialOf({ kind: 'simulate', ...terms } as never);
    const sentenceAfter = (wins: number) => {
      const tally = emptyTally(trial);
      const sumsOf = sumsIn(trial, tally, 0);
      for (let game = 0; game < 1000; game++) {
        const result = { winners: [game % 3, 3 + (game % 3)], draw: false, reason: 'won' };
        seats.forEach((_, seat) => addReading(sumsOf(`seat${seat}`), scoreReading(result, [seat])));
        addReading(sumsOf('skill'), { top: Number(game < wins), bottom: 1 });
      }
      return simulationOf(trial, tally).sentences.find((text) => text.startsWith('Skill'));
    };
    expect(sentenceAfter(450)).toMatch(/^Skill matters/);
    expect(sentenceAfter(340)).toMatch(/^Skill gives no clear edge/);
  });
});

test('a sweep follows an option through its values', async () => {
  const vary = { option: 'turnLimit', values: [7, 3, 5] };
  const findings = await run({ kind: 'sweep', vary, games: 30 });
  expect(findings.points.map(({ turns }) => turns.mean)).toEqual([3, 5, 7]);
  expect(findings.sentences).toContain('Turns a game: 9 with Turn limit at 45, falling to 3 at 3.');
});

describe('tune', () => {
  const tune = (goals: object[], vary: object[], options = {}) =>
    run({ kind: 'tune', goals, vary, games: 150 }, options);

  test('finds the one rule that ends draws, and checks it on games it has not seen', async () => {
    const seeds = new Set();
    const runner = {
      workers: 1,
      run: async (batch: Batch) => (seeds.add(batch.trial.arms[0].seed), runBatch(triad, batch)),
    };
    const vary = [{ option: 'suddenDeath' }, { option: 'open' }];
    const findings = await tune([{ figure: 'draws', target: 0 }], vary, { runner });
    expect(findings.changes).toEqual({ suddenDeath: true });
    expect(findings.goals).toMatchObject([{ value: 0, verdict: 'met' }]);
    expect([...seeds].indexOf(findings.trial.arms[1].seed)).toBe(3);
  });

  test('admits it when the goal is out of reach', async () => {
    const findings = await tune([{ figure: 'turns', target: 50 }], [{ option: 'plus' }]);
    expect(findings).toMatchObject({ changes: {}, goals: [{ verdict: 'missed' }] });
  });

  test('does not make a game fair by never finishing it', async () => {
    const vary = [{ option: 'turnLimit', values: [1, 45] }];
    expect((await tune([{ figure: 'firstMover' }], vary)).changes).toEqual({});
  });
});

describe('rank', () => {
  const middling = Object.fromEntries(Array.from({ length: 16 }, (_, card) => [`m${card}`, 5]));
  const rank = (ranks: Record<string, number>) => {
    const pool = poolOfRanks(ranks);
    return run({ kind: 'rank', seats: [{ pool }, { pool }], games: 1500 });
  };

  test('finds the rigged cards, and flags no other', async () => {
    const { ranking } = await rank({ ...middling, constructor: 10, feeble: 1 });
    expect(ranking.filter(({ flag }) => flag)).toEqual([ranking[0], ranking.at(-1)]);
    expect(ranking[0]).toMatchObject({ id: 'constructor', flag: 'overpowered' });
    expect(ranking.at(-1)).toMatchObject({ id: 'feeble', flag: 'useless' });
  });

  test('crowns nothing among equals', async () => {
    const { sentences } = await rank(middling);
    expect(sentences).toContain('It may have been lucky: 15 others could be as good.');
    expect(sentences).toContain('Nothing is clearly overpowered.');
  });
});
