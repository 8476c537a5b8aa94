import { must } from '../engine/errors.ts';
import type { NamedThing } from '../engine/invention.ts';
import { NOTHING, type InventiveState, type Thing } from './scene.ts';
import { PIECE, SIDE } from './slots.ts';
import type { Kind, Vocabulary } from './vocabulary.ts';

const SIDES: Kind = {
  noun: 'side',
  isThere: () => true,
  idOf: (_, seat) => String(seat),
  withId: (_, id) => (/^\d\d?$/.test(id) ? Number(id) : NOTHING),
  nameOf: (_, seat) => `Player ${seat + 1}`,
};

export function kindOf(vocabulary: Vocabulary, name: string): Kind {
  if (name === SIDE) return SIDES;
  return must(name === PIECE ? vocabulary.piece : vocabulary.kinds?.[name]);
}

/** The thing, or NOTHING if it has gone. */
export function ifThere(state: InventiveState, kind: Kind, thing: Thing): Thing {
  return thing !== NOTHING && kind.isThere(state, thing) ? thing : NOTHING;
}

export function namedThing(state: InventiveState, name: string, thing: Thing): NamedThing {
  const kind = kindOf(state.invented.compiled.vocabulary, name);
  return { kind: name, id: kind.idOf(state, thing), name: kind.nameOf(state, thing) };
}
