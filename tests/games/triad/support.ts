import { createMatch } from '../../../src/index.ts';

export function card(top, right, bottom, left, extra = {}) {
  return { top, right, bottom, left, ...extra };
}

/** Cards named by letter, whose ranks are all `rank`. */
export function evenPool(letters, rank = 5, extra = {}) {
  return Object.fromEntries(
    letters.split('').map((id) => [id, card(rank, rank, rank, rank, extra)]),
  );
}

export function matchWith(pools, rules = {}, seed = 1) {
  const seats = [
    { name: 'Ana', pool: pools[0] },
    { name: 'Bo', pool: pools[1] },
  ];
  return createMatch({ game: 'triad', seats, rules, seed });
}

/** `board` maps a cell, from 1, to [card, owner]. The hands are filled up with weak spares. */
export function positionOf({ cards, board = {}, hands = [[], []], ...rest }) {
  const empty = 9 - Object.keys(board).length;
  const sizes = [Math.floor(empty / 2) + 1, Math.ceil(empty / 2)];
  const spares = ['s', 't', 'u', 'v', 'w'];
  return {
    cards: { ...evenPool(spares.join(''), 1), ...cards },
    board: Array.from({ length: 9 }, (_, cell) => {
      const placed = board[cell + 1];
      return placed ? { card: placed[0], owner: placed[1] } : null;
    }),
    seats: hands.map((hand, seat) => ({ hand: [...hand, ...spares].slice(0, sizes[seat]) })),
    ...rest,
  };
}

export function matchAt(sketch, rules = {}, inventions = []) {
  const seats = [{ name: 'Ana' }, { name: 'Bo' }];
  return createMatch({ game: 'triad', seats, rules, inventions, position: positionOf(sketch) });
}
