import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { readValue, type OptionValue } from '../../engine/options.ts';
import { quote } from '../../engine/words.ts';
import { findSetting } from '../../lab/settings.ts';
import { usualValues, valuesBetween, type Variation } from '../../lab/variations.ts';
import { assignment } from '../flags.ts';
import { optionValue } from '../rule-flags.ts';

/** Reads `prizes`, `prizes=2..6` or `prizes=1,3,6`, or the same of a seat's `1.prizes`. */
export function variationFrom(game: Game, text: string): Variation {
  if (!text.includes('=')) return { option: text };
  const [name, written] = assignment('--vary', text, 'turnLimit=20..60');
  // This refuses the options that cannot be varied, before their values are misread.
  usualValues(game, name);
  const option = findSetting(game, name);
  const read = (word: string): OptionValue =>
    readValue(name, option, optionValue(name, option, word.trim()));

  const ends = written.split('..');
  if (option.type !== 'number' || ends.length !== 2) {
    return { option: name, values: written.split(',').map(read) };
  }
  const [low = 0, high = 0] = ends.map((end) => Number(read(end)));
  if (low >= high)
    refuse('bad-argument', `A range goes from low to high, unlike ${quote(written)}.`);
  return { option: name, values: valuesBetween(option, low, high) };
}
