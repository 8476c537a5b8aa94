// A toy's powers are whole inventions, which no cell could hold, so they travel beside its row.

import { HomebrawlError } from '../../engine/errors.ts';
import { deepFreeze } from '../../engine/input.ts';
import { MOST_POWERS, readInventionShape } from '../../engine/invention-shape.ts';
import type { Invention } from '../../engine/invention.ts';
import { inventionDataOf } from '../invention-data.ts';
import { childrenOf, type Pair, type Tree } from './tree.ts';

/** Other people's lists have powers too, such as "flight", but none with a holder. */
export function arePowers([key, value]: Pair): boolean {
  return key === 'powers' && membersOf(value).some(hasHolder);
}

function hasHolder(tree: Tree): boolean {
  return tree.type === 'branch' && tree.pairs.some(([key]) => key === 'holder');
}

/** One stands for a list of one. */
function membersOf(tree: Tree): readonly Tree[] {
  return tree.type === 'list' ? childrenOf(tree) : [tree];
}

export function splitPowers(tree: Tree): { toy: Tree; powers?: readonly Tree[] } {
  if (tree.type !== 'branch' || !tree.pairs.some(arePowers)) return { toy: tree };
  return {
    toy: { type: 'branch', pairs: tree.pairs.filter((pair) => !arePowers(pair)) },
    powers: tree.pairs.filter(arePowers).flatMap(([, value]) => membersOf(value)),
  };
}

/** Those of the right shape. Their words are checked by their game, when the toy is brought to it. */
export function readPowers(
  trees: readonly Tree[],
  complain: (sentence: string) => void,
): Invention[] {
  if (trees.length > MOST_POWERS) {
    complain(`A toy may have ${MOST_POWERS} powers, and this one's list has ${trees.length}.`);
  }
  return trees.slice(0, MOST_POWERS).flatMap((tree) => {
    try {
      return deepFreeze(readInventionShape(inventionDataOf(tree)));
    } catch (error) {
      if (!(error instanceof HomebrawlError)) throw error;
      complain(error.message);
      return [];
    }
  });
}
