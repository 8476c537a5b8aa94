import { bestOf } from '../../src/bots/best-of.ts';
import { generalPlaybook } from '../../src/bots/general.ts';
import { NO_LUCK } from '../../src/inventions/scene.ts';
import { withParts } from '../../src/games/parts.ts';
import {
  counter,
  defineGame,
  hand,
  numberOption,
  pile,
  toggleOption,
} from '../../src/kit/index.ts';

const NUMBERS = [1, 2, 3, 4, 5, 6].map((value) => ({ id: `n${value}`, value }));

interface Planted {
  /** A card that can never be played. */
  readonly dud?: boolean;
  /** A card that wins at once. */
  readonly crown?: boolean;
  /** A move that does nothing, and leaves the turn with its maker. */
  readonly hum?: boolean;
}

/** A sound game of four turns, until a fault is planted in it here or by its options. */
export function highLow({ dud, crown, hum }: Planted = {}) {
  const planted = [...(dud ? ['dud'] : []), ...(crown ? ['crown'] : [])];
  const cards = [...NUMBERS, ...NUMBERS, ...planted.map((id) => ({ id, value: 3 }))];
  return defineGame({
    id: 'high-low',
    name: 'High Low',
    goal: 'Score two cards, each as high or as low.',
    seats: 2,
    turnLimit: 5,
    options: {
      lead: numberOption('Lead', 0, { min: 0, max: 9, help: 'What the first player starts with.' }),
      margin: numberOption('Margin', 0, { min: 0, max: 9, help: 'The lead that a win needs.' }),
      jackpot: toggleOption('Jackpot', false, { help: 'A player may simply take 9 points.' }),
    },
    zones: { deck: pile({ cards, seenBy: 'nobody' }), played: pile() },
    each: { hand: hand(), score: counter() },
    endings: { most: 'The points were counted.' },

    setUp(game) {
      for (const seat of game.seats) game.draw(game.deck, seat.hand, 4);
      game.seat(0).score = game.rules.lead;
    },
    onTurn(game) {
      const lead = game.seat(0).score - game.seat(1).score;
      if (game.turnNumber !== 5 || Math.abs(lead) < game.rules.margin) return;
      game.win(lead === 0 ? game.drawLots([0, 1]) : Number(lead < 0), 'most');
    },

    moves(move) {
      const withCard = move
        .card('card', { from: 'hand' })
        .require((_, card) => card.id !== 'dud', 'A dud cannot be played.');
      const scoring = (points: (value: number) => number) =>
        withCard.does('Score a card.', (game, card) => {
          game.move(card, game.me.hand, game.played);
          game.me.score += card.id === 'crown' ? 99 : points(card.value);
          game.endTurn();
        });
      return {
        high: scoring((value) => value),
        low: scoring((value) => 7 - value),
        jackpot: move
          .require((game) => game.rules.jackpot, 'There is no jackpot.')
          .does('Take 9 points.', (game) => {
            game.me.score += 9;
            game.endTurn();
          }),
        ...(hum && { hum: move.does('Hum.', () => undefined) }),
      };
    },
  });
}

/** The same, with a `normal` bot that takes the most points, and is a hundred times quicker. */
export function quickHighLow(planted?: Planted) {
  const game = highLow(planted);
  const greedy = (guess, moves: readonly number[], random) =>
    bestOf(random.shuffle([...moves]), (move) => {
      const next = game.clone(guess);
      game.apply(next, move, NO_LUCK);
      return next.seat(guess.mover).score;
    })!;
  const normal = (guess, random) => greedy(guess, game.legalMoves(guess), random);
  return withParts(game, { playbook: { ...generalPlaybook(game), normal, among: greedy } });
}
