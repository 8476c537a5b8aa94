// Ways of choosing moves. Plain chance seldom does one thing many times running, or walks far, and
// some rules show only to a player who does.

import { must } from '../engine/errors.ts';
import type { Move } from '../engine/game.ts';
import { verbOf } from '../engine/moves.ts';
import type { Random } from '../engine/random.ts';
import type { Walk } from './walk.ts';

export type Chooser = (legal: readonly Move[], walk: Walk) => Move;
export type Habit = (random: Random) => Chooser;

function remembering<K, V>(): (key: K, make: () => V) => V {
  const known = new Map<K, V>();
  return (key, make) => known.get(key) ?? must(known.set(key, make()).get(key));
}

/** Every kind of move is as likely as any other, so that rare ones get played. */
export const varied: Habit = (random) => {
  const verbs = remembering<Move, string>();
  return (legal, walk) => {
    const kinds = legal.map((move) => verbs(move, () => verbOf(walk.textOf(move))));
    const kind = random.pick([...new Set(kinds)]);
    return random.pick(legal.filter((_, place) => kinds[place] === kind));
  };
};

const aimless: Habit = (random) => (legal) => random.pick(legal);

/** Each seat likes some words far more than others. */
const fond: Habit = (random) => {
  const tastes = remembering<string, number>();
  const likings = remembering<number, number>();
  const strays = random.pick([0, 0.03, 0.2]);
  return (legal, walk) => {
    if (random.fraction() < strays) return random.pick(legal);
    const tasteOf = (word: string): number =>
      tastes(`${walk.mover} ${word}`, () => random.fraction());
    const likingOf = (move: Move): number => {
      const words = walk.textOf(move).split(' ');
      return words.reduce((sum, word) => sum + tasteOf(word), 0) / words.length;
    };
    return best(legal, (move) => likings(seated(move, walk), () => likingOf(move)));
  };
};

/** Mostly takes the first move listed, or mostly the last, and so crosses a board. */
const leaning: Habit = (random) => {
  const ends = remembering<number, number>();
  return (legal, { mover }) => {
    const end = ends(mover, () => random.pick([0, -1]));
    return random.below(8) === 0 ? random.pick(legal) : must(legal.at(end));
  };
};

/** Takes the move that it has made least often. */
const curious: Habit = (random) => {
  const counts = new Map<number, number>();
  return (legal, walk) => {
    const countOf = (move: Move): number => counts.get(seated(move, walk)) ?? 0;
    const rarest = best(legal, (move) => random.fraction() - countOf(move));
    counts.set(seated(rarest, walk), countOf(rarest) + 1);
    return rarest;
  };
};

/** One number for a move and its mover. */
function seated(move: Move, { mover, script }: Walk): number {
  return move * script.terms.seats.length + mover;
}

function best(legal: readonly Move[], scoreOf: (move: Move) => number): Move {
  const scores = legal.map(scoreOf);
  return must(legal[scores.indexOf(scores.reduce((most, score) => Math.max(most, score)))]);
}

const HABITS = [varied, fond, varied, aimless, varied, curious, fond, varied, leaning];

/** How the game with this number, in a series, is played. */
export function mannerOf(index: number): { habit: Habit; streak: number } {
  return { habit: must(HABITS[index % HABITS.length]), streak: index % 4 === 3 ? 0.7 : 0 };
}
