import type { Move, MoveForm } from '../engine/game.ts';
import { capitalised } from '../engine/words.ts';
import { indexIn } from './codec.ts';
import type { Field, Verb } from './moves.ts';
import type { GameState } from './state.ts';

export function formOf({ verb, choices, help }: Verb): MoveForm {
  return { usage: [verb.toLowerCase(), ...choices.map(({ name }) => `<${name}>`)].join(' '), help };
}

/** The choices of a move that other seats are not told. */
export function secretChoices(game: GameState, verb: Verb, move: Move): Field[] {
  return verb.choices.filter(({ declared: { secret } }) =>
    typeof secret === 'function' ? secret(game, ...(verb.chosen(game, move) as [unknown])) : secret,
  );
}

export function moveInWords(game: GameState, verb: Verb, move: Move): string {
  if (verb.words) return verb.words(game, ...(verb.chosen(game, move) as [unknown]));
  return plainWords(game, verb, move, verb.choices);
}

/** The verb and some of its choices: "Hop A1, B2". */
export function plainWords(
  game: GameState,
  verb: Verb,
  move: Move,
  told: readonly Field[],
): string {
  const names = told.map((choice) => choice.nameAt(game, indexIn(move, choice)));
  const action = verb.verb.replace(/-|(?=[A-Z])/g, ' ').toLowerCase();
  return capitalised(`${action} ${names.join(', ')}`.trim());
}
