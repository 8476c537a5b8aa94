import { must } from '../../engine/errors.ts';
import type { GameInfo } from '../../engine/game.ts';
import type { Bearer, Invention } from '../../engine/invention.ts';
import type { Names } from '../../engine/names.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import { holderInWords, ruleInWords } from '../../inventions/sentence.ts';

export interface InventionWords {
  readonly holder: string;
  readonly rule: string;
}

/** Refuses an invention that the game cannot read. With `names`, a side that has it goes by its own. */
export function wordsOf(game: GameInfo, invention: Invention, names?: Names): InventionWords {
  const vocabulary = must(vocabularyOf(game));
  const heldBy = invention.heldBy?.map((bearer) => named(bearer, names));
  return {
    holder: holderInWords(vocabulary, heldBy && names ? { ...invention, heldBy } : invention),
    rule: ruleInWords(vocabulary, invention),
  };
}

function named(bearer: Bearer, names: Names | undefined): Bearer {
  const { seat, toy, name } = bearer;
  if (!names || seat === undefined || (name ?? toy) !== undefined) return bearer;
  return { seat, name: names.label(seat) };
}
