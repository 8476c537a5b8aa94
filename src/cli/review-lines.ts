import type { Colors } from 'picocolors/types.js';
import type { Review } from '../bots/review/index.ts';
import { chartTexts, exactStretches } from '../bots/review/words/chart.ts';
import * as moments from '../bots/review/words/moments.ts';
import { MOST_STARS, playerWords } from '../bots/review/words/players.ts';
import { must } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Referee } from '../engine/referee.ts';
import { headlineOf, reasonOf } from '../engine/results.ts';
import { columns, wrapped } from '../terminal/layout.ts';

const CHART_COLUMNS = 70;
const ROW_LABELS = ['100%', '', '', '0%'];
const CHART_ROWS = ROW_LABELS.length;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const INDENT = '  ';
const MOVE_COLUMN = ' '.repeat(12);

/** A review, for an 80-column terminal. */
export function reviewLines(referee: Referee, review: Review, paint: Colors): string[] {
  const { game, names } = referee;
  const result = must(referee.result);
  const section = (title: string, lines: string[]): string[] => [
    '',
    ...wrapped(title).map(paint.bold),
    ...lines,
  ];
  const charts = review.seats.flatMap((_, seat) =>
    section(`Chance of winning: ${names.label(seat)}`, chartLines(review, seat)),
  );

  return [
    ...wrapped(`${game.name}: ${headlineOf(result, names)} ${reasonOf(game, result, names)}`),
    ...section('How everybody played', playerLines(review, referee)),
    ...charts,
    ...section('About the chart', wrapped(chartTexts(review, referee).join(' '), INDENT)),
    ...section('Turning points', turningPointLines(review, referee)),
    ...section('Costly choices', choiceLines(review, referee)),
  ];
}

function playerLines(review: Review, referee: Referee): string[] {
  const rows = review.seats.map((_, seat) => {
    const { stars, choices, luck, praise } = playerWords(review, referee, seat);
    return [
      referee.names.label(seat),
      stars === null ? '' : '★'.repeat(stars).padEnd(MOST_STARS, '☆'),
      [choices, luck, praise].filter(Boolean).join(' '),
    ];
  });
  return columns(rows, INDENT);
}

function atMove(seq: number, text: string): string[] {
  return wrapped(text, `${INDENT}Move ${seq}`.padEnd(MOVE_COLUMN.length));
}

function turningPointLines(review: Review, { names }: Referee): string[] {
  const { turningPoints } = review;
  if (turningPoints.length === 0) return wrapped(moments.NO_TURNING_POINTS, INDENT);
  return turningPoints.flatMap((point) => {
    const { heading, text } = moments.turningPointWords(point, review, names);
    return [
      ...atMove(point.seq, `${heading}: ${text}`),
      ...wrapped(point.log.join(' '), MOVE_COLUMN),
    ];
  });
}

function choiceLines(review: Review, referee: Referee): string[] {
  const choices = moments.choicesWorthTelling(review).flatMap((choice) => {
    const { heading, played, better, chartNote } = moments.choiceWords(choice, referee);
    return [
      ...atMove(choice.seq, heading),
      ...wrapped(played, `${MOVE_COLUMN}Played: `),
      ...wrapped(better, `${MOVE_COLUMN}Better: `),
      ...(chartNote === null ? [] : wrapped(chartNote, MOVE_COLUMN)),
    ];
  });
  return [...wrapped(moments.choicesIntro(review), INDENT), ...choices];
}

function chartLines(review: Review, seat: Seat): string[] {
  const last = review.chances.length - 1;
  const seqs = Array.from({ length: CHART_COLUMNS }, (_, column) =>
    Math.round((column / (CHART_COLUMNS - 1)) * last),
  );
  const heights = seqs.map((seq) => Math.round(must(review.chances[seq]?.[seat]) * CHART_ROWS * 8));
  const rows = ROW_LABELS.map((label, row) => {
    const floor = (CHART_ROWS - 1 - row) * 8;
    const bars = heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - floor))]);
    return `${label.padStart(6)} │${bars.join('')}`.trimEnd();
  });

  const stretches = exactStretches(review);
  const underline = seqs.map((seq) =>
    stretches.some(({ from, to }) => from <= seq && seq <= to) ? '═' : ' ',
  );
  return [
    ...rows,
    ...(stretches.length > 0 ? [` exact  ${underline.join('')}`.trimEnd()] : []),
    `${' '.repeat(8)}start${`move ${last}`.padStart(CHART_COLUMNS - 5)}`,
  ];
}
