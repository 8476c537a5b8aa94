import { describe, expect, test } from 'vitest';
import { findGame } from '../../src/games/catalogue.ts';
import { comparisonOf } from '../../src/lab/compare.ts';
import { trialOf } from '../../src/lab/index.ts';
import { sumsIn } from '../../src/lab/summary.ts';
import { addReading } from '../../src/lab/sums.ts';
import { addLength, emptyTally } from '../../src/lab/tally.ts';

type Figures = Record<string, number>;

const USUAL = { turns: 20, firstMover: 0.5, skill: 0.9, limited: 0, comebacks: 0.3, attacks: 10 };
const AVERAGES = ['turns', 'attacks'];

/** A comparison of made-up games that come to just these figures, with no luck shared by a pair. */
function compared(games: number, after: Figures, before: Figures = {}) {
  const game = findGame('colosseum');
  const trial = trialOf({ kind: 'compare', game, bots: ['easy'], games, seed: '1' });
  const tally = emptyTally(trial);
  tally.rounds = games;
  [before, after].forEach((changes, arm) => {
    const figures = { ...USUAL, ...changes, seat0: 0.5, seat1: 0.5 };
    addLength(tally.arms[arm], figures.turns, games);
    const sumsOf = sumsIn(trial, tally, arm);
    for (const [id, value] of Object.entries(figures)) {
      const topIn = (round: number) =>
        AVERAGES.includes(id) ? value + (round % 2 ? 3 : -3) : Number(round < value * games);
      const twin = { top: { ...USUAL, ...before }[id] ?? 0.5, bottom: 1 };
      for (let round = 0; round < games; round++) {
        addReading(sumsOf(id), { top: topIn(round), bottom: 1 }, arm > 0 ? twin : undefined);
      }
    }
  });
  return comparisonOf(trial, tally);
}

describe('a comparison opens with its bottom line', () => {
  test.each([
    [{ turns: 15 }, 'Shorter, and just as fair.'],
    [{ turns: 10, firstMover: 0.7 }, 'Much shorter, but less fair.'],
    [{ turns: 21, skill: 0.7 }, 'A little longer, and just as fair, with more luck.'],
    [{}, 'Much the same game: about as long, and just as fair.'],
    [{ attacks: 20 }, 'It plays differently, but is about as long, and just as fair.'],
    [
      { limited: 0.3 },
      'It often ends in stalemate: nobody had won 30% of the games when the limit of 200 turns ran out.',
    ],
  ])('%j: %s', (after, line) => {
    const { bottomLine, sentences } = compared(1000, after);
    expect([bottomLine, sentences[0]]).toEqual([line, line]);
  });

  test.each([
    [{ firstMover: 0.5 }, { firstMover: 0.75 }, 'About as long, and fairer.'],
    [{ firstMover: 0.75, turns: 15 }, { firstMover: 0.75 }, 'Shorter, but still unfair.'],
    [{ firstMover: 0.35 }, { firstMover: 0.65 }, 'About as long, and the edge changes sides.'],
    [{}, { limited: 0.9 }, 'It breaks the stalemate: 100% of the games finish.'],
  ])('%j after %j: %s', (after, before, line) => {
    expect(compared(1000, after, before).bottomLine).toBe(line);
  });

  test.each([2, 20, 100, 250])('%i games are too few to call it just as fair', (games) => {
    expect(compared(games, {}).bottomLine).toMatch(/^Too few games to tell/);
    expect(compared(games, { turns: 15 }).bottomLine).toMatch(/too few games to tell/i);
  });
});

test('only the changes that matter follow, the weightiest first', () => {
  const after = { turns: 17, attacks: 8, skill: 0.6, comebacks: 0.31 };
  const { mainChanges, sentences, differences } = compared(40_000, after);
  expect(differences.filter(({ clear }) => clear)).toHaveLength(4);
  expect(mainChanges).toEqual(['skill', 'turns']);
  expect(sentences.slice(1)).toEqual([
    'Skill matters less: the better bot scores 60%, down from 90%.',
    'Games are 15% shorter: 17 turns instead of 20.',
    'The full figures also show 2 less important changes.',
  ]);
});
