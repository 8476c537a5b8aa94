import type { Move, MoveForm } from '../engine/game.ts';
import { capitalised, nameInWords } from '../engine/words.ts';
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
  const names = verb.choices.map((choice) => choice.nameAt(game, indexIn(move, choice)));
  return capitalised(`${actionOf(verb)} ${names.join(', ')}`.trim());
}

/** "lay card", for `layCard` or `lay-card`. */
export function actionOf({ verb }: Verb): string {
  return nameInWords(verb);
}
