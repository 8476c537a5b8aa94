// How `normal` scores moves under inventions.

import { someAnswers, tryMove } from '../../../../bots/inventions/trial.ts';
import { STATS } from '../../../../collection/toy.ts';
import type { Move } from '../../../../engine/game.ts';
import type { Random } from '../../../../engine/random.ts';
import { usesOpenTo } from '../../../../inventions/moves.ts';
import { sceneOf } from '../../../../inventions/scene.ts';
import type { CardIndex } from '../../rules/cards.ts';
import { pieceOf } from '../../rules/pieces.ts';
import type { ChallengeState } from '../../rules/state.ts';
import { appraisalOf } from '../appraisal.ts';
import { sum, type ScoredMove } from '../ballot.ts';
import { cardIn, isAllIn, verbIn } from '../moves.ts';
import { rankedMoves } from '../normal.ts';
import { WEIGHTS } from '../weights.ts';
import type { Matchups } from './matchups.ts';
import { maySurprise, surpriseOf } from './surprises.ts';
import type { ChallengeTrying } from './trying.ts';
import { likelyWorlds } from './worlds.ts';

const WORLDS = { question: 12, use: 4, answer: 6, challenge: 3 };
const MOST_TRIED = 10;
const USUAL_CARDS = 10;
/** What a card of surprise is worth on each rule of thumb's own scale. */
const SURPRISE = { answer: 2.5, challenge: 0.7 };
/** People give toys powers that help them. */
const A_POWER = 0.6;
/** Keeps an invention for later, when using it would change nothing. */
const THRIFT = 1e-6;

/** A larger game makes each trial dearer, so it gets fewer of them. */
function fewer(guess: ChallengeState, usual: number): number {
  const cards = sum(guess.seats.map(({ deck }) => deck.length));
  return Math.ceil(usual * Math.min(1, USUAL_CARDS / cards));
}

function byScore(one: ScoredMove, other: ScoredMove): number {
  return other.score - one.score;
}

/** The answers to an invention's question, by their expected score. */
export function rankAnswers(
  trying: ChallengeTrying,
  guess: ChallengeState,
  random: Random,
): ScoredMove[] {
  const answers = someAnswers(trying, guess, random);
  const count = fewer(guess, (2 * WORLDS.question) / answers.length);
  // A question at the start of a turn is judged before that turn's battle.
  return rankByTrial(trying, guess, answers, count, 0, random);
}

function rankByTrial(
  trying: ChallengeTrying,
  guess: ChallengeState,
  moves: readonly Move[],
  count: number,
  turns: number,
  random: Random,
): ScoredMove[] {
  const worlds = likelyWorlds(guess, trying.matchups, count, random);
  const scoreOf = (move: Move): number =>
    sum(worlds.map((world) => tryMove(trying, world, move, turns))) / count;
  return moves.map((move) => ({ move, score: scoreOf(move) })).sort(byScore);
}

/** An invention that is worth using before `challenge`, if there is one. */
export function inventionBefore(
  trying: ChallengeTrying,
  guess: ChallengeState,
  challenge: Move,
  random: Random,
): Move | undefined {
  const uses = usesOpenTo(guess, guess.mover).slice(0, fewer(guess, MOST_TRIED));
  if (uses.length === 0) return undefined;
  const ranked = rankByTrial(
    trying,
    guess,
    [challenge, ...uses],
    fewer(guess, WORLDS.use),
    1,
    random,
  );
  const without = ranked.find(({ move }) => move === challenge)?.score ?? 0;
  return ranked.find(({ score }) => score > without + THRIFT)?.move;
}

/** The game's own moves, best first. */
export function rankOwnMoves(
  trying: ChallengeTrying,
  guess: ChallengeState,
  random: Random,
): ScoredMove[] {
  const ranked = rankedMoves(guess, trying.matchups);
  if (guess.turnNumber === 0) {
    const promiseOf = (move: Move): number => promise(guess, trying.matchups, cardIn(move));
    return ranked
      .map(({ move, score }) => ({ move, score: score + promiseOf(move) }))
      .sort(byScore);
  }
  if (!maySurprise(guess)) return ranked;

  const part = guess.challenge ? 'answer' : 'challenge';
  const worlds = likelyWorlds(guess, trying.matchups, fewer(guess, WORLDS[part]), random);
  // Moves of one card and sort meet much the same clauses, so the best of them is tried for all.
  const most = fewer(guess, MOST_TRIED);
  const surprises = new Map<string, number>();
  const surpriseFor = (move: Move): number => {
    const verb = verbIn(move);
    const sort =
      verb === 'switch' ? verb : `${cardIn(move)} ${verb === 'respond' && isAllIn(move)}`;
    const surprise =
      surprises.get(sort) ??
      (surprises.size < most
        ? sum(worlds.map((world) => surpriseOf(trying, world, move))) / worlds.length
        : Math.min(...surprises.values()));
    surprises.set(sort, surprise);
    return surprise;
  };
  return ranked
    .map(({ move, score }) => ({ move, score: score + SURPRISE[part] * surpriseFor(move) }))
    .sort(byScore);
}

/** From 0 to 1, as `Appraisal.merit` is, but by the battles that the card would really win. */
export function meritOf(state: ChallengeState, matchups: Matchups, card: CardIndex): number {
  const ranks = STATS.map((_, stat) => matchups.rank(state.mover, card, stat));
  return (Math.max(...ranks) + sum(ranks) / ranks.length) / 2;
}

/** What inventions add to a card's appeal for a deck. */
function promise(state: ChallengeState, matchups: Matchups | undefined, card: CardIndex): number {
  const { mover } = state;
  const hasPower = state.invented.compiled.clauses.some(
    (clause) =>
      !clause.moment.isStanding &&
      clause.copies(sceneOf(state, clause, mover, pieceOf(mover, card))) > 0,
  );
  const gain = matchups ? meritOf(state, matchups, card) - appraisalOf(state).merit(card) : 0;
  return (hasPower ? A_POWER : 0) + (WEIGHTS.pickMerit + 1) * gain;
}
