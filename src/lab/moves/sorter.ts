import { must } from '../../engine/errors.ts';
import type { GameTypes, Move, Setup } from '../../engine/game.ts';
import { inventionsInPlay, type Invention } from '../../engine/invention.ts';
import { isInventionMove, partsOf, questionOf } from '../../inventions/moves.ts';
import type { InventiveState } from '../../inventions/scene.ts';
import { studyOf } from '../studies.ts';
import type { Trial } from '../trial.ts';
import { generalSortings } from './general.ts';
import { UNSORTED, type MoveKind, type Sorting } from './kinds.ts';
import { Sort } from './sort.ts';

/** Every kind of move that there is under one set of rules, and which of them a move is. */
export class Sorter {
  readonly kinds: MoveKind[] = [];
  readonly sorts: readonly Sort[];
  readonly #invented: ReadonlySet<string | undefined>;
  readonly #given = new Map<MoveKind, number>();
  readonly #byInvention = new Map<string, number>();

  constructor({ game, counts }: Trial, setup: Setup<GameTypes>) {
    const sortings = studyOf(game).sortings?.(setup) ?? generalSortings(game);
    const own = sortings.filter(({ isForHabits }) => counts === 'habits' || !isForHabits);
    const inventions = inventionsInPlay(game, setup);
    const all = inventions.length > 0 ? [...own.map(ownMovesOnly), byInvention(inventions)] : own;
    this.#invented = new Set(inventions.map(({ id }) => id));
    this.sorts = all.map((sorting) => {
      const places = sorting.kinds.map((kind) => this.#admit(kind));
      return new Sort(sorting, places);
    });
  }

  placeOfInvention(id: string): number | undefined {
    return this.#byInvention.get(id);
  }

  isOfKind(place: number, move: Move, state: object): boolean {
    return this.sorts.some((sort) => sort.placeOf(move, state) === place);
  }

  /** A Trainer that is an invention is one kind. Others that share an id are told apart. */
  #admit(kind: MoveKind): number {
    const { invention } = kind;
    const known =
      invention === undefined ? this.#given.get(kind) : this.placeOfInvention(invention);
    if (known !== undefined) return known;

    let { id } = kind;
    for (let copy = 2; this.kinds.some((other) => other.id === id); copy++) {
      id = `${kind.id}-${copy}`;
    }
    const place = this.kinds.push({ ...kind, id, isInvented: this.#invented.has(invention) }) - 1;
    this.#given.set(kind, place);
    if (invention !== undefined) this.#byInvention.set(invention, place);
    return place;
  }
}

function ownMovesOnly(sorting: Sorting): Sorting {
  return {
    kinds: sorting.kinds,
    placeOf: (move, state) => (isInventionMove(move) ? UNSORTED : sorting.placeOf(move, state)),
  };
}

/** To use an invention, or to let it act. Choosing for it is part of the same use. */
function byInvention(inventions: readonly Invention[]): Sorting {
  const places = new Map(inventions.map(({ id }, place) => [id, place]));
  return {
    kinds: inventions.map(({ id, name }) => {
      const hasNamesake = inventions.some((other) => other.name === name && other.id !== id);
      return { id, label: hasNamesake ? `${name} (${id})` : name, invention: id, role: 'extra' };
    }),
    placeOf(move, state: InventiveState) {
      if (!isInventionMove(move)) return UNSORTED;
      const { verb, clause } = partsOf(move);
      if (verb !== 'use' && verb !== 'accept') return UNSORTED;
      const { invention } = must(
        verb === 'use' ? state.invented.compiled.clauses[clause] : questionOf(state)?.job.clause,
      );
      return places.get(invention.definition.id) ?? UNSORTED;
    },
  };
}
