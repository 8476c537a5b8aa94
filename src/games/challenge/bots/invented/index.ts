// Under inventions the duel's solver and the fitted weights would judge another game, so these bots
// use only the rules of thumb, and trials.

import { answerAll, tryMove, worthOf } from '../../../../bots/inventions/trial.ts';
import { tryingPlaybook } from '../../../../bots/inventions/trying-playbook.ts';
import type { Playbook, Thinking } from '../../../../bots/playbook.ts';
import { ratingsOf, winnerOf, type Race, type Runner } from '../../../../bots/race.ts';
import { RandomChance } from '../../../../engine/chance.ts';
import { must } from '../../../../engine/errors.ts';
import type { Move } from '../../../../engine/game.ts';
import { createRandom, type Random } from '../../../../engine/random.ts';
import { questionOf, usesOpenTo } from '../../../../inventions/moves.ts';
import { challenge, type ChallengeTypes } from '../../rules/index.ts';
import type { ChallengeState } from '../../rules/state.ts';
import type { ChallengeView } from '../../rules/view.ts';
import { BestMove, sharesOf, sum, type ScoredMove } from '../ballot.ts';
import { easy as plainEasy } from '../easy.ts';
import { bestAmong, whimFor } from '../normal.ts';
import { meritOf, rankAnswers, rankOwnMoves, inventionBefore } from './ranking.ts';
import { tryingFrom, type ChallengeTrying } from './trying.ts';
import { likelyWorld } from './worlds.ts';

/** How often `easy` thinks about an invention at all. */
const NOTICED = 0.6;
/** `hard` and the estimate play this many battles on before they judge. */
const BATTLES_AHEAD = 10;
const LINES = 6;
const MOST_RUNNERS = 12;
/** A trial costs about as much as this many playouts of a plain game. */
const WORK_OF_A_TRIAL = 2;
/** The expected score that one point of the rule of thumb's stands for, and how far that is doubted. */
const A_POINT = 0.05;
const DOUBT = 0.06;

function rank(trying: ChallengeTrying, guess: ChallengeState, random: Random): ScoredMove[] {
  return (questionOf(guess) ? rankAnswers : rankOwnMoves)(trying, guess, random);
}

function choose(
  trying: ChallengeTrying,
  guess: ChallengeState,
  ranked: ScoredMove[],
  random: Random,
): Move {
  if (questionOf(guess)) return must(ranked[0]).move;
  const ballot = new BestMove(random, whimFor(guess));
  for (const { move, score } of ranked) ballot.offer(move, score);
  return inventionBefore(trying, guess, ballot.move, random) ?? ballot.move;
}

function normal(guess: ChallengeState, random: Random): Move {
  const trying = tryingFrom(guess);
  return choose(trying, guess, rank(trying, guess, random), random);
}

function among(guess: ChallengeState, moves: readonly Move[], random: Random): Move | undefined {
  if (questionOf(guess)) return undefined;
  const trying = tryingFrom(guess);
  const own = bestAmong(guess, rank(trying, guess, random), moves, random);
  const use = own === undefined ? undefined : inventionBefore(trying, guess, own, random);
  return use !== undefined && moves.includes(use) ? use : own;
}

function easy(guess: ChallengeState, random: Random): Move {
  const notices = random.fraction() < NOTICED;
  if (questionOf(guess)) {
    return notices ? normal(guess, random) : random.pick(challenge.legalMoves(guess));
  }
  const trying = tryingFrom(guess);
  const { matchups } = trying;
  const move = plainEasy(
    guess,
    random,
    matchups && {
      merit: (card) => meritOf(guess, matchups, card),
      rank: (card, stat) => matchups.rank(guess.mover, card, stat),
    },
  );
  return (notices ? inventionBefore(trying, guess, move, random) : move) ?? move;
}

function raceOf(view: ChallengeView, { budget, random, include }: Thinking): Race<Runner> {
  const guess = challenge.deal(view, random);
  const trying = tryingFrom(guess);
  const ranked = rank(trying, guess, random);
  const first = choose(trying, guess, ranked, random);
  const best = must(ranked[0]).score;
  const scale = questionOf(guess) ? 1 : A_POINT;
  const hunchOf = (move: Move): number => {
    const score = ranked.find((scored) => scored.move === move)?.score ?? best;
    return move === first ? 0 : scale * (score - best);
  };

  const asked = include === undefined ? [] : [include];
  const uses = usesOpenTo(guess, guess.mover);
  const moves = new Set([first, ...asked, ...uses, ...ranked.map(({ move }) => move)]);
  const playouts = Math.max(1, budget / WORK_OF_A_TRIAL / (view.seats.length - 1));
  const places = Math.min(MOST_RUNNERS, Math.max(2, Math.ceil(playouts)));
  const battles = Math.min(BATTLES_AHEAD, Math.ceil(playouts));
  return {
    runners: [...moves].slice(0, places).map((move) => ({ move, hunch: hunchOf(move) })),
    playouts,
    doubt: DOUBT,
    heat() {
      const world = likelyWorld(view, trying.matchups, random);
      return ({ move }) => tryMove(trying, world, move, battles);
    },
  };
}

function estimate(from: ChallengeState, care = 1): number[] {
  const trying = tryingFrom(from);
  const random = createRandom(0, 'estimate');
  const chance = new RandomChance(random);
  const lines = Array.from({ length: Math.ceil((LINES * care) / (from.seats.length - 1)) }, () => {
    const state = from.clone();
    answerAll(trying, state, chance, random);
    while (!state.result && state.turnNumber < from.turnNumber + BATTLES_AHEAD) {
      challenge.apply(state, trying.habit(state, random), chance);
      answerAll(trying, state, chance, random);
    }
    return sharesOf(state.seats.map((_, seat) => worthOf(trying, state, seat)));
  });
  return from.seats.map((_, seat) => sum(lines.map((line) => must(line[seat]))) / lines.length);
}

export function inventedPlaybook(plain: Playbook<ChallengeTypes>): Playbook<ChallengeTypes> {
  return {
    ...plain,
    easy,
    normal,
    among,
    rate: (view, thinking) => ratingsOf(raceOf(view, thinking), thinking.include),
    hard: (view, thinking) => winnerOf(raceOf(view, thinking)),
    estimate,
    reason: (view, move, names) =>
      tryingPlaybook(plain, tryingFrom(challenge.deal(view, createRandom(0, 'reason')))).reason(
        view,
        move,
        names,
      ),
  };
}
