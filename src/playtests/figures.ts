import { scoreOf } from '../engine/results.ts';
import { wilson, type Estimate } from '../lab/statistics.ts';
import { estimateText, gamesText, roundText } from '../lab/wording.ts';
import type { Fun, Playtest } from './playtest.ts';

/** With fewer, no verdict is given, however lopsided they are. */
export const FEWEST_TO_TELL = 10;
/** One draw where bots have none is no other way of playing. */
const LEAST_GAP_IN_DRAWS = 0.05;

/** A share of some games, with its 95% interval. */
export interface Share extends Estimate {
  readonly games: number;
}

/** What people and bots can be compared by. */
export interface Outcomes {
  /** Over the games in which it is known who went first. */
  readonly firstMover: Share;
  readonly drawn: Share;
}

export interface PeopleFigures extends Outcomes {
  readonly games: number;
  /** The mean, over the `timed` games. */
  readonly minutes: number | null;
  readonly timed: number;
  readonly fun: Readonly<Record<Fun, number>>;
}

export function shareOf(value: number, games: number): Share {
  return { value, interval: wilson(value, games), games };
}

export function peopleFiguresOf(playtests: readonly Playtest[]): PeopleFigures {
  const scores = playtests.flatMap(({ first, winners, draw }) =>
    first === undefined ? [] : scoreOf({ winners, draw, reason: '' }, first),
  );
  const minutes = playtests.flatMap((playtest) => playtest.minutes ?? []);
  const answers = (answer: Fun): number => playtests.filter(({ fun }) => fun === answer).length;
  return {
    games: playtests.length,
    firstMover: shareOf(meanOf(scores), scores.length),
    drawn: shareOf(meanOf(playtests.map(({ draw }) => Number(draw))), playtests.length),
    minutes: minutes.length > 0 ? meanOf(minutes) : null,
    timed: minutes.length,
    fun: { yes: answers('yes'), 'so-so': answers('so-so'), no: answers('no') },
  };
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(values.length, 1);
}

/** From the figures of a lab run of so many games. */
export function botOutcomesOf(
  figures: readonly { readonly id: string; readonly value: number }[],
  games: number,
): Outcomes {
  const valueOf = (wanted: string): number => figures.find(({ id }) => id === wanted)?.value ?? 0;
  return {
    firstMover: shareOf(valueOf('firstMover'), games),
    drawn: shareOf(Math.min(valueOf('draws') + valueOf('limited'), 1), games),
  };
}

export interface Verdict {
  /** Null if there are no bots' figures to compare with. */
  readonly verdict: 'too-few' | 'different' | 'no-clear-difference' | null;
  readonly sentence: string;
}

export function verdictOf(people: PeopleFigures, bots: Outcomes | undefined): Verdict {
  const { firstMover, games } = people;
  const differences = bots ? differencesBetween(people, bots) : [];
  if (differences.length > 0) {
    const sentence = `People clearly play it differently. ${differences.join(' ')}`;
    return { verdict: 'different', sentence };
  }
  if (firstMover.games < FEWEST_TO_TELL) {
    const known = firstMover.games < games ? ' with the first player noted' : '';
    const sentence = `Too few to tell: ${gamesText(firstMover.games)}${known}, and it takes at least ${FEWEST_TO_TELL}.`;
    return { verdict: 'too-few', sentence };
  }
  if (!bots) return { verdict: null, sentence: 'The bots have not played these rules yet.' };
  if (bots.firstMover.games < FEWEST_TO_TELL) {
    const sentence = `Too few to tell: the bots played only ${gamesText(bots.firstMover.games)}.`;
    return { verdict: 'too-few', sentence };
  }
  const points = Math.round(100 * gapBetween(firstMover, bots.firstMover).most);
  return {
    verdict: 'no-clear-difference',
    sentence: `No clear difference from the bots. With ${gamesText(firstMover.games)}, the first mover's score could still differ by ${points} points.`,
  };
}

function differencesBetween(people: Outcomes, bots: Outcomes): string[] {
  const compared = [
    { figure: 'firstMover', lead: 'The first mover scores', clearFrom: 0 },
    { figure: 'drawn', lead: 'Games with no winner are', clearFrom: LEAST_GAP_IN_DRAWS },
  ] as const;
  return compared.flatMap(({ figure, lead, clearFrom }) => {
    const [ours, theirs] = [people[figure], bots[figure]];
    if (Math.min(ours.games, theirs.games) < FEWEST_TO_TELL) return [];
    if (gapBetween(ours, theirs).least <= clearFrom) return [];
    return `${lead} ${estimateText(ours, 'score')} among people, and ${roundText(theirs.value, 'score')} among bots.`;
  });
}

/** The ends of Newcombe's 95% interval for the gap between two shares. `least` may be below 0. */
function gapBetween(one: Share, other: Share): { least: number; most: number } {
  const [high, low] = one.value > other.value ? [one, other] : [other, one];
  const gap = high.value - low.value;
  const below = ({ value, interval }: Share): number => value - interval[0];
  const above = ({ value, interval }: Share): number => interval[1] - value;
  const least = gap - Math.hypot(below(high), above(low));
  return { least, most: Math.max(gap + Math.hypot(above(high), below(low)), -least) };
}

/** A cell of the table: a figure, and what it rests on or its range. */
export type Cell = readonly [figure: string, detail?: string];

export interface ComparedRow {
  readonly label: string;
  readonly people: Cell;
  readonly bots: Cell;
}

/** The table that the app and the command both show. `turns` is the bots' mean. */
export function comparedRows(
  people: PeopleFigures,
  bots?: Outcomes,
  turns?: number,
): ComparedRow[] {
  const none: Cell = ['–'];
  const cellOf = (share?: Share, outOf = share?.games): Cell => {
    if (!share || share.games === 0) return none;
    const [low, high] = share.interval.map((end) => roundText(end, 'score'));
    const some = share.games === outOf ? '' : `, from ${gamesText(share.games)}`;
    return [roundText(share.value, 'score'), `likely ${low} to ${high}${some}`];
  };
  const { minutes, timed } = people;
  return [
    {
      label: 'Games',
      people: [String(people.games)],
      bots: bots ? [String(bots.drawn.games)] : none,
    },
    {
      label: 'First mover scores',
      people: cellOf(people.firstMover, people.games),
      bots: cellOf(bots?.firstMover),
    },
    { label: 'No winner', people: cellOf(people.drawn), bots: cellOf(bots?.drawn) },
    {
      label: 'Length',
      people: minutes === null ? none : [`${Math.round(minutes)} min`, `from ${gamesText(timed)}`],
      bots: turns === undefined ? none : [`${roundText(turns, 'mean')} turns`],
    },
  ];
}
