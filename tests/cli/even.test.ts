import { expect, test } from 'vitest';
import { createMatch } from '../../src/index.ts';
import { expectRefusal, expectToFit, homebrawl, jsonOf } from './command.ts';

const words = (line: string) => line.split(' ');

test('even gives seats and rules for createMatch, and commands that play it and repeat it', () => {
  const line = 'even triad --bots easy,normal --rule same=true --seat 0.name=Ana --games 300';
  const answer = jsonOf(words(`${line} --seed 1 --workers 1`));
  expect(answer).toMatchObject({
    seats: [{ name: 'Ana', stars: expect.any(Number) }, {}],
    rules: { same: true },
    verdict: 'even',
  });
  expect(answer.interval[0]).toBeLessThan(answer.score);
  const { seats, rules } = answer;
  expect(createMatch({ game: 'triad', seats, rules }).record().seats).toMatchObject(seats);

  expect(jsonOf([...words(answer.command).slice(1), '--workers', '2'])).toEqual(answer);
  const played = jsonOf(words(answer.play).slice(1));
  expect(played.view.rules).toEqual(rules);
  expect(answer.play).toContain(`--seat 0.stars=${seats[0].stars}`);
});

test('it says who gets what, and how close it came', () => {
  const { stdout } = homebrawl(words('even triad --bots normal,easy --games 30 --seed 1'));
  expect(stdout).toMatch(/^Easy bot in seat 1 gets /);
  expect(stdout).toMatch(/too few games/);
  expectToFit(stdout);
});

test('it refuses bad input before it plays', () => {
  expectRefusal(words('even triad --bots easy,normal,hard'), /is for 2 players/);
  expectRefusal(words('even triad --seconds 0'), /--seconds/);
});
