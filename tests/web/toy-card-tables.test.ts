import { describe, expect, test } from 'vitest';
import { STARTER_TOYS } from '../../src/collection/starter.ts';
import { createRandom } from '../../src/engine/random.ts';
import { createMatch } from '../../src/index.ts';
import * as challenge from '../../src/games/challenge/table/acting.ts';
import { completeDeck } from '../../src/games/challenge/table/suggestion.ts';
import * as triad from '../../src/games/triad/table/acting.ts';
import { starsOf } from '../../src/games/triad/table/stars.ts';
import { completeHand } from '../../src/games/triad/table/suggestion.ts';

const pool = Object.fromEntries(STARTER_TOYS.map((toy) => [toy.id, toy]));

/** Plays random games, and gives each event with seat 0's view just after it. */
function* acted(terms, advance) {
  for (let seed = 0; seed < 8; seed++) {
    const match = createMatch({ ...terms, seed });
    const random = createRandom(seed, 'moves');
    while (match.legalMoves().length > 0) {
      let view = match.view(0);
      const told = match.events(0).length;
      match.play(random.pick(match.legalMoves()));
      const outcome = match.view(0);
      for (const event of match.events(0).slice(told)) {
        view = advance(view, event, outcome);
        yield { event, view };
      }
    }
  }
}

describe('Triad', () => {
  test('each score agrees with the cards on show, at every step of a move', () => {
    const rules = { same: true, plus: true, suddenDeath: true, open: false };
    const seen = new Set();
    for (const { event, view } of acted({ game: 'triad', rules }, triad.advance)) {
      seen.add(event.type);
      view.seats.forEach(({ hand, hidden, score }, seat) => {
        const onBoard = view.board.filter((placed) => placed?.owner === seat);
        expect(hand.length + hidden + onBoard.length).toBe(score);
      });
    }
    expect(seen).toEqual(new Set(['placed', 'captured', 'counted', 'sudden-death']));
  });

  test('a winner’s own toy lifts the trophy, before any that it took', () => {
    const board = [
      { card: 'taken', owner: 0 },
      { card: 'lost', owner: 1 },
      { card: 'own', owner: 0 },
    ];
    const seats = [{ pool: ['lost', 'own'] }, { pool: ['taken'] }];
    expect(starsOf({ board, seats }, 0)).toEqual(['own', 'taken']);
  });

  test('a hand is suggested out of turn, round the cards that are kept', () => {
    const view = createMatch({ game: 'triad', rules: { decks: 'pick' } }).view(1);
    const hand = completeHand(view, ['puff'], view.seats[1].pool);
    expect(hand[0]).toBe('puff');
    expect(new Set(hand).size).toBe(5);
  });
});

describe('Challenge', () => {
  test('a card goes to rest only when its own event is acted out', () => {
    const terms = { game: 'challenge', seats: [{}, {}, {}], rules: { decks: 'random' } };
    const steps = [...acted(terms, challenge.advance)];
    const rests = [...steps.entries()].filter(([, { event }]) => event.type === 'rested');
    expect(rests.length).toBeGreaterThan(50);
    for (const [index, { event, view }] of rests) {
      expect(steps[index - 1].view.seats[event.seat].resting).not.toContain(event.card.id);
      expect(view.seats[event.seat].resting).toContain(event.card.id);
    }
  });

  test('a deck is suggested out of turn, with few items unless there is nothing else', () => {
    const view = createMatch({ game: 'challenge', seats: [{ pool }, { pool }] }).view(1);
    const isItem = (id) => pool[id].kind === 'item';
    const deck = completeDeck(view, [], Object.keys(pool));
    expect(new Set(deck).size).toBe(5);
    expect(deck.filter(isItem)).toHaveLength(2);
    expect(completeDeck(view, ['puff'], Object.keys(pool).filter(isItem))).toHaveLength(5);
  });
});
