// Stars only raise numbers that a side could have set for itself, so it needs no more room or toys.

import { starLadder, type HeadStart, type Starred } from '../../../engine/head-start.ts';
import { count, listed } from '../../../engine/words.ts';
import type { Role } from './kit.ts';
import type { CarpetRules } from './options.ts';
import { rolesFor, type CarpetSeat } from './seats.ts';

/** What one star raises, and to what. */
interface Gift {
  readonly name: 'die' | 'hitOn';
  readonly to: number;
}

/**
 * Each is a round of the figures that have less. A figure that needed more than 6 could never be
 * hit with a d6. Action points come last, since one is worth about ten of these.
 */
const ROUNDS: readonly Gift[] = [
  { name: 'hitOn', to: 3 },
  { name: 'hitOn', to: 4 },
  { name: 'die', to: 6 },
  { name: 'die', to: 8 },
  { name: 'hitOn', to: 5 },
  { name: 'die', to: 10 },
  { name: 'hitOn', to: 6 },
  { name: 'die', to: 12 },
  { name: 'die', to: 16 },
  { name: 'die', to: 20 },
];

/** A larger team than this gets more from each star, so that the last one goes as far. */
const USUAL_TEAM = 7;

type Raised = Partial<Record<Gift['name'], number>>;

interface Help {
  /** By figure, for those that get anything. */
  readonly raised: Map<string, Raised>;
  readonly extraPoints: number;
}

function helpFor(roles: readonly Role[], stars: number): Help {
  const gifts = ROUNDS.flatMap(({ name, to }) =>
    roles
      .filter((role) => role[name] < to)
      .map(({ id }) => ({ id, name, to }))
      .reverse(),
  );
  const given = Math.round(stars * Math.max(1, roles.length / USUAL_TEAM));
  const raised = new Map<string, Raised>();
  for (const { id, name, to } of gifts.slice(0, given)) {
    raised.set(id, { ...raised.get(id), [name]: to });
  }
  return { raised, extraPoints: Math.max(0, given - gifts.length) };
}

/** The same seat, with what its stars give written into its figures and its action points. */
export function withStars(rules: CarpetRules, seat: CarpetSeat): CarpetSeat {
  if (!seat.stars) return seat;
  const { raised, extraPoints } = helpFor(rolesFor(rules, seat), seat.stars);
  const figures = { ...seat.figures };
  for (const [id, numbers] of raised) figures[id] = { ...figures[id], ...numbers };
  return { ...seat, figures, actions: (seat.actions ?? rules.actions) + extraPoints };
}

/** "10-sided dice for 4 figures and toughness for 2 figures (hit only on 5 or more)". */
export function starsInWords(roles: readonly Role[], stars: number): string {
  const { raised, extraPoints } = helpFor(roles, stars);
  const tally = (name: Gift['name'], words: (to: number, figures: string) => string): string[] => {
    const values = [...raised.values()].flatMap((numbers) => numbers[name] ?? []);
    return [...new Set(values)]
      .sort((one, other) => other - one)
      .map((to) => words(to, count(values.filter((value) => value === to).length, 'figure')));
  };
  return listed([
    ...tally('die', (to, figures) => `${to}-sided dice for ${figures}`),
    ...tally('hitOn', (to, figures) => `toughness for ${figures} (hit only on ${to} or more)`),
    ...(extraPoints > 0 ? [count(extraPoints, 'more action point')] : []),
  ]);
}

export function headStarts(rules: CarpetRules, seat: CarpetSeat): HeadStart<Starred>[] {
  const roles = rolesFor(rules, seat);
  return starLadder((stars) => starsInWords(roles, stars));
}
