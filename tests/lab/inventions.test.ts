import { describe, expect, test } from 'vitest';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { createMatch, loadMatch } from '../../src/index.ts';
import { vocabularyOf } from '../../src/inventions/inventive-game.ts';
import { builtInOf } from '../../src/inventions/read.ts';
import { runBatch } from '../../src/lab/batch.ts';
import { adjustmentsOf } from '../../src/lab/fairness/adjustments.ts';
import { judgeFairness } from '../../src/lab/fairness/index.ts';
import { verdictOf } from '../../src/lab/fairness/verdict.ts';
import { recordOf, rulesLinesOf, tablesOf } from '../../src/lab/index.ts';
import { tryOut } from '../../src/lab/try-out.ts';
import { BIG_BROTHER, CORNER_SHOP, giant, poolWith } from '../support/inventions.ts';
import { run } from './support.ts';

const triad = findGame('triad');
const rulesWith = (...inventions: unknown[]) => resolveRules(triad, undefined, {}, inventions);
const NEVER = {
  ...BIG_BROTHER,
  clauses: [
    {
      ...BIG_BROTHER.clauses[0],
      if: [{ word: 'compare', left: 'turn-number', is: 'at-least', right: 500 }],
    },
  ],
};

describe('a run', () => {
  test('counts the games whose own records show a power, and none that bots only imagined', async () => {
    const seats = [{ pool: poolWith(BIG_BROTHER) }, {}];
    const findings = await run({ seats, bots: ['normal', 'random'], games: 40 });
    const records = Array.from({ length: 40 }, (_, at) => recordOf(findings.trial, at + 1));
    const gamesWith = (...moves: string[]) =>
      records.filter((record) => record.moves.some(({ move }) => moves.includes(move))).length;

    const [offered, used] = [gamesWith('accept', 'decline'), gamesWith('accept')];
    expect(findings.inventions).toEqual([{ id: 'big-brother', offered, used }]);
    expect(used).toBeGreaterThan(0);
    expect(used).toBeLessThan(offered);
    expect(records[0].format).toBe(2);
    expect(loadMatch(records[0]).result).toEqual(records[0].result);
    expect(tablesOf(findings).at(-1)!.rows).toEqual([
      ['Big Brother', `${offered}`, `${used}`, '40'],
    ]);
  });

  test('lists one that never came up, and none when there are none', async () => {
    const findings = await run({ rules: rulesWith(NEVER), games: 5 });
    expect(findings.inventions).toEqual([{ id: 'big-brother', offered: 0, used: 0 }]);
    expect(findings.sentences).toContain('Big Brother never came up.');
    expect((await run({ games: 5 })).inventions).toEqual([]);
  });

  test("tells rules apart by an invention on either side, and compares its holder's score", async () => {
    const against = rulesWith({ ...giant(9), heldBy: [{ seat: 0 }] });
    const findings = await run({ kind: 'compare', against, games: 60 });
    expect(findings.sentences.join()).not.toContain('same rules');
    expect(rulesLinesOf(findings)).toEqual([
      'Before – Invention: Giant.',
      'After – the usual rules.',
    ]);
    const seat = findings.differences.find(({ metric }) => metric === 'seat0')!;
    expect(seat.interval[1]).toBeLessThan(0);
  });

  test.each([
    { kind: 'sweep', vary: { option: 'plus' } },
    { kind: 'tune', vary: [{ option: 'plus' }], goals: [{ figure: 'firstMover' }] },
    { kind: 'rank' },
  ])('keeps inventions in every set of rules of a $kind', async (experiment) => {
    const findings = await run({ ...experiment, rules: rulesWith('reverse'), games: 10 });
    for (const { rules } of findings['trial'].arms) {
      expect(rules).toMatchObject({ inventions: [{ id: 'reverse' }] });
    }
    for (const line of rulesLinesOf(findings)) expect(line).toContain('Invention: Reverse');
  });
});

describe('trying an invention out', () => {
  test('stops at the question, when it is a matter of choice', () => {
    const { record, message } = tryOut(triad, { invention: BIG_BROTHER, seed: 'try' });
    const match = loadMatch(record);
    expect([match.toMove, match.legalMoves()]).toEqual([0, ['accept', 'decline']]);
    expect(message).toBe('Big Brother is yours to use now.');
  });

  test('stops before the move that sets it off, and names that move', () => {
    const invention = triad.inventing!.shipped.find(({ id }) => id === 'stubborn')!;
    const { record, move } = tryOut(triad, { invention, seed: 'try' });
    const match = loadMatch(record);
    const told = match.log(0).length;
    expect(match.toMove).toBe(0);
    match.play(move!);
    expect(match.log(0).slice(told).join()).toContain('Stubborn acted');
  });

  test('says so if it never comes up', () => {
    expect(tryOut(triad, { invention: NEVER, seed: 'try' })).toMatchObject({
      record: null,
      message: expect.stringMatching(/^Big Brother never came up in \d+ games/),
    });
  });
});

describe('is it fair?', () => {
  const judge = (invention: object | string, terms = {}, workers = 1) => {
    const play = async (batch) => runBatch(triad, JSON.parse(JSON.stringify(batch)));
    const question = { game: triad, invention, bots: ['random'], seed: 'fair', ...terms };
    return judgeFairness(question as never, { runner: { workers, run: play } });
  };

  test('a huge bonus is too strong, and the suggested one is about right on other games', async () => {
    const huge = { ...giant(8), holder: 'table' };
    huge.clauses[0] = { ...huge.clauses[0], if: [{ word: 'in-corner', target: 'it' }] } as never;
    const answer = await judge(huge, { games: 1600 });
    expect(answer.line).toMatch(/^Too strong: a side that alone had it would win/);
    expect(answer.differences.map(({ metric }) => metric)).toEqual(['turns', 'firstMover']);
    expect(answer.suggestion!.change).toMatch(/^[1-4] in place of 8$/);

    const again = await judge(answer.suggestion!.invention, { games: 1600, seed: 'other' });
    expect(again.verdict).toBe('about-right');
  });

  test('a power is judged on one toy, which is far less than on all', async () => {
    const { score } = await judge(giant(9), { games: 400 });
    const everyToy = await run({ rules: rulesWith({ ...giant(9), heldBy: [{ seat: 0 }] }) });
    expect(score.interval[0]).toBeGreaterThan(0.5);
    expect(score.interval[1]).toBeLessThan(everyToy.seats[0].interval[0]);
  });

  test('one that hurts, or never comes up, is never worth using', async () => {
    expect((await judge(giant(9, 'less-rank'))).verdict).toBe('never-worth-using');
    expect((await judge(NEVER, { games: 200 })).line).toMatch(/^Never worth using: it never came/);
  });

  test('a few games are too few to tell', async () => {
    expect(await judge('stubborn', { games: 8 })).toMatchObject({ verdict: 'unsure', games: 8 });
  });

  test('the answer is the same however the games are shared out', async () => {
    expect(await judge(CORNER_SHOP, { games: 200 }, 5)).toEqual(
      await judge(CORNER_SHOP, { games: 200 }),
    );
  });

  test('a copy of a Trainer is exactly as good as the one that it replaces', async () => {
    const game = findGame('colosseum');
    const own = builtInOf(vocabularyOf(game)!, resolveRules(game)).find(
      ({ name }) => name === 'Bill',
    );
    const invention = { ...own!, id: 'ben', name: 'Ben' };
    const runner = { workers: 1, run: async (batch) => runBatch(game, batch) };
    expect(await judgeFairness({ game, invention, bots: ['random'] }, { runner })).toMatchObject({
      line: expect.stringMatching(/^About right: .* 50% .*against one that has Bill/),
    });
  });

  test.each([
    [0.3, null, 'too-strong'],
    [0.3, 0.25, 'about-right'],
    [0.08, null, 'about-right'],
    [0, null, 'never-worth-using'],
    [0, 0, 'about-right'],
    [0, 0.1, 'never-worth-using'],
  ])("a sure edge of %d, beside the game's own %s, is %s", (edge, par, verdict) => {
    const sure = (value: number) => ({ value, interval: [value - 0.01, value + 0.01] as const });
    const evidence = { games: 100, usage: { id: 'it', offered: 80, used: 60 } };
    const kind = { isShared: false, isSwap: false, isIdle: false };
    const edges = { edge: sure(edge), par: par === null ? null : sure(par) };
    expect(verdictOf({ ...evidence, ...kind, ...edges })).toBe(verdict);
  });

  test.each(GAMES)("every number that it might suggest for $name's can be played", (game) => {
    const shipped = game.inventing?.shipped ?? [];
    const adjusted = shipped.flatMap((one) =>
      [1, -1].flatMap((way) => adjustmentsOf(game, one, way)),
    );
    expect(adjusted.length > 0).toBe(shipped.length > 0);
    for (const { invention } of adjusted) {
      expect(shipped).not.toContainEqual(invention);
      expect(createMatch({ game, inventions: [invention] }).result).toBeNull();
    }
  });
});
