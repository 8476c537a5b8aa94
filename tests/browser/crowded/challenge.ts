import { createRandom } from '../../../src/engine/random.ts';
import { createMatch } from '../../../src/index.ts';
import { BOT, YOU } from '../support/app.ts';
import type { Crowded } from '../support/screens.ts';
import { awkwardPool, LONG_NAMES, poolCards } from '../support/toy-cards.ts';

const cards = { ...awkwardPool(15), kettle: { name: 'Kettle', kind: 'item' } };
const ids = Object.keys(cards);

/** The first seat holds twelve cards, and its five rivals have shown and rested some of theirs. */
function sixSeats(lastMoves: (match) => void) {
  const match = createMatch({
    game: 'challenge',
    preset: 'Advanced',
    seats: LONG_NAMES.map((name, seat) => (seat === 0 ? { name } : { name, bot: 'easy' })),
    position: {
      cards,
      turn: 1,
      seats: LONG_NAMES.map(() => ({ deck: ids.slice(4), resting: ids.slice(0, 4) })),
    },
  });
  const random = createRandom('crowded', 'moves');
  while (match.toMove !== 5 || match.view(null).challenge) {
    match.play(random.pick(match.legalMoves().filter((move) => !move.startsWith('challenge 0'))));
  }
  lastMoves(match);
  return match.record();
}

export const CHALLENGED = sixSeats((match) => match.play('challenge 0 attack toy-15'));

const CHALLENGING = sixSeats((match) => {
  match.play('challenge 1 luck toy-15');
  match.play(match.legalMoves()[0]);
});

const picking = (toys: number) => ({
  game: 'challenge',
  rules: { deckSize: 12 },
  seats: [{ ...YOU, pool: awkwardPool(toys), stars: 20 }, BOT],
});

export default [
  {
    name: 'six seats, twelve cards and five ways to answer',
    terms: CHALLENGED,
    arrange: (page) => page.getByRole('button', { name: /^Kettle/ }).click(),
    hint: true,
  },
  {
    name: 'choosing among five rivals',
    terms: CHALLENGING,
    async arrange(page) {
      await page.getByRole('button', { name: /^Foxglow/ }).click();
      await page.getByRole('button', { name: /^Defence/ }).click();
    },
  },
  { name: 'picking twelve of 200 toys', terms: picking(200), hint: true },
  {
    name: 'swapping into a deck of twelve',
    terms: picking(40),
    arrange: (page) => poolCards(page, false).first().click(),
  },
] satisfies Crowded[];
