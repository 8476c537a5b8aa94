import type { Chapter } from '../engine/rulebook.ts';
import { pageHtml, section, tableHtml, tagged } from '../lab/html.ts';
import { CHANGES_TITLE, markOf, marksIn, type Sheet } from './rules-sheet.ts';

function chapterHtml({ title, entries }: Chapter): string {
  const items = entries.map((entry) => {
    if (entry.kind === 'table') return `</ul>${tableHtml(entry)}<ul>`;
    return tagged('li', [[markOf(entry), entry.text].filter(Boolean).join(' ')]);
  });
  return section(title, `<ul>${items.join('\n')}</ul>`.replaceAll(/<ul>\s*<\/ul>/g, ''));
}

export function rulesPage({ title, about, note, changeLines, rulebook }: Sheet): string {
  const marks = marksIn(rulebook).map((mark) => mark.join(' '));
  return pageHtml(title, [
    tagged('p', about),
    note.length > 0 ? section("The maker's note", tagged('p', note)) : '',
    changeLines.length > 0 ? section(CHANGES_TITLE, `<ul>${tagged('li', changeLines)}</ul>`) : '',
    ...rulebook.map(chapterHtml),
    tagged('p', marks),
  ]);
}
