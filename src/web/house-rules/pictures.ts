import { useCallback, type ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { usePromise, type Awaiting } from '../parts/use-promise.ts';

/** A panel's size in its own units, which on a phone are about a pixel each. */
export const PANEL = { width: 160, wideWidth: 328, height: 110 };

export interface Panel {
  /** It is the text alternative too, so it says all that the drawing does. */
  readonly caption: string;
  /** SVG elements. */
  readonly drawing: ReactNode;
  /** It takes the room of two. */
  readonly wide?: boolean;
}

/** One thing explained, in panels that take the room of four at most. */
export interface Picture {
  readonly title: string;
  /** The title of the rule book's chapter that it explains. */
  readonly chapter: string;
  /** Its panels happen one after another, and are numbered. */
  readonly inOrder?: boolean;
  readonly panels: readonly Panel[];
}

/** How many panels it would take in one row. */
export function roomOf({ panels }: Picture): number {
  return panels.length + panels.filter(({ wide }) => wide).length;
}

/** The default export of `games/<id>/pictures/index.ts`. */
export type GamePictures<R = Rules> = (rules: R) => readonly Picture[];

const parts = import.meta.glob<GamePictures>('../../games/*/pictures/index.ts', {
  import: 'default',
});

const NO_PICTURES: GamePictures = () => [];

/** What draws a game's pictures, once it has loaded. */
export function usePictures({ id }: GameInfo): Awaiting<GamePictures> {
  const load = parts[`../../games/${id}/pictures/index.ts`];
  return usePromise(useCallback(async () => (load ? load() : NO_PICTURES), [load]));
}
