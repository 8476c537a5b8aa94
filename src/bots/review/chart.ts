import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { sum } from './figures.ts';
import type { Sample } from './sampling.ts';
import { smooth } from './smoother.ts';
import type { Course } from './spots.ts';
import type { BySeat } from './types.ts';

/** One seat's chances through one step. */
export interface Stride {
  readonly before: number;
  readonly chosen: number;
  readonly after: number;
}

const ROUNDING = 1e-6;

/** The chances all through a game, as far as the playouts so far can tell. */
export class Chart {
  readonly course: Course;
  /** By spot. */
  readonly chances: readonly BySeat[];

  /** Many short playouts correct the estimate, and fewer whole ones then correct those. */
  constructor(course: Course, samples: readonly Sample[]) {
    const bySpot = course.spots.map((): Sample[] => []);
    for (const each of samples) must(bySpot[each.spot]).push(each);
    const open = course.spots.flatMap(({ known }, spot) => (known ? [] : spot));
    const played = open.map((spot) => must(bySpot[spot]));

    const estimates = open.map((spot) => must(course.spots[spot]).estimate);
    const soon = played.map((own) => own.map((each) => each.soon));
    const ends = played.map((own) => own.flatMap(({ end }) => (end ? [end] : [])));
    const found = corrected(corrected(estimates, soon), ends).values();

    this.course = course;
    this.chances = course.spots.map(({ known }) => known ?? must(found.next().value));
  }

  after(seq: number): BySeat {
    return must(this.chances[must(this.course.steps[seq]).after]);
  }

  /** For step 0, this is before the deal. */
  chosen(seq: number): BySeat {
    return must(this.chances[must(this.course.steps[seq]).chosen]);
  }

  strideOf(seq: number, seat: Seat): Stride {
    return {
      before: must(this.after(seq - 1)[seat]),
      chosen: must(this.chosen(seq)[seat]),
      after: must(this.after(seq)[seat]),
    };
  }

  isExact(seq: number): boolean {
    return must(this.course.exact[seq]);
  }
}

function corrected(guesses: readonly BySeat[], scores: readonly BySeat[][]): readonly BySeat[] {
  const [first, ...rest] = scores.flat();
  if (!first) return guesses;
  const lineOf = (seat: Seat): number[] =>
    smooth(
      guesses.map((guess, at) => ({
        guess: must(guess[seat]),
        scores: must(scores[at]).map((score) => must(score[seat])),
      })),
    );

  // Scores add up to 1 in most games, but not where teams win or everybody can lose.
  const whole = sum(first);
  const isFixed = rest.every((score) => Math.abs(sum(score) - whole) < ROUNDING);
  if (isFixed && first.length === 2 && Math.abs(whole - 1) < ROUNDING) {
    return lineOf(0).map((chance) => [chance, 1 - chance]);
  }

  const lines = first.map((_, seat) => lineOf(seat));
  return guesses.map((_, at) => {
    const chances = lines.map((line) => must(line[at]));
    const scale = isFixed && sum(chances) > 0 ? whole / sum(chances) : 1;
    return chances.map((chance) => Math.min(1, chance * scale));
  });
}
