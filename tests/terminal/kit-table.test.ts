import stringWidth from 'fast-string-width';
import colours from 'picocolors';
import { expect, test, vi } from 'vitest';
import magpies from '../../examples/magpies.ts';
import ripples from '../../examples/ripples.ts';
import wobble from '../../examples/wobble.ts';
import { print } from '../../src/cli/output.ts';
import { MovePrompt } from '../../src/cli/play/move-prompt.ts';
import { tableLines } from '../../src/cli/play/scene.ts';
import { startGame } from '../../src/engine/start.ts';
import { defineGame, grid, hand, note, pile, PLAYING_CARDS } from '../../src/kit/index.ts';
import { auction, cups, pairs } from '../kit/small-games.ts';

const plain = colours.createColors(false);
const SEATS = [{ name: 'Ana' }, { name: 'Bo' }];

function played(game, moves: string[] = [], request = {}) {
  const referee = startGame(game, { seats: SEATS, seed: 1, ...request });
  for (const move of moves) referee.play(move);
  return referee;
}

const tableOf = (referee, seat: number | null) => tableLines(referee, seat, plain).join('\n');

/** What the mover is shown after typing some lines. */
async function menuOf(referee, ...typed: string[]) {
  const shown: string[] = [];
  const terminal = {
    interactive: true,
    paint: plain,
    show: (lines: string[]) => shown.push(...lines),
    ask: async () => typed.shift() ?? null,
  };
  await new MovePrompt(referee, terminal, [], true).ask();
  return shown.join('\n');
}

const gameWith = (parts) =>
  defineGame({
    id: 'odd',
    name: 'Odd',
    goal: 'Wait.',
    seats: 2,
    endings: {},
    moves: (move) => ({ wait: move.does('Let the turn go by.', (game) => game.endTurn()) }),
    ...parts,
  });

test('a grid has coordinates and marks, and names the cells that the mover may choose', () => {
  const referee = played(ripples, ['land a1', 'land c1']);
  expect(tableOf(referee, 0)).toContain(
    [
      '     a    b    c    d    e',
      '   ┌────┬────┬────┬────┬────┐',
      ' 1 │ ●  │ b1 │ ○  │ d1 │ e1 │',
      '   ├────┼────┼────┼────┼────┤',
      ' 2 │    │    │ c2 │    │    │',
    ].join('\n'),
  );
  expect(tableOf(referee, 0)).toMatch(/○ Bo\n[^]*Splash: c1\n\n● Ana +← to move/);
  expect(tableOf(referee, 1)).toContain(' 1 │ ●  │    │ ○  │    │    │');
});

const HANDS = { position: { seats: [{ hand: ['pin', 'ring'] }, { hand: ['key', 'bell'] }] } };

test("a hand is drawn whole for its owner, and a rival's only as far as it has been seen", () => {
  const referee = played(magpies, [], HANDS);
  expect(tableOf(referee, 0)).toMatch(/Hand +│ +pin +││ +ring +│\n +│ worth 2 ││ worth 8 │/);
  expect(tableOf(referee, 0)).toContain('Hand  [?] [?]\n');
  expect(tableOf(referee, 0)).toContain('Lawn  28 face down');

  referee.play('peek 1');
  expect(tableOf(referee, 0)).toContain('Hand  [key] [bell] [?]\n');
  expect(tableOf(referee, null)).not.toMatch(/key|bell|pin|ring/);
});

test('dice and bids show to those who may see them', () => {
  const tray = played(wobble, [], { position: { tray: [6, 1], seats: [{}, {}] } });
  expect(tableOf(tray, 1)).toMatch(/Tray +│ 6 ││ 1 │/);

  const hidden = played(cups, [], { position: { seats: [{ cup: [3, 4] }, { cup: [5] }] } });
  expect(tableOf(hidden, 1)).toMatch(/Cup +\[\?\] \[\?\]\n[^]*Claimant: Ana[^]*Cup +│ 5 │/);

  const bid = played(auction, ['bid 4']);
  expect(tableOf(bid, 0)).toContain('Ana   Bid: 4 ');
  expect(tableOf(bid, 1)).toContain('Ana   Bid: chosen in secret ');
});

test('in a game of memory, a card is up only while it is turned', () => {
  expect(tableOf(played(pairs, ['turn a1']), 1)).toMatch(/ 1 │ \[(cat|dog|hen)\] │ +\[\?\]/);
  expect(tableOf(played(pairs, ['turn a1', 'turn b1']), 1)).not.toMatch(/│ \[(cat|dog|hen)/);
});

test("the rules' own bookkeeping is left off the table", () => {
  const game = gameWith({ zones: { wind: note('east'), passes: note(0, { offTable: true }) } });
  expect(tableOf(played(game), 0)).toContain('\nWind: east\n');
});

test('a listed move is put in words, unless they would only repeat it', async () => {
  expect(await menuOf(played(magpies, [], HANDS))).toMatch(/swap 1 pin +Swap a pin with Bo/);
  expect(await menuOf(played(gameWith({})))).toMatch(/wait +Let the turn go by\./);
  expect(await menuOf(played(ripples))).not.toContain('Land on');
});

test('a cell that is typed alone is refused by the rule that it breaks', async () => {
  const shown = await menuOf(played(ripples, ['land a1']), 'b2', 'frog');
  expect(shown).toContain('You must land in the row or the column of the last frog.');
  expect(shown).toContain('"frog" is not a move.');
});

test('a shared pile shows its top card whole, on the rest', () => {
  const game = gameWith({ zones: { played: pile({ cards: PLAYING_CARDS.slice(0, 5) }) } });
  expect(tableOf(played(game), 0)).toMatch(/Played +│ 3C │\n +│ ♣  │\n.*\n +on \[2S\] \[2H\] /);
});

test('a long list says what each kind of move is for', async () => {
  const referee = played(magpies, [], { seats: [{}, {}, {}, {}], rules: { dealt: 5 } });
  expect(await menuOf(referee)).toMatch(/peek … +3 ways\. Look at a rival's hand\./);
});

test('the largest board, a whole pack and wide letters all fit, and no cell or card is lost', () => {
  const wide = { id: '龍'.repeat(45), name: '🐉'.repeat(60), lore: 'Long ago. '.repeat(20) };
  const game = gameWith({
    zones: { field: grid({ columns: 26, rows: 26, pieces: ['king', 'knight'] }) },
    each: { hand: hand({ cards: PLAYING_CARDS }), pets: hand({ cards: [wide, wide] }) },
    setUp: ({ field }) => field.set(field.cell('z26'), { kind: 'knight', owner: 1 }),
  });
  const table = tableOf(played(game), 0);
  expect(table.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
  expect(table).toMatch(/^26 .*│○kn│$/m);
  expect(table).toContain('kn = knight');
  for (const { id } of PLAYING_CARDS) expect(table).toContain(`[${id}]`);
});

const WILD = 'x\u001b[2J\u001b]0;title\u0007\u001b[8m\u009b1A\r\u202e';

test("no text of a game's own can drive the terminal", async () => {
  const game = gameWith({
    name: WILD,
    goal: WILD,
    zones: { sign: note({ [WILD]: [WILD] }, { label: WILD }) },
    each: { hand: hand({ label: WILD, cards: [{ id: 'a', name: WILD, [WILD]: WILD }] }) },
    prompt: () => WILD,
    moves: (move) => ({
      go: move.inWords(() => WILD).does(WILD, (state) => state.endTurn()),
      stay: move.require(() => false, WILD).does(WILD, () => {}),
    }),
  });
  const referee = played(game);
  const shown = tableOf(referee, 0) + (await menuOf(referee, 'stay', 'help'));
  expect(shown).toContain('x�[2J');
  expect(shown).not.toMatch(/[^\n\P{Cc}]|\u202e/u);
});

test.each([
  [true, '\u001b[1mbold\u001b[22m �[2J\n'],
  [false, 'bold �[2J\n'],
])('printing lets through only paint, and only to a terminal (%s)', (isTTY, expected) => {
  let written = '';
  const stream = { isTTY, hasColors: () => true, write: (text: string) => (written += text) };
  vi.stubEnv('FORCE_COLOR', '');
  print([`${colours.createColors(true).bold('bold')} \u001b[2J`], stream);
  vi.unstubAllEnvs();
  expect(written).toBe(expected);
});
