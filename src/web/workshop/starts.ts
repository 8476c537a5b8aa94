// What an editor starts from. Its key is the last part of its route.

import { must, refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { LONGEST_INVENTION_NAME } from '../../engine/invention-shape.ts';
import { inventionsIn, withInventions, type Invention } from '../../engine/invention.ts';
import { resolveRules } from '../../engine/rules.ts';
import { dictionaryOf } from '../../inventions/dictionary.ts';
import { freshInvention, holdersOf } from '../../inventions/editing/mend.ts';
import { shippedOf } from '../../inventions/read.ts';
import { rulesFromLink, rulesToLink } from '../house-rules/rules-link.ts';
import { workshopRoute } from '../inventions/routes.ts';
import { builtInFor, wordsOfGame, type Opened, type Place, type Workbench } from './workbench.ts';

export const NEW = 'new';
const COPY = 'copy.';
const LINK = 'link.';

export interface Start {
  /** A new one has no name yet. */
  readonly invention: Invention;
  /** Given if saving replaces it. */
  readonly opened?: Opened;
  readonly isShared?: boolean;
}

export function galleryRoute({ game, bearer }: Place): string {
  return workshopRoute(game, bearer?.address);
}

export function editorRoute(place: Place, key: string): string {
  return `${galleryRoute(place)}/edit/${key}`;
}

export function copyRoute(place: Place, { id }: Invention): string {
  return editorRoute(place, COPY + id);
}

/** The usual rules with this invention, as a link carries them. */
export function linkOf(game: Game, invention: Invention): string {
  return rulesToLink(game, withInventions(resolveRules(game), [invention]));
}

export function sharedRoute(game: Game, invention: Invention): string {
  return editorRoute({ game }, LINK + linkOf(game, invention));
}

/** Undefined for one that has been deleted, or was never here. */
export function startAt(bench: Workbench, key: string): Start | undefined {
  const { game, kept, shelved } = bench;
  if (key === NEW) return { invention: blankFor(bench) };
  if (key.startsWith(LINK)) {
    const [invention] = inventionsIn(rulesFromLink(game, key.slice(LINK.length)).rules);
    return {
      invention: invention ?? refuse('bad-file', 'This link has no invention in it.'),
      isShared: true,
    };
  }

  const opened = kept.find((one) => one.key === key);
  if (opened) return { invention: opened.invention, opened };
  const own = [...kept, ...shelved].map(({ invention }) => invention);
  const original = [...own, ...shippedOf(wordsOfGame(game)), ...builtInFor(game)].find(
    ({ id }) => COPY + id === key,
  );
  const name = `${original?.name.slice(0, LONGEST_INVENTION_NAME - 3).trimEnd()} II`;
  return original && { invention: { ...original, name } };
}

export function blankFor({ game, bearer }: Place): Invention {
  const dictionary = dictionaryOf(wordsOfGame(game));
  const holder = bearer && must(holdersOf(dictionary).find(({ isPower }) => isPower));
  return freshInvention(dictionary, '', holder);
}
