// Words for any game whose pieces are played by toys.

import { ELEMENTS, TOY_KINDS, type ToyCard } from '../../collection/toy.ts';
import type { Thing } from '../scene.ts';
import { choice, one } from '../slots.ts';
import { declarer, type Declared } from '../vocabulary.ts';
import { shared } from '../word.ts';

export const toyHolder = shared({
  say: 'a toy',
  subject: 'this toy',
  isPower: true,
  run: () => true,
});

const ELEMENT = choice('element', Object.fromEntries(ELEMENTS.map((name) => [name, name])));
const KIND = choice(
  'kind',
  Object.fromEntries(TOY_KINDS.map((kind) => [kind, `${kind === 'item' ? 'an' : 'a'} ${kind}`])),
);

export function toyConditions<S>(
  toyOf: (state: S, piece: Thing) => Pick<ToyCard, 'kind' | 'element'> | null,
): Record<string, Declared<boolean>> {
  const word = declarer<S>();
  return {
    element: word({
      say: '{target} is of the {element} element',
      sayNot: '{target} is not of the {element} element',
      slots: [one('target'), ELEMENT],
      run: ({ state }, piece, element) => toyOf(state, piece)?.element === element,
    }),
    'shares-element': word({
      say: '{target} has the same element as {with}',
      slots: [one('target'), one('with')],
      run({ state }, piece, other) {
        const element = toyOf(state, piece)?.element;
        return typeof element === 'string' && element === toyOf(state, other)?.element;
      },
    }),
    kind: word({
      say: '{target} is {kind}',
      sayNot: '{target} is not {kind}',
      slots: [one('target'), KIND],
      run: ({ state }, piece, kind) => (toyOf(state, piece)?.kind ?? 'character') === kind,
    }),
  };
}
