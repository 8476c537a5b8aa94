import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { runBatch, type Batch } from '../../src/lab/batch.ts';
import { recordOf, tablesOf, trialOf } from '../../src/lab/index.ts';
import { highLow, quickHighLow } from './high-low.ts';
import { figuresOf, run } from './support.ts';

const TERMS = { kind: 'checkup', game: quickHighLow(), bots: ['normal'], games: 500 } as const;
const checkUp = (terms: object, options?: object) => run({ ...TERMS, ...terms }, options);
const named = ({ findings }: Awaited<ReturnType<typeof checkUp>>) =>
  findings.map(({ kind, id }) => `${kind} ${id}`);

test('a sound game gets a clean bill in at least 19 of 20 seeds', async () => {
  const alarms: string[][] = [];
  for (let seed = 0; seed < 20; seed++) {
    const checkup = await checkUp({ seed: `sound ${seed}` });
    expect(checkup.unjudged).not.toContain('the start');
    if (checkup.findings.length > 0) alarms.push(named(checkup));
    expect(checkup.sentences[0].includes('A clean bill')).toBe(checkup.findings.length === 0);
  }
  expect(alarms.slice(1)).toEqual([]);
});

describe('a planted fault is named, with a game that shows it', () => {
  test('a dead card', async () => {
    const checkup = await checkUp({ game: quickHighLow({ dud: true }) });
    expect(named(checkup)).toEqual(['dead dud']);
    expect(checkup.sentences[1]).toContain('“Dud” could not be used even once');
  });

  test('an overpowered card, with the general bots', async () => {
    const checkup = await checkUp({ game: highLow({ crown: true }), bots: ['easy'], games: 300 });
    expect(named(checkup)).toContain('overpowered crown');
    const { moves } = recordOf(
      checkup.trial,
      checkup.findings.find(({ id }) => id === 'crown')!.watch,
    );
    expect(moves.map(({ move }) => move).join()).toContain('crown');
  });

  test('a dominant move, which taking it out cures', async () => {
    const checkup = await checkUp({ rules: { jackpot: true } });
    expect(named(checkup)).toEqual(['dominant-habit jackpot']);
    const [{ watch, cure }] = checkup.findings;
    const { moves, result, seats } = recordOf(checkup.trial, watch);
    expect(moves[result!.winners[0]].move).toBe('jackpot');
    const names = seats.map(({ name }) => name);
    expect(
      names.filter((name) => /^(Always|Never) Jackpot \(Player \d\)$/.test(name)),
    ).toHaveLength(1);
    expect(cure).toMatchObject({ change: 'Jackpot: off', rules: { jackpot: false } });
  });

  test('an unfair start, whose cure holds in other games', async () => {
    const checkup = await checkUp({ rules: { lead: 2 } });
    expect(named(checkup)).toEqual(['unfair-start firstMover']);
    const [{ watch, cure }] = checkup.findings;
    expect(recordOf(checkup.trial, watch).result!.winners).toEqual([0]);
    const again = await run({ ...TERMS, kind: 'simulate', rules: cure!.rules, seed: 'other' });
    expect(Math.abs(again.firstMover.score - 0.5)).toBeLessThan(0.1);
  });

  test('a stalemate, and not the lack of skill that follows from it', async () => {
    const checkup = await checkUp({ rules: { margin: 9 } });
    expect(named(checkup)).toEqual(['stalemate limited']);
    const [{ watch, cure }] = checkup.findings;
    expect(recordOf(checkup.trial, watch).result!.reason).toBe('limit');
    expect(cure!.rules.margin).toBeLessThan(2);
    expect(tablesOf(checkup)[0].rows[0]).toContain(String(watch));
  });

  test('an invention that never acts', async () => {
    const never = { word: 'compare', left: 1, is: 'exactly', right: 2 };
    const clauses = [{ when: 'always', if: [never], do: [{ word: 'beats-any', target: 'it' }] }];
    const inventions = [{ name: 'Sleeper', holder: 'table', clauses }];
    const checkup = await checkUp({
      game: 'triad',
      bots: ['easy'],
      games: 130,
      rules: { inventions },
    });
    expect(named(checkup)).toContain('dead sleeper');
  });
});

test('the worst comes first', async () => {
  const checkup = await checkUp({ game: quickHighLow({ dud: true }), rules: { lead: 2 } });
  expect(named(checkup)).toEqual(['unfair-start firstMover', 'dead dud']);
});

test('an invention does not take the games that would show an unfair start', async () => {
  const isFirstTurn = { word: 'compare', left: 'turn-number', is: 'exactly', right: 1 };
  const snatch = { word: 'snatch', target: { word: 'random', of: 'rival-hidden' } };
  const sulk = { word: 'lose-stats', target: 'it', amount: 50, for: 'ever' };
  const once = { times: 1, per: 'game' };
  const inventions = [
    { name: 'Sulk', holder: 'toy', when: 'use', do: [sulk], limit: once },
    { name: 'Early Bird', holder: 'table', when: 'turn-start', if: [isFirstTurn], do: [snatch] },
  ];
  // So little work is what a slow game has.
  const checkup = await checkUp({ game: 'challenge', games: 40, rules: { inventions } });
  expect(named(checkup)[0]).toBe('unfair-start firstMover');
  expect(checkup.findings[0].games).toBe(40);
  expect(checkup.unjudged).not.toContain('the start');
});

test('with few games it says what it could not judge, and names no fault', async () => {
  const { findings, unjudged, sentences } = await checkUp({ games: 6, rules: { lead: 1 } });
  expect(findings).toEqual([]);
  expect(unjudged).toContain('the start');
  expect(sentences.at(-1)).toContain('too few games to judge');
});

test('its findings and their numbers are the same however batches are cut and delayed', async () => {
  let calls = 0;
  const runner = {
    workers: 3,
    run: async (batch: Batch) => {
      await sleep((calls++ * 7) % 3);
      const result = runBatch(TERMS.game, JSON.parse(JSON.stringify(batch)));
      return JSON.parse(JSON.stringify({ ...result, milliseconds: (calls * 97) % 200 }));
    },
  };
  const terms = { rules: { lead: 2 }, games: 100, seed: 'shared' };
  const checkup = await checkUp(terms, { runner });
  expect(checkup.findings[0].cure).not.toBeNull();
  expect(figuresOf(checkup)).toEqual(figuresOf(await checkUp(terms)));
  expect(checkup.trial).toEqual(trialOf({ ...TERMS, ...terms }));
});

test('it refuses bots that differ, and more games than it can keep', async () => {
  await expect(checkUp({ bots: ['easy', 'normal'] })).rejects.toThrow('needs the same bot');
  await expect(checkUp({ games: 20_001 })).rejects.toThrow('at most 20,000 games');
});
