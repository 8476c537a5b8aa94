import { describe, expect, test } from 'vitest';
import { hintsFor } from '../../src/bots/hints.ts';
import { chancesOver, luckOf } from '../../src/bots/review/chances.ts';
import { reviewGame } from '../../src/bots/review/index.ts';
import { scoreOf } from '../../src/engine/results.ts';
import { GAMES, openRecord } from '../../src/games/catalogue.ts';
import { createMatch } from '../../src/index.ts';
import { sampleGames, seatsOf } from '../support/play.ts';
import { THROWN_AWAY, thrownAway } from './thrown-away.ts';

test('passing up a win is a costly choice, and taking one is not', () => {
  const { costlyChoices, seats, turningPoints } = reviewGame(openRecord(THROWN_AWAY));
  expect(costlyChoices).toMatchObject([
    { seq: 1, seat: 0, move: 'end', better: { move: 'attack', chance: 1 } },
  ]);
  expect(seats[0].givenAway).toBeGreaterThan(0.8);
  expect(seats[1]).toMatchObject({ choices: 1, costlyChoices: 0, givenAway: 0 });
  expect(turningPoints[0]).toMatchObject({ seq: 1, seat: 1, cause: 'play' });
});

test("a choice is judged the same, whatever was in the rival's hand", () => {
  const [one, other] = [['8D'], ['KS']].map((hand) => reviewGame(openRecord(thrownAway(hand))));
  expect(one.costlyChoices).toEqual(other.costlyChoices);
});

test('a coin that decides the game is luck, and what one side gains the other loses', () => {
  const luckWith = (side) => {
    const confused = {
      cards: ['AH'],
      energy: ['2H', '3H', '4H', '5H'],
      damage: 50,
      status: ['confused'],
    };
    const [ana, bo] = THROWN_AWAY.position.seats;
    const position = { seats: [{ prizes: ana.prizes, active: confused }, bo] };
    const match = createMatch({ game: 'colosseum', position, seed: 1 });
    match.play('attack', [side]);
    return luckOf(openRecord(match.record()), 1);
  };
  const [heads, tails] = [luckWith('heads'), luckWith('tails')];
  expect(heads[0]).toBeGreaterThan(0.3);
  expect(tails[0]).toBeLessThan(-0.3);
  expect(heads[0] + heads[1]).toBeCloseTo(0);
});

test('an unfinished game is not reviewed', () => {
  const unfinished = openRecord(createMatch({ game: 'triad' }).record());
  expect(() => reviewGame(unfinished)).toThrow(/not finished/);
});

test('hints put a winning move first, with a reason', () => {
  const referee = openRecord(THROWN_AWAY);
  const [best, ...rest] = hintsFor(referee.game, referee.view(0, 0), referee.names);
  expect(best).toEqual({ move: 'attack', chance: 1, reason: expect.stringMatching(/\w.*\.$/) });
  expect(rest.map(({ move }) => move)).toEqual(['end']);
});

describe.each(GAMES)('$id', (game) => {
  test('the chart has every move, and ends at the result', () => {
    for (const referee of sampleGames(game, 3, 6)) {
      const chances = chancesOver(referee);
      expect(chances).toHaveLength(referee.seq + 1);
      expect(chances.at(-1)).toEqual(seatsOf(referee).map((seat) => scoreOf(referee.result, seat)));
      for (const seq of [0, referee.seq]) {
        for (const luck of luckOf(referee, seq)) expect(Math.abs(luck)).toBeLessThanOrEqual(1);
      }
    }
  });
});
