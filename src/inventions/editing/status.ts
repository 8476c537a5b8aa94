// An invention's own status: a step puts it on a piece, and marked clauses say what it does.

import type { Parsed } from '../parse.ts';
import type { Word } from '../word.ts';
import { allNodes } from './paths.ts';

export function isAboutStatus({ say }: Word): boolean {
  return say.includes('{invention}');
}

export function givesStatus(word: Word): boolean {
  return isAboutStatus(word) && word.sort === 'step' && word.id !== 'unmark';
}

/** Until it has, no other word about the status means anything. */
export function hasStatus(parsed: Parsed): boolean {
  return allNodes(parsed).some((node) => node.type === 'word' && givesStatus(node.word));
}
