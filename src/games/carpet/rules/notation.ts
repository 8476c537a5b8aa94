import { must, refuse } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { refuseShape, verbOf } from '../../../engine/moves.ts';
import { quote } from '../../../engine/words.ts';
import { findHex, floorSpan, hexName } from './hex.ts';
import { itemId } from './kit.ts';
import { figureIn, MOVE_FORMS, moveOf, targetIn, verbIn } from './moves.ts';
import type { CarpetState } from './state.ts';

/** A move's text in parts. For `give`, the figure is the one that receives the item. */
export type MoveParts =
  | {
      readonly verb: 'deploy' | 'move' | 'follow' | 'teleport';
      readonly figure: string;
      readonly hex: string;
    }
  | { readonly verb: 'attack'; readonly figure: string; readonly enemy: string }
  | { readonly verb: 'take' | 'give'; readonly figure: string; readonly item: string }
  | { readonly verb: 'stand' | 'drive'; readonly figure: string }
  | { readonly verb: 'end' };

type Slot = 'figure' | 'enemy' | 'hex' | 'item';

const VERBS = MOVE_FORMS.map((form) => verbOf(form.usage));
const SLOTS = MOVE_FORMS.map((form) => (form.usage.match(/(?<=<)\w+/g) ?? []) as Slot[]);

export function formatMove(state: CarpetState, move: Move): string {
  const words = must(SLOTS[verbIn(move)]).map((slot) =>
    wordFor(state, slot, slot === 'figure' ? figureIn(move) : targetIn(move)),
  );
  return [VERBS[verbIn(move)], ...words].join(' ');
}

function wordFor({ kit }: CarpetState, slot: Slot, value: number): string {
  if (slot === 'hex') return hexName(value);
  return slot === 'item' ? itemId(kit, value) : must(kit.roles[value]).id;
}

export function parseMove(state: CarpetState, [first, ...words]: readonly string[]): Move {
  const verb = VERBS.indexOf(must(first));
  const slots = must(SLOTS[verb]);
  if (words.length !== slots.length) refuseShape(MOVE_FORMS, first);

  let figure = 0;
  let target = 0;
  slots.forEach((slot, index) => {
    const value = readWord(state, slot, must(words[index]));
    if (slot === 'figure') figure = value;
    else target = value;
  });
  return moveOf(verb, figure, target);
}

function readWord({ kit, rules }: CarpetState, slot: Slot, word: string): number {
  if (slot === 'hex') {
    const hex = findHex(rules, word);
    if (hex !== undefined) return hex;
    refuse('bad-move', `There is no hex ${quote(word)}: the floor runs from ${floorSpan(rules)}.`);
  }
  const ids = slot === 'item' ? kit.itemIds : kit.roles.map((role) => role.id);
  if (ids.includes(word)) return ids.indexOf(word);
  const what = slot === 'item' ? 'item' : 'figure';
  return refuse('bad-move', `This game has no ${what} ${quote(word)}.`);
}

/** For a move as `legalMoves` spells it. */
export function moveParts(text: string): MoveParts {
  const [verb, ...words] = text.split(' ');
  const slots = must(SLOTS[VERBS.indexOf(must(verb))]);
  const parts = slots.map((slot, index) => [slot, must(words[index])]);
  return { verb, ...Object.fromEntries(parts) } as MoveParts;
}
