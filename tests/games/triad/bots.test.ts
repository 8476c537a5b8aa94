import { describe, expect, test } from 'vitest';
import triadPlaybook from '../../../src/games/triad/bots/index.ts';
import { Solver } from '../../../src/games/triad/bots/solver.ts';
import { RandomChance } from '../../../src/engine/chance.ts';
import { Names } from '../../../src/engine/names.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { scoreOf } from '../../../src/engine/results.ts';
import { resolveRules } from '../../../src/engine/rules.ts';
import { triad } from '../../../src/games/triad/rules/index.ts';
import { createBot } from '../../../src/index.ts';
import { card, evenPool, matchAt, matchWith } from './support.ts';

const random = createRandom('triad', 'tests');
const chance = new RandomChance(random);

function after(state, move) {
  const next = triad.clone(state);
  triad.apply(next, move, chance);
  return next;
}

/** Plain minimax through the game's own interface. It stops only at a move that cannot be bettered. */
function minimax(state, seat) {
  if (state.result) return scoreOf(state.result, seat);
  const ideal = state.turn === seat ? 1 : 0;
  let best = 1 - ideal;
  for (const move of triad.legalMoves(state)) {
    const score = minimax(after(state, move), seat);
    if (Math.abs(score - ideal) < Math.abs(best - ideal)) best = score;
    if (best === ideal) break;
  }
  return best;
}

/** A small pool, so that hands share cards and ranks often match. */
function randomPosition(changes, emptyCells) {
  const rank = () => random.pick([2, 3, 4, 6, 10]);
  const toy = () => card(rank(), rank(), rank(), rank(), { element: random.pick(['air', 'fire']) });
  const pool = Object.fromEntries('abcdefg'.split('').map((id) => [id, toy()]));
  const rules = resolveRules(triad, undefined, changes);
  let state = triad.start({ revision: 1, rules, seats: [{ pool }, { pool }] }, chance);
  for (let empty = 9; empty > emptyCells; empty--) {
    state = after(state, random.pick(triad.legalMoves(state)));
  }
  return state;
}

describe('hard, with open hands', () => {
  test.each([
    {},
    { same: true, sameWall: true, plus: true, elemental: true },
    { plus: true, combo: false },
  ])('never throws away a won or drawn position, on any budget, under %j', (rules) => {
    let pitfalls = 0;
    for (const empty of [6, 6, 6, 6, 5, 5, 5, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 3, 3, 3, 2, 2, 1]) {
      const state = randomPosition(rules, empty);
      const seat = state.turn;
      const scores = new Map(
        triad.legalMoves(state).map((move) => [move, minimax(after(state, move), seat)]),
      );
      const best = Math.max(...scores.values());
      if (Math.min(...scores.values()) < best) pitfalls++;

      for (const budget of [1, 100_000]) {
        const rated = triadPlaybook.rate(triad.view(state, seat), { budget, random });
        expect(scores.get(rated[0].move)).toBe(best);
        // A lost move may be rated for its traps, but never as high as a drawn one.
        const truth = rated.map(({ move }) => scores.get(move));
        expect(rated.map((move) => Math.floor(move.chance * 2) / 2)).toEqual(truth);
      }
    }
    expect(pitfalls).toBeGreaterThan(5);
  });

  test('among drawn moves, prefers one that leaves the rival a way to lose', () => {
    const isTrap = (state, move) => {
      const next = after(state, move);
      return triad.legalMoves(next).some((reply) => minimax(after(next, reply), state.turn) === 1);
    };
    let choices = 0;
    for (let tried = 0; tried < 300; tried++) {
      const state = randomPosition({}, 3);
      if (minimax(state, state.turn) !== 0.5) continue;
      const drawn = triad
        .legalMoves(state)
        .filter((move) => minimax(after(state, move), state.turn) === 0.5);
      const traps = drawn.filter((move) => isTrap(state, move));
      if (traps.length === 0 || traps.length === drawn.length) continue;
      choices++;
      const [best] = triadPlaybook.rate(triad.view(state, state.turn), { budget: 100_000, random });
      expect(traps).toContain(best.move);
    }
    expect(choices).toBeGreaterThan(5);
  });
});

describe('hard, under Sudden Death', () => {
  /** The true value of its move, if this position came up on that turn. */
  function valueOfMove(state, turnNumber) {
    const view = triad.view(Object.assign(triad.clone(state), { turnNumber }), state.turn);
    const move = triadPlaybook.hard(view, { budget: 1_000_000, random });
    return new Solver(state).score(after(state, move), state.turn);
  }

  function* openingsWorth(value) {
    for (let tried = 0; tried < 100; tried++) {
      const state = randomPosition({ suddenDeath: true }, 7);
      if (new Solver(state).score(state, state.turn) === value) yield state;
    }
  }

  test('takes a forced win on a later board', () => {
    const [one, other] = openingsWorth(1);
    expect([valueOfMove(one, 12), valueOfMove(other, 12)]).toEqual([1, 1]);
  });

  test('will stake a draw on a later board, but not on the first', () => {
    let staked;
    for (staked of openingsWorth(0.5)) if (valueOfMove(staked, 12) === 0) break;
    expect([valueOfMove(staked, 3), valueOfMove(staked, 12)]).toEqual([0.5, 0]);
  });
});

describe('playing knowledge', () => {
  const sketch = {
    cards: { hero: card(9, 9, 9, 9), prey: card(2, 2, 2, 2), hunter: card(5, 5, 5, 5) },
    board: { 1: ['prey', 1], 3: ['prey', 1] },
    hands: [['hero'], ['hunter']],
  };

  test.each([true, false])('normal takes two cards at once (open hands: %s)', (open) => {
    const cards = { ...sketch.cards, ...evenPool('stuvw', 5) };
    const view = matchAt({ ...sketch, cards }, { open }).view(0);
    expect(createBot('normal', { seed: 1 }).choose(view)).toMatch(/^place \w+ 2$/);
  });

  test.each(['normal', 'hard'])('%s picks the strongest card', (level) => {
    const pool = { ...evenPool('abcdef', 3), giant: card(9, 9, 9, 9) };
    const match = matchWith([pool, pool], { decks: 'pick' });
    expect(createBot(level, { seed: 1 }).choose(match.view(0))).toBe('pick giant');
  });

  test('a reason names what is taken, and claims safety only against a hand that it can see', () => {
    const reasonUnder = (rules) => {
      const view = matchAt(sketch, rules).view(0);
      const move = triad.parseMove(triad.deal(view, random), ['place', 'hero', '2']);
      return triadPlaybook.reason(view, move, new Names(['Ana', 'Bo']));
    };
    expect(reasonUnder({})).toBe(
      "Takes prey and prey, and puts hero where none of Bo's cards can take it next.",
    );
    expect(reasonUnder({ open: false })).toBe(
      'Takes prey and prey, and leaves hero with 9 as its lowest open rank (bottom).',
    );
  });

  test('the estimate favours the better hand, unless the turn limit will come first', () => {
    const estimateUnder = (rules) => {
      const view = matchWith([evenPool('abcde', 9), evenPool('fghij', 2)], rules).view(0);
      return triadPlaybook.estimate(triad.deal(view, random));
    };
    expect(estimateUnder({})[0]).toBeGreaterThan(0.95);
    expect(estimateUnder({ turnLimit: 8 })).toEqual([0.5, 0.5]);
  });
});
