import { HomebrawlError, refuse } from './errors.ts';
import type { Game, GameInfo, GameTypes, Move } from './game.ts';
import { inventionsIn } from './invention.ts';
import type { Names } from './names.ts';
import { createRandom } from './random.ts';
import { listed, nearest, quote, suggesting } from './words.ts';

const LONGEST_MOVE = 400;

export function verbOf(text: string): string {
  return text.split(' ', 1).join('');
}

export function legalTexts<T extends GameTypes>(game: Game<T>, state: T['state']): string[] {
  return game.legalMoves(state).map((move) => game.formatMove(state, move));
}

/** Turns untrusted text into a legal move, or refuses it with the rule that it breaks. */
export function readMove<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  text: unknown,
): Move {
  if (typeof text !== 'string' || text.length > LONGEST_MOVE) {
    refuse('bad-move', `A move is a short piece of text, not ${quote(text)}.`);
  }
  const words = text.trim().toLowerCase().split(/\s+/);

  let move: Move;
  try {
    checkVerb(moveFormsIn(game, state), words[0] ?? '');
    move = game.parseMove(state, words);
  } catch (error) {
    if (!(error instanceof HomebrawlError) || error.code !== 'bad-move') throw error;
    // Even a distant one shows how a legal move is written.
    const hint = suggesting(nearest(words.join(' '), legalTexts(game, state)));
    refuse('bad-move', `${quote(text.trim())} is not a move. ${error.message}${hint}`);
  }

  if (!game.legalMoves(state).includes(move)) refuse('illegal-move', game.whyNot(state, move));
  return move;
}

/** Puts the moves that a view's seat may make into words. */
export function moveWording<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  names: Names,
): (text: string) => string {
  const guess = game.deal(view, createRandom(0, 'wording'));
  return (text) => game.moveInWords(view, readMove(game, guess, text), names);
}

/** A game's own forms of move, and those of inventions if a state or a view has any. */
export function moveFormsIn(game: GameInfo, stateOrView: object): GameInfo['moveForms'] {
  const { rules = {} } = stateOrView as { readonly rules?: object };
  if (!game.inventing || inventionsIn(rules).length === 0) return game.moveForms;
  return [...game.moveForms, ...game.inventing.moveForms];
}

function checkVerb(forms: GameInfo['moveForms'], verb: string): void {
  if (forms.some((form) => verbOf(form.usage) === verb)) return;
  const verbs = new Set(forms.map((form) => verbOf(form.usage)));
  refuse('bad-move', `Moves begin with ${listed([...verbs], 'or')}.`);
}

/** For `parseMove`: refuses words that do not have the shape of their verb's forms. */
export function refuseShape(forms: GameInfo['moveForms'], verb: string | undefined): never {
  const usages = forms.filter((form) => verbOf(form.usage) === verb).map((form) => form.usage);
  return refuse('bad-move', `Write it as ${listed(usages, 'or')}.`);
}

/** Why a move would be refused, or null if it is legal. */
export function refusalOf<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  text: string,
): string | null {
  try {
    readMove(game, state, text);
    return null;
  } catch (error) {
    if (error instanceof HomebrawlError) return error.message;
    throw error;
  }
}
