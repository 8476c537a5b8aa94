import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resumeGame } from '../../src/engine/resume.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import colosseum from '../../src/games/colosseum/companion/index.ts';
import { counter, defineGame } from '../../src/kit/index.ts';
import { countersFor } from '../../src/web/companion/model/counters.ts';
import { Scorer } from '../../src/web/companion/model/scorer.ts';
import { readScore, withEntries } from '../../src/web/storage/scores.ts';
import { numbersOf, scorerFor } from './follow.ts';

const game = findGame('colosseum');
const OPENING = ['first 0', 'KS', 'done', 'AC', 'QC', 'done'];
const figuresOf = ({ screen }) => screen.sides.map(numbersOf);
const SAMPLES = JSON.parse(readFileSync('tests/stored/browser/scores-1.json', 'utf8'));

test.each(SAMPLES)('a stored score of $score.record.game still opens', async (sample) => {
  const { record, entries } = readScore(sample.score);
  const part = await import(`../../src/games/${record.game}/companion/index.ts`);
  const scorer = new Scorer(part.default, resumeGame(findGame(record.game), record), entries);
  expect([scorer.screen.turn, figuresOf(scorer)]).toEqual([sample.turn, sample.figures]);
});

test('a score from a later release, or with a tap that means nothing, is refused', () => {
  expect(() => readScore({ ...SAMPLES[0].score, format: 2 })).toThrow(/newer Homebrawl/);
  expect(() => new Scorer(colosseum, startGame(game, {}), [['first 7']])).toThrow(/"first 7"/);
});

test('undo cancels half an entry, and then takes back whole ones, corrections too', () => {
  const scorer = scorerFor(game, colosseum, {}, ...OPENING, '@KS', '@AC');
  scorer.correct('0 prizes', 2);
  scorer.tap('@AC');
  const undone = [0, 1, 2].map(() => (scorer.undo(), figuresOf(scorer).flat()));
  expect(undone).toEqual([
    [50, 2, 30, 4],
    [50, 4, 30, 4],
    [50, 4, 60, 4],
  ]);
});

test('a correction has the consequences that the rules give it, and keeps the turn', () => {
  const scorer = scorerFor(game, colosseum, {}, ...OPENING);
  const hp = scorer.dials.find(
    ({ group, label }) => group.endsWith('Ace of Clubs') && label === 'HP left',
  );
  expect(() => scorer.correct(hp.id, -10)).toThrow(/cannot be corrected to "-10"/);
  scorer.correct(hp.id, 0);
  scorer.tap('@QC');
  expect([scorer.screen.turn, figuresOf(scorer).flat()]).toEqual([0, [50, 3, 40, 4]]);
});

test('a break is not counted in the minutes', () => {
  const score = { ...readScore(SAMPLES[0].score), playedAt: 0, playedFor: 60_000 };
  const after = (minutes) => withEntries(score, score.entries, minutes * 60_000).playedFor / 60_000;
  expect([after(2), after(600)]).toEqual([3, 11]);
});

function countersOf(each) {
  const pebbles = defineGame({
    id: 'pebbles',
    name: 'Pebbles',
    goal: 'Take the last pebble.',
    seats: { min: 2, max: 4 },
    zones: { heap: counter({ start: 12 }) },
    each,
    endings: { last: 'The heap was empty.' },
    moves: (move) => ({ take: move.does('Take a pebble.', (state) => state.endTurn()) }),
  });
  const referee = startGame(pebbles, { seats: [{}, {}, {}] });
  return new Scorer(countersFor(referee), referee, [['first 2']], ({ choices }) => choices.at(-1));
}

test('a kit game gets its own counters, the turn and dice', () => {
  const scorer = countersOf({ life: counter({ start: 20 }) });
  for (const tap of ['1.life less', 'all.heap less', 'end', 'd12']) scorer.tap(tap);
  expect(figuresOf(scorer)).toEqual([[20], [19], [20]]);
  expect(scorer.screen).toMatchObject({ turn: 0, sum: 'd12: 12' });
  expect(scorer.screen.question.choices.map(({ row }) => row)).toContain('Heap: 11');
});

test('seats with no counters get a score', () => {
  expect(countersOf({}).screen.sides[0].figures).toMatchObject([{ label: 'Score', value: 0 }]);
});
