import { createMatch } from '../../../src/index.ts';

/** A figure is a hex, or an object as in a position. `others` are any third and fourth sides. */
export function battle(
  ours,
  theirs = { normal4: 'a25' },
  { preset, rules, seats, inventions, others = [], ...rest } = {},
) {
  const team = (figures) => ({
    figures: Object.fromEntries(
      Object.entries(figures).map(([id, at]) => [id, typeof at === 'string' ? { at } : at]),
    ),
  });
  const position = { seats: [ours, theirs, ...others].map(team), ...rest };
  return createMatch({
    game: 'carpet',
    preset,
    rules,
    seats,
    inventions,
    position,
    seed: 'battle',
  });
}

export function play(match, ...moves) {
  for (const move of moves) match.play(move);
  return match;
}

export function figure(match, seat, id) {
  return match.position().seats[seat].figures[id];
}

export const carrying = (at, ...items) => ({ at, items });
export const prone = (at, ...items) => ({ at, items, prone: true });
