import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DUEL, edited } from '../check/support.ts';
import { FAULTY_PEBBLES, writeIn } from '../support/pebbles.ts';
import { expectRefusal, expectToFit, homebrawl, jsonOf, scratchFolder } from './command.ts';

const BLOCK = 'game.move(beast, game.me.hand, game.discards);';
const fileOf = (text: string) => writeIn(scratchFolder(), 'duel.ts', text);

test('a sound game passes, and what it prints does not reach the JSON', () => {
  const path = fileOf(edited(DUEL, [BLOCK, `${BLOCK} console.log('blocked');`]));
  const report = jsonOf(['check', path, '--seed', '7']);
  expect(report).toMatchObject({ game: 'duel', seed: '7', ok: true, advice: [], fault: null });
  expect(report.passed).toContain('The house rule "braveWasps" has an effect.');
});

test('a built-in game is checked by its id', () => {
  const { status, stdout } = homebrawl(['check', 'triad']);
  expect([status, stdout.split('\n').at(-2)]).toEqual([0, 'Triad passed every check.']);
  expectToFit(stdout);
});

test('a fault exits with 1, and its record opens by the command that is printed', () => {
  const path = fileOf(edited(DUEL, [BLOCK, 'game.me.hand.pop();']));
  const { status, stdout } = homebrawl(['check', path]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/✗ The card "\w+" was lost/);
  expect(stdout).toContain('has 2 moves, with 2 players.');

  const replayed = homebrawl(stdout.trim().split('\n').at(-1).trim().split(' ').slice(1));
  expect(replayed.status, replayed.stderr).toBe(0);
  expect(replayed.stdout).toContain('Player 1 chose to attack with');
});

test('as JSON, a fault has its record and where that is kept', () => {
  const { status, stdout } = homebrawl(['check', fileOf(FAULTY_PEBBLES), '--json']);
  const { ok, fault } = JSON.parse(stdout);
  expect([status, ok]).toEqual([1, false]);
  expect(fault).toMatchObject({ kind: 'error', failingMoves: [{ move: 'take 3' }] });
  expect(JSON.parse(readFileSync(fault.path, 'utf8'))).toEqual(fault.record);
});

test('a file that does not load is a fault, and one that is not there is bad input', () => {
  const path = fileOf(edited(DUEL, ['seats: 2,', 'seats: 2']));
  const { status, stdout } = homebrawl(['check', path, '--json']);
  expect([status, JSON.parse(stdout).fault.message]).toEqual([
    1,
    expect.stringMatching(/duel\.ts:\d+/),
  ]);
  expectRefusal(['check', `${path}.missing.ts`], 'there is no such file');
});
