import type { GlossaryEntry, GlossarySection } from '../inventions/glossary.ts';
import { wrapped } from '../terminal/layout.ts';
import { paint } from './output.ts';

export function glossaryLines(sections: readonly GlossarySection[]): string[] {
  return sections.flatMap(({ title, use, entries }) => [
    '',
    `${paint.bold(paint.underline(title))} (for ${use})`,
    ...entries.flatMap(entryLines),
  ]);
}

function entryLines({ word, reads, blanks, notes }: GlossaryEntry): string[] {
  const details = [...Object.entries(blanks).map(([name, takes]) => `${name}: ${takes}`), ...notes];
  return [
    ...wrapped(`${paint.cyan(word)}  ${reads}`, '  '),
    ...(details.length > 0 ? wrapped(paint.dim(`${details.join('. ')}.`), ' '.repeat(6)) : []),
  ];
}
