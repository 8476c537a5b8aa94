import { describe, expect, test } from 'vitest';
import { bestAmong } from '../../src/bots/among.ts';
import { chooseMove } from '../../src/bots/levels.ts';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { createRandom } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { ArmPlayer } from '../../src/lab/arm-player.ts';
import { HabitBot } from '../../src/lab/habits/habit.ts';
import { chartsOf, recordOf, tablesOf, trialOf } from '../../src/lab/index.ts';
import { highLow, quickHighLow } from './high-low.ts';
import { run } from './support.ts';

const byId = <T extends { id: string }>(all: readonly T[]) =>
  Object.fromEntries(all.map((one) => [one.id, one]));

describe('usage', () => {
  test('counts turns, as the records of the same games do', async () => {
    const findings = await run({ game: 'colosseum', bots: ['normal'], games: 5 });
    const { bill, heal, attack } = byId(findings.usage);
    const moves = Array.from({ length: 5 }, (_, game) =>
      recordOf(findings.trial, game + 1).moves.map(({ move }) => move),
    ).flat();
    const made = (pattern: RegExp) => moves.filter((move) => pattern.test(move)).length;

    expect(bill.times).toBe(made(/^play 2/));
    expect(heal.times).toBe(made(/^play 10/));
    expect(attack.used).toBe(made(/^attack/));
    // Some turns have two Bills.
    expect(bill.used).toBeLessThan(bill.times);
    expect(bill.offered).toBeGreaterThanOrEqual(bill.used);
    expect(tablesOf(findings).map(({ title }) => title)).toContain('What gets used');
    const label = `Bill (${bill.times / 5} a game)`;
    expect(byId(chartsOf(findings)).usage).toMatchObject({
      points: expect.arrayContaining([expect.objectContaining({ label })]),
    });
  });

  test("gives each of Sky Ace's attacks a frequency, and the turns that have none", async () => {
    const { usage, sentences, turns } = await run({ game: 'sky-ace', bots: ['normal'], games: 3 });
    const { attack, every, occasionally, rarely, never } = byId(usage);
    expect(every.used + occasionally.used + rarely.used + never.used).toBe(attack.used);
    const share = Math.round(100 * (1 - attack.used / (3 * turns.mean)));
    expect(sentences).toContain(`${share}% of turns pass with no attack.`);
  });

  test('lists what was never on offer, in a game with no study', async () => {
    const { usage, sentences } = await run({ game: highLow({ dud: true }), games: 30 });
    const { high, low, dud } = byId(usage);
    expect([high.offered, high.used + low.used]).toEqual([120, 120]);
    expect(dud).toMatchObject({ label: 'Dud', offered: 0, used: 0 });
    expect(sentences).toContain('Never even on offer: Jackpot and Dud.');
  });

  test("has an invented Trainer once, in place of the game's own", async () => {
    const rules = { inventions: ['gamble'] };
    const { usage } = await run({ game: 'colosseum', rules, games: 1 });
    expect(usage.filter(({ id }) => /gamble|^bill/.test(id))).toHaveLength(1);
    expect(byId(usage).gamble.used).toBeGreaterThan(0);
  });
});

describe('habits', () => {
  test('always going all-in loses, and picking a deck is no choice', async () => {
    const terms = { game: 'challenge', bots: ['normal'], games: 100, only: ['all-in', 'pick'] };
    const { habits, trial } = await run({ kind: 'habits', ...terms });
    const { pick, 'all-in': allIn } = byId(habits);
    expect(allIn.always.interval[1]).toBeLessThan(0.3);
    expect(allIn.never.score).toBeGreaterThan(0.35);
    expect(pick).toMatchObject({
      verdict: 'forced',
      never: { score: 0.5 },
      always: { score: 0.5 },
    });

    const always = trial.arms.findIndex(({ label }) => label === 'All-in: always');
    const { moves } = recordOf(trial, always + 1);
    expect(moves.filter(({ move }) => move.includes('all-in')).length).toBeGreaterThan(1);
  });

  test('a move that is always right is a must', async () => {
    const terms = { game: quickHighLow(), bots: ['normal'], rules: { jackpot: true }, games: 200 };
    const { habits } = await run({ kind: 'habits', ...terms, only: ['jackpot'] });
    expect(habits[0].never.score).toBeLessThan(0.2);
    expect(habits[0].verdict).toBe('must');
  });

  test('always making a free move, or never making any other, does not go on for ever', async () => {
    const terms = { game: highLow({ hum: true }), games: 4, only: ['hum', 'high'] };
    expect(await run({ kind: 'habits', ...terms })).toMatchObject({ games: 4, failed: 0 });
  });

  test('an unknown kind is refused with the known ones', async () => {
    const asked = run({ kind: 'habits', game: 'challenge', only: ['allin'] });
    await expect(asked).rejects.toThrow('Did you mean "all-in"?');
  });
});

describe.each(GAMES)('a bot with a habit in $id', (game) => {
  const playbook = playbookOf(game);
  const trial = trialOf({ kind: 'habits', game, bots: ['normal'], games: 1, seed: 'habit' });
  const player = new ArmPlayer(trial, trial.arms[0]);
  const fresh = () => createRandom(1, 'bot');
  const normal = (state: object) =>
    chooseMove(playbook, 'normal', game.view(state, game.toMove(state)), fresh());

  function someDecisions() {
    const decisions: { state: object; legal: number[] }[] = [];
    const onDecision = (state: object, legal: readonly number[]) => {
      const isChoice = legal.length > 2 && game.view(state, null).turnNumber > 0;
      if (isChoice && decisions.length < 30) {
        decisions.push({ state: game.clone(state), legal: [...legal] });
      }
    };
    player.play({ key: '0', bots: trial.bots, onDecision });
    return decisions;
  }

  test('mostly keeps to the plain move when another is ruled out', () => {
    const kept = someDecisions().map(({ state, legal }) => {
      const plain = normal(state);
      const ruledOut = legal.find((move) => move !== plain);
      const open = legal.filter((move) => move !== ruledOut);
      return bestAmong(playbook, game.view(state, game.toMove(state)), open, fresh()) === plain;
    });
    expect(kept.filter(Boolean).length / kept.length).toBeGreaterThan(0.6);
  });

  test('keeps its habit, whatever the cards that it cannot see', () => {
    const sorter = player.sorter!;
    for (const { state, legal } of someDecisions().slice(0, 10)) {
      const seat = game.toMove(state)!;
      const place = sorter.kinds.findLastIndex((_, one) =>
        sorter.isOfKind(one, normal(state), state),
      );
      const habit = { kind: sorter.kinds[place].id, way: 'never' } as const;
      const choose = (from: object) => {
        const sitting = { playbook, sorter, seat, random: fresh(), isRandom: false };
        return new HabitBot(normal, habit, sitting).choose(from, legal);
      };
      const move = choose(state);
      const isForced = legal.every((one) => sorter.isOfKind(place, one, state));
      expect(sorter.isOfKind(place, move, state)).toBe(isForced);
      expect(choose(game.deal(game.view(state, seat), createRandom(2, 'guess')))).toBe(move);
    }
  });
});
