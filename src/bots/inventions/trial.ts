// Finds out what a move is worth under inventions that no bot was written for, by trying it.

import { RandomChance, type Chance } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { Game, GameTypes, Move, Seat } from '../../engine/game.ts';
import { createRandom, type Random } from '../../engine/random.ts';
import { scoreOf } from '../../engine/results.ts';
import { answersTo, questionOf } from '../../inventions/moves.ts';
import type { InventiveState } from '../../inventions/scene.ts';
import { bestOf } from '../best-of.ts';

export interface InventiveTypes extends GameTypes {
  readonly state: InventiveState;
}

/** What a game tells the bots that try inventions out. None of it is asked during a question. */
export interface Trying<T extends InventiveTypes> {
  readonly game: Game<T>;
  /** One of the game's own moves, by its rule of thumb. */
  habit(guess: T['state'], random: Random): Move;
  /** A seat's expected score in an unfinished game, at a glance. It should allow for inventions. */
  worth(state: T['state'], seat: Seat): number;
  /** The game's own moves that its habit cannot judge, such as playing an invented Trainer. */
  doubts?(guess: T['state']): readonly Move[];
  /** The game's own moves that `hard` should try, best first. Left out, some are taken at random. */
  ideas?(guess: T['state']): readonly Move[];
  /** The likeliest of a long list of answers. Left out, some are taken at random. */
  shortlist?(state: T['state'], answers: readonly Move[], random: Random): readonly Move[];
  /** How many turns end, played by habit, before a trial is judged. With 0 it is judged at once. */
  readonly turns: number;
  /** How many deals `normal` tries each move in. */
  readonly guesses: number;
  /** How many trials `hard` makes with its whole budget. */
  readonly trials: number;
}

const MOST_ANSWERS = 12;
/** A habit that never ends its turn must not hang a trial. */
const MOST_MOVES = 200;

export function someAnswers<T extends InventiveTypes>(
  trying: Trying<T>,
  state: T['state'],
  random: Random,
): readonly Move[] {
  const answers = answersTo(state, must(questionOf(state)));
  if (answers.length <= MOST_ANSWERS) return answers;
  const shortlist = trying.shortlist?.(state, answers, random) ?? [];
  return shortlist.length > 0 ? shortlist : random.shuffle(answers).slice(0, MOST_ANSWERS);
}

/** A guessed deal and its luck, which every move that is tried in it meets alike. */
export interface World<T extends InventiveTypes> {
  readonly guess: T['state'];
  readonly luck: number;
}

export function worldOf<T extends InventiveTypes>(guess: T['state'], random: Random): World<T> {
  return { guess, luck: random.below(2 ** 32) };
}

/** The mover's expected score after a move, and `turns` of play by habit. */
export function tryMove<T extends InventiveTypes>(
  trying: Trying<T>,
  { guess, luck }: World<T>,
  move: Move,
  turns = trying.turns,
): number {
  const { game } = trying;
  const seat = must(game.toMove(guess));
  const state = game.clone(guess);
  const chance = new RandomChance(createRandom(luck, 'trial'));
  const random = createRandom(luck, 'habit');

  game.apply(state, move, chance);
  answerAll(trying, state, chance, random);
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    if (state.result || state.turnNumber >= guess.turnNumber + turns) break;
    game.apply(state, trying.habit(state, random), chance);
    answerAll(trying, state, chance, random);
  }
  return worthOf(trying, state, seat);
}

export function worthOf<T extends InventiveTypes>(
  trying: Trying<T>,
  state: T['state'],
  seat: Seat,
): number {
  return state.result ? scoreOf(state.result, seat) : trying.worth(state, seat);
}

/** Gives each question that is waiting the answer that looks best at a glance. */
export function answerAll<T extends InventiveTypes>(
  trying: Trying<T>,
  state: T['state'],
  chance: Chance,
  random: Random,
): void {
  while (questionOf(state)) trying.game.apply(state, glancedAnswer(trying, state, random), chance);
}

/** Any further questions are answered at random, or the work would grow without bound. */
function glancedAnswer<T extends InventiveTypes>(
  trying: Trying<T>,
  state: T['state'],
  random: Random,
): Move {
  const { game } = trying;
  const seat = must(game.toMove(state));
  const chance = new RandomChance(random);
  const answers = someAnswers(trying, state, random);
  if (answers.length === 1) return must(answers[0]);

  return must(
    bestOf(answers, (answer) => {
      const next = game.clone(state);
      game.apply(next, answer, chance);
      while (questionOf(next)) {
        game.apply(next, random.pick(someAnswers(trying, next, random)), chance);
      }
      return worthOf(trying, next, seat);
    }),
  );
}
