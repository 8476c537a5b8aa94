import picocolors from 'picocolors';
import { describe, expect, test } from 'vitest';
import { Names } from '../../src/engine/names.ts';
import { addGame, allGames, findGame, GAMES, openRecord } from '../../src/games/catalogue.ts';
import * as list from '../../src/games/index.ts';
import { createBot, createMatch, games, loadMatch } from '../../src/index.ts';
import { terminalTableOf } from '../../src/terminal/table.ts';
import answer from '../../src/workers/bot-thread.ts';
import playBatch from '../../src/workers/lab-thread.ts';
import { figuresOf, run } from '../lab/support.ts';

/** A built-in game's rules under another id, with none of its other parts. */
function rulesAlone(id: string) {
  const {
    playbook: _playbook,
    study: _study,
    terminal: _terminal,
    ...rules
  } = GAMES.at(-1) as never;
  return { ...rules, id, view: (state, seat) => ({ ...rules.view(state, seat), game: id }) };
}

test('each game is listed under its own id, in its place', () => {
  for (const [id, game] of Object.entries(list)) expect(game.id).toBe(id);
  const orders = GAMES.map((game) => game.order);
  expect(orders).toEqual([...new Set(orders)].toSorted((one, other) => one - other));
});

describe('a game that is only rules', () => {
  const game = rulesAlone('ours');

  test('is played, saved and loaded by the library, which is handed it', () => {
    const match = createMatch({ game, seed: 1 });
    const bot = createBot('normal', { game, seed: 1 });
    while (match.toMove !== null) match.play(bot.choose(match.view(match.toMove)));
    expect(loadMatch(match.record(), { game }).log(null)).toEqual(match.log(null));
    expect(() => loadMatch(match.record())).toThrow('There is no game "ours"');
  });

  test("takes no other game's record or view", () => {
    const other = createMatch({ game: GAMES.at(-1)!.id, seed: 1 });
    expect(() => loadMatch(other.record(), { game })).toThrow(/record of .*, not of "ours"/);
    const choose = () => createBot('random', { game }).choose(other.view(other.toMove));
    expect(choose).toThrow(/plays "ours", not/);
  });

  test('gets the figures that all games share, and has nothing to rank', async () => {
    const { games: played, turns } = await run({ game, games: 2 });
    expect(played).toBe(2);
    expect(turns.mean).toBeGreaterThan(1);
    await expect(run({ game, kind: 'rank' })).rejects.toThrow('has nothing to rank');
  });

  test('is shown in a terminal as an outline of the view', () => {
    const common = createMatch({ game }).view(0);
    const view = {
      game: common.game,
      rules: common.rules,
      pile: ['A', '\u001b[2JK', null],
      seats: [{ hand: [2, 3], out: false }, { hand: 2 }],
    };
    const plain = picocolors.createColors(false);
    const [pile, ...seats] = terminalTableOf(game).draw(view, new Names(['Ana', 'Bo']), plain);
    expect(pile).toMatch(/^pile: \[A, \P{Cc}*K, –\]$/u);
    expect(seats).toEqual(['Ana: (hand [2, 3], out false)', 'Bo: (hand 2)']);
  });
});

describe('a game that is added', () => {
  const game = rulesAlone('added');

  test('is found by records and by the threads, and is not a built-in one', async () => {
    addGame(game);
    const match = createMatch({ game, seed: 1 });
    expect(openRecord(match.record()).game).toBe(game);
    expect(match.legalMoves()).toContain(
      answer({ level: 'random', view: match.view(match.toMove) }),
    );

    const runner = { workers: 1, run: async (batch) => playBatch(structuredClone(batch)) };
    const sent = await run({ game, games: 2 }, { runner });
    expect(figuresOf(sent)).toEqual(figuresOf(await run({ game, games: 2 })));

    const places = allGames().map((listed) => [...GAMES, game].indexOf(listed));
    expect(places).toEqual([...GAMES.keys(), GAMES.length]);
    expect(games.map(({ id }) => id)).not.toContain('added');
  });

  test('replaces its earlier self, but never a built-in game', () => {
    const later = rulesAlone('added');
    [game, later].forEach(addGame);
    expect(findGame('added')).toBe(later);
    expect(() => addGame(rulesAlone(GAMES[0].id))).toThrow('belongs to a built-in game');
  });
});
