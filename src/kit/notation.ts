import { refuse } from '../engine/errors.ts';
import type { Move, MoveForm } from '../engine/game.ts';
import { refuseShape } from '../engine/moves.ts';
import { capitalised } from '../engine/words.ts';
import { indexIn, type Field, type Verb } from './moves.ts';
import type { GameState } from './state.ts';

const HIDDEN = '?';

export function formOf({ verb, choices, help }: Verb): MoveForm {
  return { usage: [verb.toLowerCase(), ...choices.map(({ name }) => `<${name}>`)].join(' '), help };
}

/** The choices of a move that other seats are not told. */
export function secretChoices(game: GameState, verb: Verb, move: Move): Field[] {
  return verb.choices.filter(({ declared: { secret } }) =>
    typeof secret === 'function' ? secret(game, ...(verb.chosen(game, move) as [unknown])) : secret,
  );
}

export function writeMove(game: GameState, verb: Verb, move: Move, hidden?: Field[]): string {
  let text = verb.verb.toLowerCase();
  for (const choice of verb.choices) {
    const word = hidden?.includes(choice) ? HIDDEN : choice.wordAt(game, indexIn(move, choice));
    if (word !== '') text += ` ${word}`;
  }
  return text;
}

/** `typed` is the words after the verb. */
export function readMove(
  game: GameState,
  verb: Verb,
  typed: readonly string[],
  forms: readonly MoveForm[],
): Move {
  const { choices } = verb;
  const last = choices.length - 1;
  const takesRest = choices[last]?.words?.some((word) => !/^\S+$/.test(word));
  const words = takesRest ? [...typed.slice(0, last), typed.slice(last).join(' ')] : typed;
  const misshapen = (): never => refuseShape(forms, verb.verb.toLowerCase());

  if (words.length !== choices.length) misshapen();
  const indexes = choices.map(
    (choice, place) => choice.read(game, words[place] as string) ?? misshapen(),
  );
  if (takesRest && indexes[last] === -1) misshapen();
  const unknown = indexes.indexOf(-1);
  if (unknown >= 0)
    refuse('bad-move', (choices[unknown] as Field).unknown(words[unknown] as string, game));
  return verb.code(...(indexes as [number]));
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
