import { GameFault } from '../engine/errors.ts';
import type { Move } from '../engine/game.ts';
import { listed, quote } from '../engine/words.ts';
import { choiceOf, type Choice, type Surroundings } from './choices.ts';
import { bitsFor, Codec, indexIn, MOST_CHOICES, VerbCodec } from './codec.ts';
import { checkWords, fault } from './fault.ts';
import {
  PHASES,
  type Condition,
  type Given,
  type MoveDeclaration,
  type Step,
} from './move-chain.ts';
import type { GameState } from './state.ts';

/** Larger integers are slow in a browser. */
const MOST_BITS = 30;

/** A choice, with where it lies in its move's integer. */
export interface Field extends Choice {
  readonly shift: number;
  readonly mask: number;
}

export type CompiledStep = Condition | Field;

/** One declared move, ready to play. */
export class Verb extends VerbCodec<GameState, Field> {
  readonly help: string;
  readonly isLastResort: boolean;
  readonly steps: readonly CompiledStep[];
  readonly words: Given<string> | undefined;
  readonly #effect: Given<void>;

  constructor(verb: string, id: number, declared: MoveDeclaration, steps: CompiledStep[]) {
    const choices = steps.filter((step) => step.kind !== 'condition');
    super(verb, id, choices);
    this.help = declared.help;
    this.isLastResort = declared.isLastResort;
    this.steps = steps;
    this.words = declared.words;
    this.#effect = declared.effect;
  }

  /** Runs the effect of one of this verb's moves. */
  play(game: GameState, move: Move): void {
    const { choices } = this;
    const { length } = choices;
    this.#effect(
      game,
      length > 0 && valueIn(choices[0] as Field, game, move),
      length > 1 && valueIn(choices[1] as Field, game, move),
      length > 2 && valueIn(choices[2] as Field, game, move),
      length > 3 && valueIn(choices[3] as Field, game, move),
    );
  }

  /** What a move of this verb chooses. */
  chosen(game: GameState, move: Move): unknown[] {
    return this.choices.map((choice) => valueIn(choice, game, move));
  }
}

function valueIn(field: Field, game: GameState, move: Move): unknown {
  const index = indexIn(move, field);
  return field.first === null ? field.valueAt(game, index) : field.first + index;
}

/** All of a game's declared moves. */
export type Moves = Codec<Verb>;

export function compileMoves(
  declared: Readonly<Record<string, MoveDeclaration>>,
  around: Surroundings,
): Moves {
  const names = Object.keys(declared ?? fault('"moves" must return the moves: (move) => ({ … }).'));
  if (names.length === 0) fault('A game needs at least one move.');
  checkWords("The moves' names", names);

  // A step that two moves share is compiled once, so that listing them can share it too.
  const compiled = new Map<Step, CompiledStep>();
  const verbs = Object.entries(declared).map(([verb, move], id) => {
    try {
      return new Verb(verb, id, move, compileSteps(move, bitsFor(names.length), around, compiled));
    } catch (error) {
      if (error instanceof GameFault) fault(`In the move ${quote(verb)}: ${error.message}`);
      throw error;
    }
  });
  return new Codec(verbs);
}

function compileSteps(
  move: MoveDeclaration,
  verbBits: number,
  around: Surroundings,
  compiled: Map<Step, CompiledStep>,
): CompiledStep[] {
  if (typeof move?.effect !== 'function' || typeof move.help !== 'string') {
    fault("It must end with .does('One sentence for the rule book.', (game) => { … }).");
  }
  let shift = verbBits;
  const steps = move.steps.map((step): CompiledStep => {
    if (step.kind === 'condition') return checked(step);
    const choice = choiceOf(step, around);
    const bits = bitsFor(choice.size);
    if (!compiled.has(step)) compiled.set(step, fieldOf(choice, shift, bits));
    shift += bits;
    return compiled.get(step) as Field;
  });

  if (
    steps.filter((step) => step.kind !== 'condition').length > MOST_CHOICES ||
    shift > MOST_BITS
  ) {
    fault(`A move may have ${MOST_CHOICES} choices and a few million forms. Split it in two.`);
  }
  return steps;
}

/** Written out, so that all fields have one shape, which engines read much faster. */
function fieldOf(choice: Choice, shift: number, bits: number): Field {
  const { kind, name, zone, declared, size, first, words, among } = choice;
  const { indexOf, valueAt, wordAt, nameAt, takes, read, refusal } = choice;
  const mask = (1 << bits) - 1;
  return {
    kind,
    name,
    zone,
    declared,
    size,
    first,
    words,
    among,
    indexOf,
    valueAt,
    wordAt,
    nameAt,
    takes,
    read,
    refusal,
    shift,
    mask,
  };
}

function checked(condition: Condition): Condition {
  if (condition.phase && !PHASES.includes(condition.phase)) {
    fault(`during takes ${listed(PHASES.map(quote), 'or')}, not ${quote(condition.phase)}.`);
  }
  if (typeof condition.test === 'function' && condition.sentence) return condition;
  return fault('require needs a test, and then the sentence for a player who breaks it.');
}
