// The inventions that a game would have, before it starts.
import { HomebrawlError } from '../../engine/errors.ts';
import type { GameInfo } from '../../engine/game.ts';
import { inventionsIn } from '../../engine/invention.ts';
import type { Rules } from '../../engine/options.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import type { Node } from '../../inventions/phrases.ts';
import { treeOf } from '../../inventions/read.ts';

export interface InPlay {
  /** With the powers that the seats' toys and heroes bring. */
  readonly rules: Rules;
  /** Why those powers cannot be played. */
  readonly problem?: string;
}

export function withBrought(game: GameInfo, rules: Rules, seats: readonly object[]): InPlay {
  try {
    const setup = { revision: game.revision, rules, seats };
    return { rules: game.inventing?.rulesInPlay(setup) ?? rules };
  } catch (error) {
    if (error instanceof HomebrawlError) return { rules, problem: error.message };
    throw error;
  }
}

/** Whether any invention may call for a die or a coin. */
export function inventionsThrow(game: GameInfo, rules: Rules): boolean {
  const vocabulary = vocabularyOf(game);
  if (!vocabulary) return false;
  return inventionsIn(rules)
    .flatMap((invention) => treeOf(vocabulary, invention).clauses)
    .some((clause) => clause.chance.length > 0 || clause.do.some(isLucky));
}

function isLucky(node: Node): boolean {
  return node.type === 'word' && (node.word.isLucky === true || node.children.some(isLucky));
}
