import { deepFreeze } from '../../../../engine/input.ts';
import { hexName } from '../hex.ts';
import type { Field } from './field.ts';
import type { FurnitureId } from './furniture.ts';

export interface FurnitureView {
  readonly kind: FurnitureId;
  readonly at: string;
  readonly turn: number;
  readonly hexes: readonly string[];
}

export interface FieldView {
  /** These may be more than the rules ask for. */
  readonly columns: number;
  readonly rows: number;
  /** By seat, the hexes that it may line up on. */
  readonly homes: readonly (readonly string[])[];
  readonly furniture: readonly FurnitureView[];
}

const views = new WeakMap<Field, FieldView>();

export function fieldView(field: Field): FieldView {
  const view = views.get(field) ?? deepFreeze(viewOf(field));
  views.set(field, view);
  return view;
}

function viewOf({ columns, rows, homes, furniture }: Field): FieldView {
  return {
    columns,
    rows,
    homes: homes.map((home) => home.map(hexName)),
    furniture: furniture.map(({ kind, at, turn, hexes }) => ({
      kind,
      at: hexName(at),
      turn,
      hexes: hexes.map(hexName),
    })),
  };
}
