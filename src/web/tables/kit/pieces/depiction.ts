import { capitalised } from '../../../../engine/words.ts';
import { iconFor } from '../../pictures.ts';

/** One of the app's icons, or a few characters such as an emoji or a number. */
export type Depiction = { readonly icon: string } | { readonly text: string };

const MOST_LETTERS = 3;

/** `wanted` is the game's own wish, and `name` is what the thing is called. */
export function pictureOf(wanted: unknown, name: string): Depiction | undefined {
  const wish = typeof wanted === 'string' ? wanted.trim() : '';
  const wished = iconFor(wish);
  if (wished) return { icon: wished };
  if (isEmoji(wish) || isShort(wish)) return { text: wish };
  const icon = iconFor(name);
  return icon === undefined ? undefined : { icon };
}

export function isShort(text: string): boolean {
  return text !== '' && Array.from(text).length <= MOST_LETTERS;
}

/** A letter for each of two words; or one word's first, and its second if another name shares that. */
export function initialsOf(name: string, all: readonly string[]): Depiction {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [];
  if (words.length > 1) {
    return {
      text: words
        .slice(-2)
        .map((word) => Array.from(word)[0])
        .join('')
        .toUpperCase(),
    };
  }
  const [first = '', second = ''] = Array.from(name.toLowerCase());
  const alike = all.filter((other) => other.toLowerCase().startsWith(first));
  return { text: capitalised(alike.length > 1 ? first + second : first) };
}

export function isEmoji(text: string): boolean {
  return /^\p{Extended_Pictographic}/u.test(text);
}
