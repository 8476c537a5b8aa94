import { must } from '../../engine/errors.ts';
import type { GameInfo } from '../../engine/game.ts';
import type { Invention } from '../../engine/invention.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import { holderInWords, ruleInWords } from '../../inventions/sentence.ts';

export interface InventionWords {
  readonly holder: string;
  readonly rule: string;
}

/** Refuses an invention that the game cannot read. */
export function wordsOf(game: GameInfo, invention: Invention): InventionWords {
  const vocabulary = must(vocabularyOf(game));
  return { holder: holderInWords(vocabulary, invention), rule: ruleInWords(vocabulary, invention) };
}
