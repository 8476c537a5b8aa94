import { must } from './errors.ts';
import { capitalised, printable } from './words.ts';

/**
 * How sentences refer to the seats. A seat may be called "You", so the log is written in the
 * past tense, where "you" and "Ana" take the same verb.
 */
export class Names {
  readonly #names: readonly string[];

  constructor(names: readonly string[]) {
    this.#names = toldApart(names.map(printable));
  }

  get seats(): number[] {
    return [...this.#names.keys()];
  }

  /** The name by itself, as on a label. */
  label(seat: number): string {
    return must(this.#names[seat]);
  }

  isYou(seat: number): boolean {
    return this.label(seat) === 'You';
  }

  /** "Ana" or "you". */
  who(seat: number): string {
    return this.isYou(seat) ? 'you' : this.label(seat);
  }

  /** "Ana's" or "your". */
  whose(seat: number): string {
    return this.isYou(seat) ? 'your' : `${this.label(seat)}'s`;
  }
}

/** Two called Sam become Sam 1 and Sam 2. */
function toldApart(names: readonly string[]): string[] {
  const keys = names.map((name) => name.toLowerCase());
  const taken = new Set(keys);
  return names.map((name, seat) => {
    const key = must(keys[seat]);
    if (keys.indexOf(key) === keys.lastIndexOf(key)) return name;
    let number = 1;
    while (taken.has(`${key} ${number}`)) number++;
    taken.add(`${key} ${number}`);
    return `${name} ${number}`;
  });
}

/** Capitalises a leading "you" or "your", and leaves any other name as its owner wrote it. */
export function sentence(text: string): string {
  return /^your?\b/.test(text) ? capitalised(text) : text;
}
