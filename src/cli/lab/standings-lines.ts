import { must } from '../../engine/errors.ts';
import { termsText } from '../../lab/seat-names.ts';
import type { PairScore, Standings } from '../../lab/standings.ts';
import { excludes } from '../../lab/statistics.ts';
import type { Score } from '../../lab/summary.ts';
import type { Trial } from '../../lab/trial.ts';
import { amountText, gamesText, rangeText } from '../../lab/wording.ts';
import { wrapped } from '../../terminal/layout.ts';
import { paint } from '../output.ts';
import { tableLines } from './findings-lines.ts';

const NOTE =
  'A score is the share of the wins, with draws split. Its likely range holds the true value ' +
  '19 times in 20. Each deal is played twice, with the seats exchanged.';

export function standingsLines(trial: Trial, { bots, pairs }: Standings): string[] {
  const { game, arms } = trial;
  const { games } = must(pairs[0]);
  const rules = termsText(trial, must(arms[0])) || 'the usual ones';
  const heading = [
    paint.bold(`${game.name}: ${gamesText(games)} for each pair of bots`),
    ...wrapped(`Rules – ${rules}.`),
  ];
  if (games === 0) return heading;

  const ranked = bots.toSorted((one, other) => other.score - one.score);
  return [
    ...heading,
    ...tableLines({
      title: 'Each pair',
      head: ['Bot', 'Against', 'Score', 'Likely range', 'Clearly better'],
      rows: pairs.map((pair) => [...pair.bots, ...scoreCells(pair), betterOf(pair)]),
    }),
    ...tableLines({
      title: 'Standings',
      head: ['Bot', 'Score', 'Likely range'],
      rows: ranked.map((bot) => {
        const place = ranked.findIndex(({ score }) => score === bot.score) + 1;
        return [`${place}. ${bot.name}`, ...scoreCells(bot)];
      }),
    }),
    '',
    ...wrapped(NOTE).map((line) => paint.dim(line)),
  ];
}

function scoreCells({ score, interval }: Score): string[] {
  return [amountText(score, 'score'), rangeText(interval, 'score')];
}

function betterOf({ bots: [first, second], score, interval }: PairScore): string {
  if (!excludes(interval, 0.5)) return 'neither';
  return score > 0.5 ? first : second;
}
