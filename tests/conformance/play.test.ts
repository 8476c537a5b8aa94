import { describe, expect, test } from 'vitest';
import { RandomChance } from '../../src/engine/chance.ts';
import { HomebrawlError } from '../../src/engine/errors.ts';
import { legalTexts, readMove, refusalOf } from '../../src/engine/moves.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { GAMES, openRecord } from '../../src/games/catalogue.ts';
import { compileLegalMoves } from '../../src/kit/legal-moves.ts';
import {
  once,
  sampleGames,
  seatsOf,
  seqsOf,
  someQuestions,
  throughJson,
  thrownBy,
} from '../support/play.ts';
import { TESTED_GAMES } from './games.ts';

const SLIPS = /undefined|NaN|\[object|null/;

function recordUpTo(referee, seq) {
  const record = referee.record();
  return { ...record, moves: record.moves.slice(0, seq), result: null };
}

describe.each(TESTED_GAMES)('$id', (game) => {
  // A game from the kit may have no cards, and needs no ruling of ours.
  const isBuiltIn = GAMES.includes(game);
  const samples = once(() => sampleGames(game, 16, 24));

  /** Calls `check` at a few moments of every sample, where somebody had to move. */
  function atSomeQuestions(count, check) {
    const random = createRandom(game.id, 'questions');
    for (const referee of samples()) {
      for (const seq of someQuestions(referee, count, random)) {
        check({ referee, seq, state: referee.moment(seq).state, random });
      }
    }
  }

  test('games end by the turn limit, with a result that names seats in the game', () => {
    for (const referee of samples()) {
      expect(referee.view(null).turnNumber).toBeLessThanOrEqual(24);
      expect(referee.result.winners.length).toBeGreaterThan(0);
      expect(seatsOf(referee)).toEqual(expect.arrayContaining([...referee.result.winners]));
      expect(game.legalMoves(referee.moment().state)).toEqual([]);
      expect(() => referee.play('end')).toThrow('The game is over');
    }
  });

  test('there is always a move, and none is listed twice', () => {
    for (const referee of samples()) {
      for (const seq of seqsOf(referee).slice(0, -1)) {
        const legal = game.legalMoves(referee.moment(seq).state);
        expect(legal.length).toBeGreaterThan(0);
        expect(new Set(legal).size).toBe(legal.length);
      }
    }
  });

  test('no card, item or figure is lost or doubled', () => {
    for (const referee of samples()) {
      const counts = seqsOf(referee)
        .filter((seq) => referee.view(null, seq).turnNumber > 0)
        .map((seq) => game.pieces(referee.moment(seq).state).toSorted().join());
      expect(new Set(counts).size).toBe(1);
      expect(counts[0] !== '').toBe(isBuiltIn || game.kit.cards.all.length > 0);
    }
  });

  test('playing on from a clone changes neither the original nor a view of the clone', () => {
    atSomeQuestions(3, ({ state, random }) => {
      const before = structuredClone(state);
      const clone = game.clone(state);
      const view = game.view(clone, game.toMove(clone));
      const viewBefore = throughJson(view);
      for (let moves = 0; moves < 60 && game.toMove(clone) !== null; moves++) {
        game.apply(clone, random.pick(game.legalMoves(clone)), new RandomChance(random));
      }
      expect(structuredClone(state)).toEqual(before);
      expect(view).toEqual(viewBefore);
    });
  });

  test('saving and loading after any move changes nothing', () => {
    atSomeQuestions(3, ({ referee, seq, state }) => {
      const record = throughJson(recordUpTo(referee, seq));
      const loaded = openRecord(record);
      expect(loaded.record()).toEqual(record);
      expect(loaded.position()).toEqual(game.toPosition(state));
      expect(loaded.legalMoves()).toEqual(legalTexts(game, state));
      for (const seat of [...seatsOf(referee), null]) {
        expect(loaded.view(seat)).toEqual(referee.view(seat, seq));
        expect(loaded.log(seat)).toEqual(referee.log(seat, 0, seq));
      }
    });
  });

  test('moves round-trip through text, in any letter case and spacing', () => {
    atSomeQuestions(8, ({ state, random }) => {
      for (const move of random.shuffle(game.legalMoves(state)).slice(0, 12)) {
        const text = game.formatMove(state, move);
        expect(readMove(game, state, text), text).toBe(move);
        expect(readMove(game, state, ` ${text.toUpperCase().replaceAll(' ', ' \t')} `)).toBe(move);
      }
    });
  });

  test('positions round-trip at the start of a turn, also through a record', () => {
    for (const referee of samples()) {
      const turnAt = (seq) => referee.view(null, seq).turnNumber;
      const starts = seqsOf(referee).filter((seq) => seq > 0 && turnAt(seq) > turnAt(seq - 1));

      for (const seq of starts.filter((start) => start < referee.seq && start % 3 === 0)) {
        const { state } = referee.moment(seq);
        const position = throughJson(game.toPosition(state));
        const { rules, seats } = referee.terms;
        const loaded = startGame(game, { rules, seats, position });
        expect(loaded.position()).toEqual(position);
        expect(openRecord(throughJson(loaded.record())).position()).toEqual(position);

        // A first turn may skip a step, which a position does not record.
        const expected = turnAt(seq) > 1 ? legalTexts(game, state) : loaded.legalMoves();
        expect(loaded.legalMoves().toSorted()).toEqual(expected.toSorted());
      }
    }
  });

  test('an illegal move is refused in a sentence, and changes nothing', () => {
    atSomeQuestions(2, ({ referee, seq, random }) => {
      const live = openRecord(recordUpTo(referee, seq));
      const before = { record: live.record(), position: live.position() };
      const played = referee.record().moves.map(({ move }) => move);
      const words = [...played.flatMap((move) => move.split(' ')), 'constructor', '-1', '99'];
      const garbled = (move) =>
        move.replace(/ \S+/g, (word) => (random.below(2) ? word : ` ${random.pick(words)}`));

      const tries = random.shuffle(played).slice(0, 12);
      const legal = new Set(live.legalMoves().map((move) => move.split(' ').toSorted().join()));
      for (const move of [...tries, ...tries.map(garbled), '', 'dance', `${tries[0]} x y z`]) {
        if (legal.has(move.split(' ').toSorted().join())) continue;
        const refusal = thrownBy(() => live.play(move));
        expect(refusal, move).toBeInstanceOf(HomebrawlError);
        expect(refusal.message, move).toMatch(/\w.*[.?]$/);
        expect(refusal.message, move).not.toMatch(SLIPS);
      }
      expect({ record: live.record(), position: live.position() }).toEqual(before);
    });
  });

  test('a state dealt from a view gives that view back, with the same moves and refusals', () => {
    atSomeQuestions(8, ({ referee, seq, state, random }) => {
      for (const seat of seatsOf(referee)) {
        const view = referee.view(seat, seq);
        expect(throughJson(view)).toStrictEqual(view);
        expect(game.view(game.deal(throughJson(view), random), seat)).toEqual(view);
      }

      const dealt = game.deal(referee.view(game.toMove(state), seq), random);
      expect(game.legalMoves(dealt)).toEqual(game.legalMoves(state));
      const { move } = referee.moment(1 + random.below(referee.seq)).played;
      expect(refusalOf(game, dealt, move)).toBe(refusalOf(game, state, move));
    });
  });

  test('logs, prompts and rule books are whole sentences', () => {
    atSomeQuestions(4, ({ referee, seq, state }) => {
      const prompt = game.prompt(referee.view(game.toMove(state), seq), referee.names);
      expect(prompt).toMatch(/\w.*[.?!]$/);
      expect(prompt).not.toMatch(SLIPS);
    });
    for (const referee of samples()) {
      const lines = [...referee.log(0), ...referee.log(null)];
      expect(lines.filter((line) => SLIPS.test(line) || !/[.!]$/.test(line))).toEqual([]);

      const entries = game.rulebook(referee.terms.rules).flatMap((chapter) => chapter.entries);
      expect(JSON.stringify(entries)).not.toMatch(SLIPS);
      expect(entries.some((entry) => entry.ours)).toBe(isBuiltIn);
    }
  });
});

test.each(TESTED_GAMES.filter((game) => game.kit))(
  '$id: the legal moves are those declared, however the game lists them',
  (game) => {
    const declared = compileLegalMoves(game.kit.moves);
    for (const referee of sampleGames(game, 16, 24)) {
      const states = seqsOf(referee).map((seq) => referee.moment(seq).state);
      expect(states.map((state) => game.legalMoves(state))).toEqual(states.map(declared));
    }
  },
);
