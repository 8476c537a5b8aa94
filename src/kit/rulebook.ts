import { rule, type Entry, type Rulebook } from '../engine/rulebook.ts';

/** Paragraphs by their chapter's title. Write `applies && 'text'` for whatever depends on a rule. */
export type Chapters = Readonly<Record<string, readonly (string | Entry | false)[] | false>>;

export function rulebookOf(chapters: Chapters): Rulebook {
  const all = Object.entries(chapters).map(([title, paragraphs]) => ({
    title,
    entries: (paragraphs || [])
      .filter((entry) => entry !== false)
      .map((entry) => (typeof entry === 'string' ? rule(entry) : entry)),
  }));
  return all.filter((chapter) => chapter.entries.length > 0);
}
