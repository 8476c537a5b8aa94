// Exact answers for endings, found by playing the rules themselves. Nothing here is the bots'.

import { RandomChance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { scoreOf } from '../../../engine/results.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeState } from '../rules/state.ts';
import type { ChallengeView } from '../rules/view.ts';

/** How often a player makes each move. */
export type Policy = (view: ChallengeView) => readonly { move: Move; odds: number }[];

/** A challenge on the table, and how often it is made. */
interface Laid {
  readonly state: ChallengeState;
  readonly odds: number;
}

type Worth = (state: ChallengeState) => number;
type Triple = readonly [number, number, number];

const NO_LUCK = new RandomChance(createRandom(0, 'endings'));

function after(state: ChallengeState, move: Move): ChallengeState {
  const next = state.clone();
  challenge.apply(next, move, NO_LUCK);
  return next;
}

/** All that both seats can see. The turn limit is taken to be out of reach. */
function keyOf({ seats, turn, ties, challenge: open }: ChallengeState): string {
  const faceUp = open && must(seats[turn]).spent.includes(open.card) ? open.card : '';
  const item = open && open.stat !== open.called ? must(seats[open.target]).spent.at(-1) : '';
  const decks = seats.map(({ deck, spent }) =>
    deck.map((card) => `${card}${spent.includes(card)}`),
  );
  return [...decks, turn, ties, open?.called, open?.stat, faceUp, item].join(' ');
}

function remembered<T>(find: (state: ChallengeState) => T): (state: ChallengeState) => T {
  const known = new Map<string, T>();
  return (state) => {
    const key = keyOf(state);
    if (!known.has(key)) known.set(key, find(state));
    return known.get(key) as T;
  };
}

/** The challenges in groups that the target cannot tell apart. */
function lookAlikes(state: ChallengeState, moves: ReturnType<Policy>): Laid[][] {
  const groups = new Map<string, Laid[]>();
  for (const { move, odds } of moves) {
    const laid = { state: after(state, move), odds };
    const key = keyOf(laid.state);
    groups.set(key, [...(groups.get(key) ?? []), laid]);
  }
  return [...groups.values()];
}

/** For each way of answering, a switch and all, what it is worth against each of these challenges. */
function answersTo(states: readonly ChallengeState[], worth: Worth): number[][] {
  if (!must(states[0]).challenge) return [states.map(worth)];
  return challenge.legalMoves(must(states[0])).flatMap((move) =>
    answersTo(
      states.map((state) => after(state, move)),
      worth,
    ),
  );
}

/** A seat's score when both play perfectly, from the start of a turn with up to three cards a side. */
export function gameValue(start: ChallengeState, seat: Seat): number {
  const scoreFor = (scorer: Seat, state: ChallengeState): number => {
    if (state.result) return scoreOf(state.result, scorer);
    return state.turn === scorer ? forChallenger(state) : 1 - forChallenger(state);
  };
  const forChallenger: Worth = remembered((state) => {
    const moves = challenge.legalMoves(state).map((move) => ({ move, odds: 1 }));
    const values = lookAlikes(state, moves).map((group) => {
      const states = group.map((laid) => laid.state);
      return safestMix(answersTo(states, (next) => scoreFor(state.turn, next)));
    });
    return Math.max(...values);
  });
  return scoreFor(seat, start);
}

/** The most that a seat can score, if it knows its rival's policy but not the card face down. */
export function bestResponse(start: ChallengeState, seat: Seat, policy: Policy): number {
  const movesOf = remembered((state) =>
    policy(challenge.view(state, state.mover)).filter(({ odds }) => odds > 0),
  );
  const answered: Worth = (state) =>
    state.challenge
      ? total(movesOf(state).map(({ move, odds }) => odds * answered(after(state, move))))
      : worth(state);

  const atTurn: Worth = remembered((state) => {
    if (state.turn === seat) {
      let best = 0;
      for (const move of challenge.legalMoves(state)) {
        if (best < 1) best = Math.max(best, answered(after(state, move)));
      }
      return best;
    }
    const shares = lookAlikes(state, movesOf(state)).map((group) => {
      const states = group.map((laid) => laid.state);
      const expected = (scores: number[]): number =>
        total(group.map(({ odds }, at) => odds * must(scores[at])));
      return Math.max(...answersTo(states, worth).map(expected));
    });
    return total(shares);
  });
  const worth: Worth = (state) => (state.result ? scoreOf(state.result, seat) : atTurn(state));
  return worth(start);
}

/**
 * The most that a mix of up to three cards is sure of. The best mix lies where two borders cross,
 * a border being where a card is unused or two answers are equal, so every crossing is tried.
 */
function safestMix(answers: readonly number[][]): number {
  const padded = answers.map(([a = 0, b = a, c = a]): Triple => [a, b, c]);
  const distinct = [...new Map(padded.map((scores) => [scores.join(), scores])).values()];
  const useful = distinct.filter((one) =>
    distinct.every((other) => other === one || other.some((score, at) => score > must(one[at]))),
  );

  const borders: Triple[] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
    ...pairsOf(useful).map(([[a, b, c], [x, y, z]]): Triple => [a - x, b - y, c - z]),
  ];
  let best = 0;
  for (const [[a, b, c], [x, y, z]] of pairsOf(borders)) {
    const crossing = [b * z - c * y, c * x - a * z, a * y - b * x];
    const mix = crossing.map((share) => share / total(crossing));
    if (!mix.every((share) => share > -1e-9 && share < 2)) continue;
    const scores = useful.map((answer) => total(mix.map((share, at) => share * must(answer[at]))));
    best = Math.max(best, Math.min(...scores));
  }
  return best;
}

function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((one, at) => items.slice(at + 1).map((other): [T, T] => [one, other]));
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
