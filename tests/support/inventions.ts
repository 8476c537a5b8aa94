import { readFileSync } from 'node:fs';
import type { Invention } from '../../src/engine/invention.ts';

export const INVENTION_FILE = 'tests/stored/inventions/format-1.yaml';

/** For Triad: a toy's power that asks, and a rule for the table. */
export const [BIG_BROTHER, CORNER_SHOP]: Invention[] = JSON.parse(
  readFileSync('tests/stored/inventions/format-1.json', 'utf8'),
);

/** A power for Triad that only adds to its toy's ranks. */
export function giant(amount: number, step = 'more-rank') {
  const clauses = [{ when: 'always', do: [{ word: step, target: 'it', amount }] }];
  return { format: 1, game: 'triad', id: 'giant', name: 'Giant', holder: 'toy', clauses };
}

/** Five toys for Triad, of which Rex has these powers. */
export function poolWith(...powers: object[]) {
  const card = (name: string) => ({ name, top: 3, right: 7, bottom: 4, left: 5 });
  const others = ['Mop', 'Dot', 'Pip', 'Zed'].map((name) => [name.toLowerCase(), card(name)]);
  return { rex: { ...card('Rex'), powers }, ...Object.fromEntries(others) };
}
