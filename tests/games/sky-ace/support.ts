import { FULL_DECK, codeOf } from '../../../src/engine/playing-cards.ts';
import { createMatch } from '../../../src/index.ts';

/** Hand to Hand is even, Distance odd, Charge royals and Stealth Aces. */
export const BRAWLER = {
  attacks: ['hand', 'distance', 'charge', 'stealth'],
  defences: ['shield', 'dodge', 'hardiness', 'cunning'],
};

/** Each seat is `{ at, on, …position fields }`, where `on` is the card that it stands on. */
export function positionOf(seats, { rules = {}, ...fields } = {}) {
  const owner = (seat) => (rules.sharedDeck ? 0 : seat);
  const stood = seats.flatMap(({ at, on }, seat) =>
    on ? [[at, { card: on, owner: owner(seat) }]] : [],
  );
  return {
    ...fields,
    board: { ...Object.fromEntries(stood), ...fields.board },
    seats: seats.map(({ on: _on, ...seat }) => ({ hero: BRAWLER, ...seat })),
  };
}

export function matchAt(seats, { inventions, ...fields } = {}) {
  const names = ['Ana', 'Bo', 'Cy', 'Di'].slice(0, seats.length).map((name) => ({ name }));
  const position = positionOf(seats, fields);
  return createMatch({
    game: 'sky-ace',
    seats: names,
    rules: fields.rules,
    inventions,
    position,
    seed: 1,
  });
}

export function everyCardBut(...cards) {
  return FULL_DECK.map(codeOf).filter((code) => !cards.includes(code));
}
