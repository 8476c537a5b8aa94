/** A rule book is data, so that the page and the terminal show the same one. */
export type Rulebook = readonly Chapter[];

export interface Chapter {
  readonly title: string;
  readonly entries: readonly Entry[];
}

/** `ours` marks a ruling of ours, made where the author is silent or the text is lost. */
export type Entry =
  | {
      readonly kind: 'text';
      readonly text: string;
      readonly ours: boolean;
      /** It is ours although the author says otherwise. */
      readonly departs?: true;
    }
  | {
      readonly kind: 'table';
      readonly head: readonly string[];
      readonly rows: readonly (readonly string[])[];
    };

export function rule(text: string): Entry {
  return { kind: 'text', text, ours: false };
}

export function ruling(text: string): Entry {
  return { kind: 'text', text, ours: true };
}

/** The text should say what the author has instead. */
export function departure(text: string): Entry {
  return { kind: 'text', text, ours: true, departs: true };
}

export function hasDepartures(book: Rulebook): boolean {
  return book.some(({ entries }) => entries.some((entry) => 'departs' in entry));
}

export function hasRulings(book: Rulebook): boolean {
  return book.some(({ entries }) => entries.some((entry) => entry.kind === 'text' && entry.ours));
}

export function table(
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): Entry {
  return { kind: 'table', head, rows: rows.map((row) => row.map(String)) };
}
