import type { Colors } from 'picocolors/types.js';
import { must } from '../engine/errors.ts';
import type { BaseView, Game, GameInfo } from '../engine/game.ts';
import type { Invention } from '../engine/invention.ts';
import type { Names } from '../engine/names.ts';
import { createRandom } from '../engine/random.ts';
import { thingInWords } from '../inventions/events.ts';
import { vocabularyOf } from '../inventions/inventive-game.ts';
import { ifThere, kindOf, namedThing } from '../inventions/kinds.ts';
import { FOR_EVER, type Mark, type Use } from '../inventions/progress.ts';
import { NOTHING, type InventiveState, type Thing } from '../inventions/scene.ts';
import { inventionInWords } from '../inventions/sentence.ts';
import { PIECE, SIDE } from '../inventions/slots.ts';
import { wrapped } from './layout.ts';

export function inventionLines(game: GameInfo, invention: Invention): string[] {
  return wrapped(inventionInWords(must(vocabularyOf(game)), invention), '* ');
}

/** What goes under any game's table: each invention, with its marks and what is used up. */
export function inventedLines(game: Game, view: BaseView, names: Names, paint: Colors): string[] {
  if (!view.invented) return [];
  const state = game.deal(view, createRandom(0, 'inventions')) as InventiveState;
  const { compiled, marks, uses } = state.invented;
  const nameOf = (kind: string, thing: Thing): string | null =>
    ifThere(state, kindOf(compiled.vocabulary, kind), thing) === NOTHING
      ? null
      : thingInWords(namedThing(state, kind, thing), names);

  const lines = compiled.inventions.flatMap(({ index, definition, isBuiltIn }) => {
    if (isBuiltIn) return [];
    const notes = [
      ...marks
        .filter(({ invention }) => invention === index)
        .map((mark) => markNote(state, mark, nameOf(mark.isOnSide ? SIDE : PIECE, mark.on))),
      ...uses
        .filter(({ clause }) => clause.invention.index === index)
        .map((use) => useNote(use, nameOf)),
    ].filter((note) => note !== null);
    return [
      ...inventionLines(game, definition),
      ...(notes.length > 0 ? wrapped(paint.yellow(notes.join(' ')), '  ') : []),
    ];
  });
  return ['', ...lines];
}

function markNote(state: InventiveState, mark: Mark, name: string | null): string | null {
  const { trait, amount, until } = mark;
  if (name === null) return null;
  const number = trait === null ? undefined : state.invented.compiled.vocabulary.numbers?.[trait];
  const change = number
    ? `: ${Math.abs(amount)} ${amount < 0 ? 'less' : 'more'} ${number.label}`
    : '';
  return `On ${name}${change}${until === FOR_EVER ? '' : `, to the end of turn ${until}`}.`;
}

function useNote(
  { clause: { limit, countedBy }, by, inAll, inTurn }: Use,
  nameOf: (kind: string, thing: Thing) => string | null,
): string | null {
  const times = limit?.per === 'game' ? inAll : inTurn;
  const name = countedBy === 'game' ? '' : nameOf(countedBy === 'piece' ? PIECE : SIDE, by);
  if (!limit || times === 0 || name === null) return null;
  const left = times < limit.times ? `${limit.times - times} left` : 'Used up';
  return `${left}${limit.per === 'turn' ? ' this turn' : ''}${name && ` for ${name}`}.`;
}
