import { createMatch } from '../../../src/index.ts';

export function character(name, element, attack, defence, agility, luck) {
  return { name, element, attack, defence, agility, luck };
}

export const CARDS = {
  ember: character('Ember', 'fire', 70, 40, 60, 50),
  cinder: character('Cinder', 'fire', 80, 30, 55, 35),
  gust: character('Gust', 'air', 60, 35, 85, 65),
  ripple: character('Ripple', 'water', 50, 55, 70, 45),
  boulder: character('Boulder', 'earth', 75, 90, 20, 40),
  anvil: { name: 'Anvil', kind: 'item' },
  lantern: { name: 'Lantern', kind: 'item' },
};

const NAMES = ['Ana', 'Bo', 'Cy'];

export function cardsOf(...ids) {
  return Object.fromEntries(ids.map((id) => [id, CARDS[id]]));
}

/** Ana's turn, with these seats, after these moves. A seat may be given as just its deck. */
export function matchAt(seats, moves = [], { rules = {}, inventions = [], ...position } = {}) {
  const match = createMatch({
    game: 'challenge',
    rules,
    inventions,
    seats: seats.map((_, seat) => ({ name: NAMES[seat] })),
    position: {
      cards: CARDS,
      seats: seats.map((seat) => (Array.isArray(seat) ? { deck: seat } : seat)),
      ...position,
    },
  });
  for (const move of moves) match.play(move);
  return match;
}

export const decksOf = (match) => match.position().seats.map(({ deck }) => deck.toSorted());
export const restingOf = (match) => match.position().seats.map(({ resting }) => resting);
