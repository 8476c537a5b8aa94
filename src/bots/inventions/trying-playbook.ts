import { RandomChance } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { Move } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { createRandom, type Random } from '../../engine/random.ts';
import { scoreOf } from '../../engine/results.ts';
import { isInventionMove, partsOf, questionOf, usesOpenTo } from '../../inventions/moves.ts';
import { ruleInWords } from '../../inventions/sentence.ts';
import { stakesOf } from '../../inventions/stakes.ts';
import { bestOf } from '../best-of.ts';
import { solveGenerally } from '../general-solver.ts';
import type { Playbook, Thinking } from '../playbook.ts';
import { ratingsOf, winnerOf, type Race, type Runner } from '../race.ts';
import { answerAll, someAnswers, tryMove, worldOf } from './trial.ts';
import type { InventiveTypes, Trying } from './trial.ts';

/** How often `easy` thinks of an invention at all. */
const NOTICED = 0.6;
/** What `hard` expects to lose by leaving `normal`'s choice, and how far it doubts that. */
const HUNCH = -0.02;
const DOUBT = 0.05;
const MOST_RUNNERS = 14;
const FEWEST_TRIALS = 4;

/** A playbook for games with inventions. It keeps `plain`'s words, and its `easy` for the game's own moves. */
export function tryingPlaybook<T extends InventiveTypes>(
  plain: Playbook<T>,
  trying: Trying<T>,
): Playbook<T> {
  const { game } = trying;

  /** The habit's move comes first, so that it wins a tie. */
  function candidates(guess: T['state'], random: Random): Move[] {
    if (questionOf(guess)) return [...someAnswers(trying, guess, random)];
    const habit = trying.habit(game.clone(guess), random);
    const uses = usesOpenTo(guess, must(game.toMove(guess)));
    return [...new Set([habit, ...uses, ...(trying.doubts?.(guess) ?? [])])];
  }

  function normal(guess: T['state'], random: Random): Move {
    return must(bestTried(guess, candidates(guess, random), random));
  }

  function among(guess: T['state'], moves: readonly Move[], random: Random): Move | undefined {
    const own = moves.filter((move) => !isInventionMove(move));
    const habit = own.length > 0 ? plain.among?.(game.clone(guess), own, random) : undefined;
    const others = candidates(guess, random).filter((move) => moves.includes(move));
    return bestTried(guess, [...new Set([habit ?? [], others].flat())], random);
  }

  function bestTried(guess: T['state'], moves: Move[], random: Random): Move | undefined {
    if (moves.length <= 1) return moves[0];
    // One guess would pass for the truth, so the mover's view is dealt again.
    const view = game.view(guess, game.toMove(guess));
    const worlds = Array.from({ length: trying.guesses }, () =>
      worldOf<T>(game.deal(view, random), random),
    );
    const totalOf = (move: Move): number =>
      worlds.reduce((total, world) => total + tryMove(trying, world, move), 0);
    return bestOf(moves, totalOf);
  }

  function raceOf(view: T['view'], { budget, random, include }: Thinking): Race<Runner> {
    const guess = game.deal(view, random);
    const first = normal(game.clone(guess), random);
    const ideas = questionOf(guess) ? undefined : trying.ideas?.(guess);
    const others = [
      ...candidates(guess, random),
      ...(ideas ?? random.shuffle(game.legalMoves(guess))),
    ];
    const moves = new Set([first, ...(include === undefined ? [] : [include]), ...others]);
    return {
      runners: [...moves].slice(0, MOST_RUNNERS).map((move) => ({
        move,
        hunch: move === first ? 0 : HUNCH,
      })),
      playouts: Math.max(FEWEST_TRIALS, (trying.trials * budget) / plain.budget),
      doubt: DOUBT,
      heat() {
        const world = worldOf<T>(game.deal(view, random), random);
        return ({ move }) => tryMove(trying, world, move, trying.turns + 2);
      },
    };
  }

  return {
    ...plain,
    normal,
    among,
    easy(guess, random) {
      const notices = random.fraction() < NOTICED;
      if (questionOf(guess)) {
        return notices ? normal(guess, random) : random.pick(game.legalMoves(guess));
      }
      const idea = notices ? normal(game.clone(guess), random) : null;
      const isInvented =
        idea !== null && (isInventionMove(idea) || trying.doubts?.(guess).includes(idea));
      return isInvented ? idea : plain.easy(guess, random);
    },
    mildMoves(guess, offer) {
      const isInvented = [offer.keenest, ...offer.ideas].some(isInventionMove);
      return (isInvented ? null : plain.mildMoves?.(guess, offer)) ?? offer.ideas;
    },
    rate: (view, thinking) => ratingsOf(raceOf(view, thinking), thinking.include),
    hard: (view, thinking) => winnerOf(raceOf(view, thinking)),
    estimate: (state) => estimate(trying, state),
    solve: (state) => solveGenerally(game, state),
    reason: (view, move, names) =>
      isInventionMove(move)
        ? reasonFor(trying, view, move, names)
        : plain.reason(view, move, names),
  };
}

function estimate<T extends InventiveTypes>(trying: Trying<T>, from: T['state']): number[] {
  const { game } = trying;
  const state = questionOf(from) ? game.clone(from) : from;
  const random = createRandom(0, 'estimate');
  answerAll(trying, state, new RandomChance(random), random);
  const { result } = state;
  return game
    .view(state, null)
    .seats.map((_, seat) => (result ? scoreOf(result, seat) : trying.worth(state, seat)));
}

function reasonFor<T extends InventiveTypes>(
  { game }: Trying<T>,
  view: T['view'],
  move: Move,
  names: Names,
): string {
  const guess = game.deal(view, createRandom(0, 'reason'));
  const { verb, clause } = partsOf(move);
  const { compiled } = guess.invented;
  const { definition } = must(questionOf(guess)?.job.clause ?? compiled.clauses[clause]).invention;
  if (verb === 'decline') return 'Leaves things as they are.';

  const stakes = verb === 'choose' && stakesOf(game, view, game.formatMove(guess, move), names);
  return stakes ? `What would follow: ${stakes}` : ruleInWords(compiled.vocabulary, definition);
}
