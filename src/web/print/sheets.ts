import type { ComponentType } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import type { Rulebook } from '../../engine/rulebook.ts';

/** What a game needs at a real table: the default export of `games/<id>/print/index.ts`. */
export interface GameSheets<R extends Rules = Rules> {
  /** The things to gather, to follow "You need". */
  needs?(rules: R): string;
  /** For a game whose own rule book is too long for a page, or speaks of the screen. */
  rulebook?(rules: R): Rulebook;
  /** Options that mean nothing away from the screen. */
  readonly screenOnly?: readonly (keyof R & string)[];
  /** A page that shows how to lay the game out, under the rules that need one. */
  readonly map?: {
    isNeeded(rules: R): boolean;
    readonly Page: ComponentType<{ readonly rules: R }>;
  };
  /** A second page, of things to cut out. */
  readonly pieces?: {
    readonly name: string;
    readonly Page: ComponentType<{ readonly rules: R }>;
  };
}

const sheets = import.meta.glob<GameSheets>('../../games/*/print/index.ts', {
  eager: true,
  import: 'default',
});

export function sheetsOf(game: GameInfo): GameSheets {
  return sheets[`../../games/${game.id}/print/index.ts`] ?? {};
}
