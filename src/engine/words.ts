import { closest, distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 40;

/** "Object" for a plain object, or else a built-in's name, such as "Map". */
export function classOf(value: object): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

/** Somebody's input, made short and safe to repeat in a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) {
    return classOf(value) === 'Object' ? 'an object' : `a built-in ${classOf(value)}`;
  }
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return `a ${typeof value}`;
  if (typeof value !== 'string') return String(value);
  const short = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return `"${printable(short)}"`;
}

/** Replaces the characters that could drive a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

const typedForm = (word: string): string => word.slice(0, 200).toLowerCase();

/** However far off it is. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0) return undefined;
  const typed = typedForm(word);
  const lowered = choices.map((choice) => choice.toLowerCase());
  const begun = typed.length < 3 ? undefined : lowered.find((choice) => choice.startsWith(typed));
  return choices[lowered.indexOf(begun ?? closest(typed, lowered))];
}

/** The choice that a word was probably meant for, unless it is like none of them. */
function likeliest(word: string, choices: readonly string[]): string | undefined {
  const typed = typedForm(word);
  return nearest(
    word,
    choices.filter((choice) => isAlike(typed, choice.toLowerCase())),
  );
}

/** Half of their letters agree, two are swapped, they begin alike, or one is inside the other. */
function isAlike(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (distance(short, long) <= long.length / 2) return true;
  if (short.length < 3) return false;
  if (long.length === 3) return short.split('').every((letter) => long.includes(letter));
  return long.startsWith(short.slice(0, 4)) || (short.length > 3 && long.includes(short));
}

/** ` Did you mean "x"?`, to end a refusal; empty when there is nothing to suggest. */
export function didYouMean(word: unknown, choices: readonly string[]): string {
  return suggesting(likeliest(typeof word === 'string' ? word : '', choices));
}

export function suggesting(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : ` Did you mean "${printable(suggestion)}"?`;
}

/** "1 card", "2 cards". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** "hit points", for `hitPoints`, `hit-points` or `hit_points`. */
export function nameInWords(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_]/g, ' ')
    .toLowerCase();
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
