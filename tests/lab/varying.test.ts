import { describe, expect, test } from 'vitest';
import { findGame } from '../../src/games/catalogue.ts';
import { runBatch, type Batch } from '../../src/lab/batch.ts';
import { verdictOf } from '../../src/lab/goals.ts';
import { commandOf, recordOf, tablesOf, type Progress } from '../../src/lab/index.ts';
import { figuresOf, run } from './support.ts';

const viaJson = (data: unknown) => JSON.parse(JSON.stringify(data));
const CHALLENGE = { game: 'challenge', games: 60 };

describe("a seat's setting", () => {
  test('is compared, and that seat leads the answer', async () => {
    const terms = { ...CHALLENGE, kind: 'compare' as const, seatChanges: { '1.deckSize': 2 } };
    const findings = await run(terms);
    expect(findings.bottomLine).toMatch(/^Harder for Player 2, who scores \d+% instead of \d+%/);
    expect(findings.differences[0]).toMatchObject({ metric: 'seat1', clear: true });
    const sizes = [1, 2].map((number) => recordOf(findings.trial, number).seats[1].deckSize);
    expect(sizes).toEqual([undefined, 2]);
    expect(commandOf({ ...terms, game: findGame('challenge'), bots: ['normal'], seed: '1' })).toBe(
      'homebrawl compare challenge --rule 1.deckSize=2 --games 60 --seed 1',
    );
  });

  test('is swept, from the value of the rule that it replaces', async () => {
    const vary = { option: '1.deckSize', values: [2, 5, 8] };
    const findings = await run({ ...CHALLENGE, kind: 'sweep', vary });
    const scores = findings.points.map(({ seats }) => seats[1].score);
    expect(scores).toEqual(scores.toSorted((one, other) => one - other));
    expect(findings.usual.value).toBe(5);
    expect(findings.sentences[0]).toMatch(
      /^Player 2's score, by Deck size for Player 2: .* at the usual 5 /,
    );
    expect(tablesOf(findings)[0].title).toBe("Player 2's score");
  });

  test.each(['even', 'firstMover'])('is tuned to even seats by the goal %s', async (figure) => {
    const seats = [{ deckSize: 2 }, {}];
    const vary = [{ option: '1.deckSize', values: [2, 5] }];
    const findings = await run({ ...CHALLENGE, kind: 'tune', seats, vary, goals: [{ figure }] });
    expect(findings.changes).toEqual({ '1.deckSize': 2 });
    expect(findings.goals[0]).toMatchObject({ id: 'seat1', target: 0.5 });
    expect(Math.abs(findings.goals[0].value - 0.5)).toBeLessThan(0.07);
  });

  test.each([
    ['carpet', undefined, '0.figures.boss.die', { figures: { boss: { die: 8 } } }],
    [
      'sky-ace',
      [{ hero: 'frostbite' }, {}],
      '0.hero.life',
      { hero: { name: 'Frostbite', life: 8 } },
    ],
  ])('may lie inside what a seat brings to %s', async (game, seats, option, seat) => {
    const vary = { option, values: [4, 8] };
    const { trial } = await run({
      kind: 'sweep',
      game,
      seats,
      vary,
      rules: { turnLimit: 2 },
      games: 1,
    });
    expect(recordOf(trial, 2).seats[0]).toMatchObject(seat);
  });

  test.each([
    ['colosseum', '2.prizes', 'There is no seat 2'],
    ['colosseum', '1.name', 'cannot be varied'],
    ['triad', '0.pool', 'has no range'],
    ['sky-ace', '0.hero.life', 'Choose one first, as in --seat 0.hero='],
    ['carpet', '0.figures.boss.dice', 'Did you mean "0.figures.boss.die"?'],
    ['carpet', '1.boss.die', 'Did you mean "1.figures.boss.die"?'],
    ['sky-ace', '0.life', 'Did you mean "0.hero.life"?'],
    ['carpet', '0.figures.general4.die', 'has general4, but'],
  ])('that %s lacks is refused: %s', async (game, option, message) => {
    await expect(run({ kind: 'sweep', game, vary: { option } })).rejects.toThrow(message);
    const goals = [{ figure: 'even' }];
    await expect(run({ kind: 'tune', game, vary: [{ option }], goals })).rejects.toThrow(message);
  });
});

describe('a sweep', () => {
  test('skips impossible values, and says why', async () => {
    const vary = { option: 'columns', values: [3, 9, 13] };
    const findings = await run({
      kind: 'sweep',
      game: 'carpet',
      vary,
      rules: { turnLimit: 2 },
      games: 1,
    });
    expect(findings.points.map(({ value }) => value)).toEqual([9, 13]);
    expect(findings.skipped).toEqual([
      { value: 3, reason: expect.stringContaining('does not fit') },
    ]);
    expect(findings.sentences.at(-1)).toMatch(/^Skipped as impossible: Columns at 3\. A team of 7/);
  });

  test('numbers and lists only the games at the values asked for', async () => {
    let rows = '';
    const vary = { option: 'deckSize', values: [3, 7] };
    const experiment = { kind: 'sweep', game: 'challenge', vary, games: 2 } as const;
    const { trial } = await run(experiment, { onCsv: (lines: string) => (rows += lines) });
    const starts = rows
      .trim()
      .split('\r\n')
      .map((row) => row.split(',').slice(0, 2).join());
    expect(starts).toEqual(['1,3', '2,7', '3,3', '4,7']);
    expect(recordOf(trial, 3).rules.deckSize).toBe(3);
  });

  test('pairs each value with the usual one, and with the first, as compare would', async () => {
    const sweep = (values: number[]) =>
      run({ ...CHALLENGE, kind: 'sweep', vary: { option: 'deckSize', values } });
    const { points, usual, sentences } = await sweep([3, 7]);
    expect(sentences[0]).toBe('Changing "Deck size" from its usual 5 clearly moves these figures.');
    expect(points.map(({ value }) => value)).toEqual([3, 7]);
    expect(points[1].differences[0].value).toBeCloseTo(points[1].turns.mean - points[0].turns.mean);
    expect(usual.rules.deckSize).toBe(5);
    // There the usual value comes first, among as many.
    expect(points[1].fromUsual).toEqual((await sweep([5, 7, 8])).points[1].differences);
  });
});

describe('tuning', () => {
  const noDraws = {
    kind: 'tune' as const,
    vary: [{ option: 'suddenDeath' }],
    goals: [{ figure: 'draws', target: 0 }],
  };

  test.each([
    [[0.55, 0.65], 'missed'],
    [[0.51, 0.58], 'missed'],
    [[0.51, 0.54], 'met'],
    [[0.44, 0.58], 'unsure'],
  ])('a fair start at %j is %s', (interval, verdict) => {
    expect(verdictOf({ interval }, 0.5, [0.45, 0.55])).toBe(verdict);
  });

  test('plays on until it knows', async () => {
    const findings = await run({ ...noDraws, games: 20 });
    expect(findings).toMatchObject({
      games: 80,
      complete: true,
      goals: [{ verdict: 'met' }],
      alsoVary: [],
    });
  });

  test('says what else to vary when it misses', async () => {
    const vary = [{ option: 'deckSize', values: [5, 6] }];
    const goals = [{ figure: 'turns', target: 50 }];
    const findings = await run({ ...CHALLENGE, kind: 'tune', vary, goals });
    expect(findings.sentences.join('\n')).toMatch(
      /Deck size is at the end of the values tried.*\nTo get closer, try varying/,
    );
    expect(findings.alsoVary).toContain('elementalAttack');
    expect(findings.alsoVary).not.toContain('elementalBonus');
  });

  test('warns of a winner with which a piece cannot act', async () => {
    const vary = [{ option: 'actions', values: [1, 5] }];
    const goals = [{ figure: 'choices', target: 1 }];
    const findings = await run({
      kind: 'tune',
      game: 'carpet',
      rules: { turnLimit: 6 },
      vary,
      goals,
      games: 10,
    });
    expect(findings.changes).toEqual({ actions: 1 });
    expect(findings.warnings[0]).toBe(
      'A Boss cannot move: it costs 3 action points, and a turn has 1.',
    );
    expect(findings.sentences[1]).toMatch(/^Warning: this spoils the game\. A Boss cannot move/);
  });

  test('warns of a winner that brings stalemates and loses skill', async () => {
    const vary = [{ option: 'turnLimit', values: [2, 45] }];
    const goals = [{ figure: 'turns', target: 2 }];
    const { warnings } = await run({ kind: 'tune', bots: ['easy'], vary, goals, games: 150 });
    expect(warnings).toEqual([
      expect.stringMatching(/^It is a stalemate/),
      expect.stringMatching(/^Skill is lost/),
    ]);
  });

  test.each([100, 450])(
    'stopped after %i games of its search, it keeps the best so far',
    async (after) => {
      const stopper = new AbortController();
      const onProgress = ({ played }: Progress) => played >= after && stopper.abort();
      const findings = await run(
        { ...noDraws, games: 2000 },
        { signal: stopper.signal, onProgress },
      );
      expect(findings).toMatchObject({
        changes: { suddenDeath: true },
        complete: false,
        confirmed: false,
      });
      expect(findings.goals[0].verdict).toBe('unsure');
      expect(findings.sentences[0]).toMatch(/tried so far, this came closest\. Sudden Death: on/);
      const { number, turns } = findings.variant.turns.longest!;
      const { moves } = recordOf(findings.trial, number);
      expect(moves.filter(({ move }) => move.startsWith('place'))).toHaveLength(turns);
    },
  );
});

test.each([
  { kind: 'sweep', vary: { option: '1.deckSize', values: [3, 7] } },
  { kind: 'tune', vary: [{ option: '1.deckSize', values: [3, 5] }], goals: [{ figure: 'even' }] },
])('a $kind gives the same figures however its batches are cut and carried', async (terms) => {
  const carried = async (batch: Batch) => ({
    ...viaJson(runBatch(findGame('challenge'), viaJson(batch))),
    milliseconds: (batch.to * 97) % 400,
  });
  const experiment = { ...CHALLENGE, ...terms, games: 30 };
  const shared = await run(experiment, { runner: { workers: 5, run: carried } });
  expect(figuresOf(shared)).toEqual(figuresOf(await run(experiment)));
});
