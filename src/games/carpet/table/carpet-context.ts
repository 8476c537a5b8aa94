import { createContext, use } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Field } from '../rules/field/field.ts';
import type { CarpetTypes } from '../rules/index.ts';
import type { Marks } from '../../../web/tables/marks.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import type { Layout } from './layout.ts';
import type { Control, Offer } from './offers.ts';
import type { Piece } from './pieces.ts';
import type { Camera } from './use-camera.ts';

export type CarpetProps = TableProps<CarpetTypes>;

/** What touching the carpet does. The line-up and the battle each have their own. */
export interface Handling {
  readonly pieces: readonly Piece[];
  readonly chosen: Piece | null;
  /** Where the chosen figure may go, and whom it may attack or pass to, by hex. */
  readonly targets: ReadonlyMap<string, Offer>;
  /** While an invention asks: the `data-thing` of each answer, by its hex. */
  readonly answers?: ReadonlyMap<string, string>;
  readonly marksFor: (control: Control) => Marks;
  readonly mayDrag: (piece: Piece) => boolean;
  readonly tapFigure: (piece: Piece) => void;
  readonly tapHex: (hex: string) => void;
  readonly tapItem: (id: string) => void;
  readonly lift: (piece: Piece) => void;
  /** On the hex that it was meant for, which may be out of its reach. */
  readonly drop: (piece: Piece, hex: string) => void;
  readonly letGo: () => void;
  /** The moves that would be played along with one. */
  readonly escortsFor: (offer: Offer) => readonly string[];
}

export interface Carpet extends CarpetProps {
  readonly field: Field;
  readonly layout: Layout;
  readonly camera: Camera;
  readonly handling: Handling;
  /** The target that the pointer, a dragged figure or the keyboard is on. */
  readonly aim: Offer | null;
  readonly aimAt: (hex: string | null) => void;
  /** A figure is being dragged. */
  readonly carrying: boolean;
  readonly setCarrying: (carrying: boolean) => void;
}

export const CarpetContext = createContext<Carpet | null>(null);

export function useCarpet(): Carpet {
  return must(use(CarpetContext));
}
