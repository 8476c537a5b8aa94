import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Referee } from '../../../engine/referee.ts';
import { count } from '../../../engine/words.ts';
import { evenShare } from '../../even-share.ts';
import type { Fortune, Review, SeatSummary } from '../types.ts';

export const MOST_STARS = 3;

/** The most that may be costly, as a share of a seat's choices. */
const THREE_STARS = 1 / 20;
const TWO_STARS = 1 / 4;
/** However few they were, choices that cost this much in all lose the third star. */
const DEAR = 0.25;

/** As multiples of an even chance. */
const FAR_BEHIND = 0.5;
const WELL_AHEAD = 1.5;

const FORTUNES: Readonly<Record<Fortune, string>> = {
  'very-unlucky': 'Had very bad luck.',
  unlucky: 'Had some bad luck.',
  even: 'Had about as much good luck as bad.',
  lucky: 'Had some good luck.',
  'very-lucky': 'Had very good luck.',
};

/** A player summed up for a child: no figure in it is a chance. */
export interface PlayerWords {
  /** From 1 up. Null for a seat that never had a choice. */
  readonly stars: number | null;
  readonly choices: string;
  /** Null when nothing in the game was left to chance. */
  readonly luck: string | null;
  /** Something to be proud of, if the chart shows it. */
  readonly praise: string | null;
}

export function playerWords(review: Review, referee: Referee, seat: Seat): PlayerWords {
  const summary = must(review.seats[seat]);
  const hadLuck = review.chances.some((_, seq) => referee.moment(seq).chance.length > 0);
  return {
    stars: starsOf(summary),
    choices: choicesText(summary),
    luck: hadLuck ? FORTUNES[summary.fortune] : null,
    praise: praiseOf(review, referee, seat),
  };
}

function starsOf({ choices, costlyChoices, givenAway }: SeatSummary): number | null {
  if (choices === 0) return null;
  const costly = costlyChoices / choices;
  if (costly <= THREE_STARS && givenAway < DEAR) return 3;
  return costly <= TWO_STARS ? 2 : 1;
}

function choicesText({ choices, costlyChoices }: SeatSummary): string {
  if (choices === 0) return 'Had no choices to make.';
  const made = `Made ${count(choices, 'choice')}`;
  if (costlyChoices === 0) return `${made}, with no slips.`;
  return `${made}, with ${count(costlyChoices, 'slip')} to learn from.`;
}

function praiseOf(review: Review, referee: Referee, seat: Seat): string | null {
  const { lowest, highest } = must(review.seats[seat]);
  const { winners, draw } = must(referee.result);
  const even = evenShare(referee.game, referee.moment().state, referee.terms.seats.length);
  if (!winners.includes(seat)) {
    if (highest >= WELL_AHEAD * even) return 'Was well ahead for a while.';
    const wasOutmatched = must(review.beforeDeal[seat]) <= FAR_BEHIND * even;
    return wasOutmatched ? 'Took on a much stronger side.' : null;
  }
  if (lowest > FAR_BEHIND * even) return null;
  return `Came from far behind to ${draw ? 'draw' : 'win'}!`;
}
