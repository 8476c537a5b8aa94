import { expect, test } from 'vitest';
import { startGame } from '../../src/engine/start.ts';
import { takeBackPoint } from '../../src/engine/take-back.ts';
import { findGame } from '../../src/games/catalogue.ts';

const position = {
  seats: [
    { hand: ['JC', 'QC'], prizes: ['2D'], active: { cards: ['QH'] } },
    { prizes: ['5S'], active: { cards: ['AD'] } },
  ],
};

function after(moves: string[], rival = {}) {
  const referee = startGame(findGame('colosseum'), { position, seats: [{}, rival], seed: 1 });
  for (const move of moves) referee.play(move);
  return referee;
}

test('before any move there is nothing to take back', () => {
  expect(takeBackPoint(after([]))).toBeNull();
});

test('between people, a move can be taken back until a card is drawn', () => {
  expect(takeBackPoint(after(['bench JC', 'bench QC']))).toBe(1);
  expect(takeBackPoint(after(['bench JC', 'end']))).toBeNull();
});

test("against a bot, a take-back goes past its replies and its luck to the person's last move", () => {
  expect(takeBackPoint(after(['bench JC', 'end', 'end'], { bot: 'easy' }))).toBe(1);
});

test('a move that was played for the person is passed over', () => {
  expect(takeBackPoint(after(['bench JC', 'bench QC']), (seq) => seq !== 2)).toBe(0);
});
