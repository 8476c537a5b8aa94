import { must } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Chart } from './chart.ts';
import { range, sum } from './figures.ts';
import type { Glance } from './survey.ts';
import type { CostlyChoice, Fortune, SeatSummary } from './types.ts';

/** Between equal players, the winner of a game of chance has had luck worth a half. */
const SOME_LUCK = 0.15;
const MUCH_LUCK = 0.6;

export function summariesOf(
  referee: Referee,
  chart: Chart,
  glances: readonly Glance[],
  costlyChoices: readonly CostlyChoice[],
): SeatSummary[] {
  const seqs = range(0, referee.seq);
  const choosers = seqs
    .filter((seq) => must(glances[seq]).hadChoice)
    .map((seq) => must(referee.moment(seq).played).seat);
  const inPlay = seqs.filter((seq) => {
    const { turnNumber, result } = referee.game.view(referee.moment(seq).state, null);
    return turnNumber > 0 && !result;
  });

  return referee.terms.seats.map(({ name }, seat) => {
    const chanceAt = (seq: number): number => must(chart.after(seq)[seat]);
    const luck = sum(seqs.map((seq) => chanceAt(seq) - must(chart.chosen(seq)[seat])));
    const line = (inPlay.length > 0 ? inPlay : [0]).map(chanceAt);
    const own = costlyChoices.filter((choice) => choice.seat === seat);
    return {
      name,
      luck,
      fortune: fortuneOf(luck),
      givenAway: sum(own.map(({ cost }) => cost)),
      choices: choosers.filter((chooser) => chooser === seat).length,
      costlyChoices: own.length,
      lowest: line.reduce((one, other) => Math.min(one, other)),
      highest: line.reduce((one, other) => Math.max(one, other)),
    };
  });
}

function fortuneOf(luck: number): Fortune {
  if (Math.abs(luck) < SOME_LUCK) return 'even';
  if (Math.abs(luck) < MUCH_LUCK) return luck > 0 ? 'lucky' : 'unlucky';
  return luck > 0 ? 'very-lucky' : 'very-unlucky';
}
