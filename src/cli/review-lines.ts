import type { Colors } from 'picocolors/types.js';
import type { Review } from '../bots/review/index.ts';
import * as words from '../bots/review/words.ts';
import { must } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Referee } from '../engine/referee.ts';
import { headlineOf, reasonOf } from '../engine/results.ts';
import { columns, wrapped } from '../terminal/layout.ts';

const CHART_COLUMNS = 70;
const ROW_LABELS = ['100%', '', '', '0%'];
const CHART_ROWS = ROW_LABELS.length;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** A review, for an 80-column terminal. */
export function reviewLines(referee: Referee, review: Review, paint: Colors): string[] {
  const { game, names } = referee;
  const result = must(referee.result);
  const section = (title: string, lines: string[], ifEmpty = ''): string[] => [
    '',
    ...wrapped(title).map(paint.bold),
    ...(lines.length > 0 ? lines : wrapped(ifEmpty, '  ')),
  ];
  const atMove = (seq: number, sentences: readonly string[]): string[] =>
    wrapped(sentences.join(' '), `  Move ${seq}`.padEnd(12));

  const charts = review.seats.flatMap((_, seat) =>
    section(`Chance of winning: ${names.label(seat)}`, chartLines(review, seat)),
  );
  const turningPoints = review.turningPoints.flatMap((point) =>
    atMove(point.seq, [words.turningPointText(point, names), ...point.log]),
  );
  const choices = words
    .choicesWorthTelling(review)
    .flatMap((choice) => atMove(choice.seq, words.choiceTexts(choice, referee)));
  const summary = review.seats.map((each, seat) => [
    names.label(seat),
    words.luckText(each),
    words.skillText(each),
  ]);

  return [
    ...wrapped(`${game.name}: ${headlineOf(result, names)} ${reasonOf(game, result, names)}`),
    ...charts,
    ...section('Turning points', turningPoints, words.NO_TURNING_POINTS),
    ...section('Costly choices', choices, words.NO_COSTLY_CHOICES),
    ...section('Luck and skill', columns([['', 'Luck', 'Skill'], ...summary], '  ')),
    ...wrapped(words.POINTS_HELP, '  ').map(paint.dim),
  ];
}

function chartLines({ chances }: Review, seat: Seat): string[] {
  const last = chances.length - 1;
  const heights = Array.from({ length: CHART_COLUMNS }, (_, column) => {
    const seq = Math.round((column / (CHART_COLUMNS - 1)) * last);
    return Math.round(must(chances[seq]?.[seat]) * CHART_ROWS * 8);
  });
  const rows = ROW_LABELS.map((label, row) => {
    const floor = (CHART_ROWS - 1 - row) * 8;
    const bars = heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - floor))]);
    return `${label.padStart(6)} │${bars.join('')}`.trimEnd();
  });
  return [...rows, `${' '.repeat(8)}start${`move ${last}`.padStart(CHART_COLUMNS - 5)}`];
}
