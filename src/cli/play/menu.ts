import type { Colors } from 'picocolors/types.js';
import { must } from '../../engine/errors.ts';
import { columns, grid, padded, widest, WIDTH } from '../../terminal/layout.ts';

/** With more moves than this, a menu offers their next word instead. */
const LONGEST_LIST = 12;

export interface MenuItem {
  /** What to type to pick it. */
  readonly key: string;
  /** A whole move, or the words that all of `moves` begin with. */
  readonly text: string;
  readonly moves: readonly string[];
}

/** The moves that begin with these whole words, in any letter case. */
export function movesBeginning(moves: readonly string[], text: string): string[] {
  const start = `${text.trim().toLowerCase().replace(/\s+/g, ' ')} `;
  return moves.filter((move) => `${move.toLowerCase()} `.startsWith(start));
}

/** A few moves are listed whole. Many are grouped by the first word in which they differ. */
export function menuOf(moves: readonly string[]): MenuItem[] {
  const depth = sharedWords(moves).length;
  const nextWord = (move: string): string => move.split(' ')[depth] ?? '';

  const groups = new Map<string, string[]>();
  for (const move of moves) {
    const name = moves.length > LONGEST_LIST ? nextWord(move) : move;
    groups.set(name, [...(groups.get(name) ?? []), move]);
  }

  // When the choice is itself a number, such as a cell, a second numbering would be a trap.
  const words = [...groups.values()].map((group) => nextWord(must(group[0])));
  const numbered = words.every((word) => /^\d+$/.test(word)) && new Set(words).size === groups.size;
  const ownKeys = numbered && groups.size > 1;

  return [...groups.values()].map((group, index) => ({
    key: ownKeys ? must(words[index]) : String(index + 1),
    text: sharedWords(group).join(' '),
    moves: group,
  }));
}

function sharedWords(moves: readonly string[]): string[] {
  const [first = [], ...others] = moves.map((move) => move.split(' '));
  const end = first.findIndex((word, index) => others.some((words) => words[index] !== word));
  return end < 0 ? first : first.slice(0, end);
}

/** `noteOn` says what an item is for, or what is at stake in it. */
export function menuLines(
  menu: readonly MenuItem[],
  noteOn: (item: MenuItem) => string | null,
  paint: Colors,
): string[] {
  const keyWidth = widest(menu.map((item) => item.key)) + 1;
  const rows = menu.map((item) => {
    const { key, text, moves } = item;
    const whole = moves.length === 1;
    const label = `${paint.cyan(key.padStart(keyWidth))} ${whole ? text : `${text} …`}`;
    const note = [!whole && `${moves.length} ways`, noteOn(item)].filter(Boolean).join('. ');
    return { label, note: note ? paint.dim(note) : '' };
  });

  const labelWidth = widest(rows.map((row) => row.label));
  const cells = rows.map(({ label, note }) =>
    note ? `${padded(label, labelWidth)}  ${note}` : label,
  );
  if (widest(cells) <= WIDTH) return menu.length > LONGEST_LIST / 2 ? grid(cells) : cells;
  return columns(
    rows.map(({ label, note }) => [label, note]),
    ' ',
  );
}
