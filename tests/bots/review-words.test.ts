import { expect, test } from 'vitest';
import { chartTexts } from '../../src/bots/review/words/chart.ts';
import * as moments from '../../src/bots/review/words/moments.ts';
import { playerWords } from '../../src/bots/review/words/players.ts';
import { openRecord } from '../../src/games/catalogue.ts';
import { THROWN_AWAY } from './thrown-away.ts';

const referee = openRecord(THROWN_AWAY);
const SEAT = {
  fortune: 'even',
  choices: 20,
  costlyChoices: 0,
  givenAway: 0,
  lowest: 0.4,
  highest: 0.6,
};
const REVIEW = {
  chances: [
    [0.5, 0.5],
    [0.2, 0.8],
    [0, 1],
  ],
  exact: [false, false, true],
  beforeDeal: [0.5, 0.5],
  whenStopped: null,
  turningPoints: [],
  costlyChoices: [],
  seats: [SEAT, SEAT],
};
const CHOICE = {
  seq: 1,
  seat: 0,
  move: 'end',
  chance: 0.2,
  better: { move: 'attack', chance: 0.9, reason: 'It knocks out.' },
  charted: { before: 0.5, chosen: 0.2, after: 0.2 },
  hidden: null,
};

const aboutChart = (changes) => chartTexts({ ...REVIEW, ...changes }, referee).join(' ');
const choiceWords = (changes) => moments.choiceWords({ ...CHOICE, ...changes }, referee);
const summedUp = (changes, seat = 0) =>
  playerWords(
    { ...REVIEW, seats: [SEAT, SEAT].with(seat, { ...SEAT, ...changes }) },
    referee,
    seat,
  );

test('the chart is called exact only where it is solved', () => {
  expect(aboutChart({})).not.toContain('exact');
  expect(aboutChart({ exact: [false, true, true] })).toContain('from move 1 on it is exact');
  expect(aboutChart({ exact: [true, false, true] })).toContain('at the start it is exact');
  expect(aboutChart({ exact: [true, true, true] })).toContain('exact all the way');
  expect(aboutChart({ exact: [true, true, true] })).not.toContain('estimate');
});

test('uneven sides, a lucky deal and an early stop are each told', () => {
  expect(aboutChart({})).not.toMatch(/\d%/);
  const uneven = aboutChart({ beforeDeal: [0.2, 0.8] });
  expect(uneven).toContain('20% for Ana and 80% for Bo');
  expect(uneven).toContain("luck took Ana's chance from 20% to 50%");
  expect(aboutChart({ whenStopped: [0.7, 0.3] })).toMatch(
    /stopped early.*Ana's chance was then 70%/,
  );
});

test('an estimate that looked certain, and proved wrong, comes with a warning', () => {
  const chances = [
    [0.5, 0.5],
    [1, 0],
    [0, 1],
  ];
  expect(aboutChart({ chances })).toContain('even 0% or 100% can change');
  expect(aboutChart({ chances, exact: [false, true, true] })).not.toContain('can change');
});

test('a move that cost its own player nothing is not said to have gone badly', () => {
  const point = { seq: 1, seat: 1, mover: 0, kind: 'setback', before: 0.1, after: 0.5 };
  const textOf = (chances) =>
    moments.turningPointWords(point, { ...REVIEW, chances }, referee.names).text;
  expect(
    textOf([
      [0.5, 0.1, 0.4],
      [0.1, 0.5, 0.4],
    ]),
  ).toContain("Ana's move went badly");
  expect(
    textOf([
      [0, 0.1, 0.9],
      [0, 0.5, 0.5],
    ]),
  ).toContain('tipped the game between the others');
});

test('a swing by luck owns up to a costly choice in the same move', () => {
  const point = { seq: 1, seat: 1, mover: 0, kind: 'luck', before: 0.5, after: 0.8 };
  const wordsWith = (costlyChoices) =>
    moments.turningPointWords(point, { ...REVIEW, costlyChoices }, referee.names);
  expect(wordsWith([])).toEqual({ heading: 'By luck', text: "Bo's chance went from 50% to 80%." });
  expect(wordsWith([CHOICE]).text).toContain('Ana had also missed a better move.');
});

test('50% is called a draw only where it is solved', () => {
  expect(choiceWords({ chance: 0.5, exact: true }).played).toContain('a draw with perfect play');
  expect(choiceWords({ chance: 0.5, exact: false }).played).toContain('50% to win');
});

test('a choice names both moves in words', () => {
  expect(choiceWords({})).toEqual({
    heading: "Ana's choice",
    played: 'End the turn (20% to win).',
    better: "Attack Bo's Ace of Clubs (90% to win). It knocks out.",
    chartNote: null,
  });
});

test('where the chart shows another figure than the choice, a sentence says why', () => {
  const noteOn = (hidden, chosen, after) =>
    choiceWords({ hidden, charted: { before: 0.5, chosen, after } }).chartNote;
  expect(noteOn(null, 0.2, 0.4)).toBe('Luck then made it 40%.');
  expect(noteOn('harmless', 0.5, 0.5)).toMatch(/what Ana could see.*no harm.*chart shows 50%/);
  expect(noteOn('worse', 0.1, 0.3)).toMatch(/worse than they looked.*10%\. Luck then made it 30%/);
});

test("a choice that turned the game is told, even beyond its player's worst three", () => {
  const costlyChoices = [5, 4, 3, 2, 1].map((seq) => ({ ...CHOICE, seq }));
  const review = { ...REVIEW, costlyChoices, turningPoints: [{ seq: 1 }] };
  expect(moments.choicesWorthTelling(review).map(({ seq }) => seq)).toEqual([1, 3, 4, 5]);
  expect(moments.choicesIntro(review)).toContain('4 of the 5');
});

test('everybody who chose gets a star, and a thrown game does not get all three', () => {
  expect(summedUp({ costlyChoices: 1, givenAway: 0.1 }).stars).toBe(3);
  expect(summedUp({ costlyChoices: 1, givenAway: 0.9 }).stars).toBe(2);
  expect(summedUp({ costlyChoices: 20, givenAway: 4.38 }).stars).toBe(1);
  expect(summedUp({ choices: 0 }).stars).toBeNull();
});

test('a comeback is praised in the winner, and a lead in the loser', () => {
  const swung = { lowest: 0.1, highest: 0.9 };
  expect(summedUp(swung, 0).praise).toBe('Was well ahead for a while.');
  expect(summedUp(swung, 1).praise).toBe('Came from far behind to win!');
  expect(summedUp({}, 1).praise).toBeNull();
  const outmatched = playerWords({ ...REVIEW, beforeDeal: [0.05, 0.95] }, referee, 0);
  expect(outmatched.praise).toBe('Took on a much stronger side.');
});
