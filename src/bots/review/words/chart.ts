import { must } from '../../../engine/errors.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import type { Referee } from '../../../engine/referee.ts';
import { listed, percent } from '../../../engine/words.ts';
import type { BySeat, Review } from '../types.ts';

/** A smaller lead at the start is not worth a sentence. */
const CLEAR_LEAD = 0.1;

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** Where the chart is solved. The result itself is no news, so alone it does not count. */
export function exactStretches({ exact }: Review): Stretch[] {
  return exact.flatMap((isExact, from) => {
    if (!isExact || exact[from - 1] || from === exact.length - 1) return [];
    const end = exact.indexOf(false, from);
    return { from, to: (end < 0 ? exact.length : end) - 1 };
  });
}

/** What the chart means, where it is exact, and how it begins and ends. */
export function chartTexts(review: Review, referee: Referee): string[] {
  return [
    ...meaningTexts(review, referee.seq),
    ...upsetTexts(review),
    ...startTexts(review, referee.names),
    ...stopTexts(review, referee.names),
  ];
}

function meaningTexts(review: Review, last: number): string[] {
  const stretches = exactStretches(review);
  const chart = "The chart shows each player's chance of winning, with nothing hidden.";
  const draws = 'A draw counts as a share of a win.';
  const perfect = 'what perfect play gives';
  if (stretches.some(({ from, to }) => from === 0 && to === last)) {
    return [chart, `It is exact all the way: it is ${perfect}.`, draws];
  }

  const estimate = 'It is an estimate of how Normal bots would do from there.';
  const places = stretches.map(({ from, to }) => {
    if (to === last) return `from move ${from} on`;
    const start = from === 0 ? 'the start' : `move ${from}`;
    return from === to ? `at ${start}` : `from ${start} to move ${to}`;
  });
  const exact = places.length > 0 ? [`But ${listed(places)} it is exact, and is ${perfect}.`] : [];
  return [chart, estimate, ...exact, draws];
}

/** An estimate that looked certain, and then was not. */
function upsetTexts({ chances, exact }: Review): string[] {
  const result = must(chances.at(-1));
  const isUpset = (chance: number, seat: number): boolean =>
    ['0%', '100%'].includes(percent(chance)) && Math.abs(chance - must(result[seat])) > 1 / 2;
  const wasUpset = chances.some((bySeat, seq) => !exact[seq] && bySeat.some(isUpset));
  return wasUpset ? ['Where it is an estimate, even 0% or 100% can change.'] : [];
}

function startTexts({ beforeDeal, chances }: Review, names: Names): string[] {
  const texts: string[] = [];
  if (beforeDeal.some((odds) => Math.abs(odds - 1 / beforeDeal.length) >= CLEAR_LEAD)) {
    const odds = beforeDeal.map((chance, seat) => `${percent(chance)} for ${names.who(seat)}`);
    texts.push(`The sides were uneven from the outset: ${listed(odds)}.`);
  }

  const dealt = must(chances[0]);
  const gains = dealt.map((chance, seat) => chance - must(beforeDeal[seat]));
  const lucky = leaderOf(gains);
  if (must(gains[lucky]) >= CLEAR_LEAD) {
    const swing = `from ${percent(must(beforeDeal[lucky]))} to ${percent(must(dealt[lucky]))}`;
    texts.push(`Before the first move, luck took ${names.whose(lucky)} chance ${swing}.`);
  }
  return texts;
}

function stopTexts({ whenStopped }: Review, names: Names): string[] {
  if (!whenStopped) return [];
  const leader = leaderOf(whenStopped);
  const standing = `${names.whose(leader)} chance was then ${percent(must(whenStopped[leader]))}`;
  return [
    'The game was stopped early, so the last step of the chart is only its result.',
    sentence(`${standing}.`),
  ];
}

function leaderOf(figures: BySeat): number {
  return figures.indexOf(Math.max(...figures));
}
