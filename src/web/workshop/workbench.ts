// Where the workshop keeps what is made: on the family's shelf, or with one toy or hero.

import type { Toy } from '../../collection/toy.ts';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { freeInventionId, inventionIdOf } from '../../engine/invention-shape.ts';
import type { Invention } from '../../engine/invention.ts';
import { resolveRules } from '../../engine/rules.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import { builtInOf, shippedOf } from '../../inventions/read.ts';
import type { Vocabulary } from '../../inventions/vocabulary.ts';
import type { BearerAddress } from '../inventions/routes.ts';
import { wordsOf, type InventionWords } from '../inventions/wording.ts';
import { isSameData } from '../../collection/fingerprint.ts';
import type { AnyHero } from '../storage/heroes.ts';
import type { ShelvedInvention } from '../storage/inventions.ts';
import type { Undo } from '../toys/changes.ts';

export interface Bearer {
  readonly address: BearerAddress;
  readonly name: string;
  readonly toy?: Toy;
  readonly hero?: AnyHero;
}

/** An invention as its editor found it. */
export type Opened = ShelvedInvention;

export interface Workbench {
  readonly game: Game;
  readonly bearer?: Bearer;
  /** What is kept here. */
  readonly kept: readonly ShelvedInvention[];
  /** The family's shelf, which a toy or a hero can copy from. */
  readonly shelved: readonly ShelvedInvention[];
  /** It replaces `opened`, unless another tab has changed that meanwhile. Gives what to say. */
  readonly save: (invention: Invention, opened?: Opened) => Promise<string>;
  readonly remove: (key: string) => Promise<Undo>;
}

export type Place = Pick<Workbench, 'game' | 'bearer'>;
type Face = Pick<Invention, 'name' | 'icon' | 'flavour'> & InventionWords;

export function wordsOfGame(game: Game): Vocabulary {
  return vocabularyOf(game) ?? refuse('bad-argument', `${game.name} has no words for inventions.`);
}

/** Its Trainers, effects or items, by the usual rules. */
export function builtInFor(game: Game): Invention[] {
  return builtInOf(wordsOfGame(game), resolveRules(game));
}

/** With an id made from its name, which neither the game nor any of `others` has. */
export function withFreeId(
  game: Game,
  invention: Invention,
  others: readonly Invention[],
): Invention {
  const all = [...shippedOf(wordsOfGame(game)), ...builtInFor(game), ...others];
  const taken = new Set(all.map(({ id }) => id));
  return { ...invention, id: freeInventionId(inventionIdOf(invention.name), taken) };
}

export function savedNews({ name }: Invention, isClash: boolean): string {
  return isClash
    ? `${name} was changed in another tab too, so both are kept.`
    : `${name} is saved.`;
}

/** Alike in all that its maker chose. */
export function isSameInvention(one: Invention, other: Invention | undefined): boolean {
  return isSameData({ ...one, id: undefined }, { ...other, id: undefined });
}

/** What its card says. A power's card names its toy or hero. */
export function faceOf({ game, bearer }: Place, invention: Invention): Face {
  const { name, icon, flavour } = invention;
  const { holder, rule } = wordsOf(game, invention);
  return { name, icon, flavour, holder: bearer?.name ?? holder, rule };
}
