import type { TextTable } from '../layout.ts';
import { roundText, wholeText } from '../wording.ts';
import type { Checkup } from './findings.ts';

export const CHECKUP_NOTE =
  'A fault is named only if it is large, and luck can hardly explain it even among so many tests.';

export function checkupTables({ findings }: Checkup): TextTable[] {
  const rows = findings.map(({ title, value, games, watch, cure }, place) => [
    `${place + 1}. ${title}`,
    roundText(value, 'share'),
    cure ? roundText(cure.value, 'share') : '',
    wholeText(games),
    String(watch),
  ]);
  const head = ['Finding', 'Figure', 'If changed', 'Games', 'Game to watch'];
  return rows.length > 0 ? [{ title: 'What is wrong, worst first', head, rows }] : [];
}
