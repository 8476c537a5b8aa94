import {
  headingOf,
  notesOf,
  rulesLinesOf,
  tablesOf,
  type Findings,
  type TextTable,
} from '../../lab/index.ts';
import { columns, wrapped } from '../../terminal/layout.ts';
import { paint } from '../output.ts';

/** The tables come first, so that the answer is what is left on the screen. A bottom line opens too. */
export function findingsLines(findings: Findings): string[] {
  const opening = findings.kind === 'compare' && findings.games > 0 ? findings.bottomLine : null;
  return [
    ...(opening ? [...wrapped(opening).map((line) => paint.bold(line)), ''] : []),
    ...wrapped(headingOf(findings)).map((line) => paint.bold(line)),
    ...rulesLinesOf(findings).flatMap((line) => wrapped(line)),
    ...tablesOf(findings).flatMap(tableLines),
    '',
    ...wrapped(notesOf(findings).join(' ')).map((line) => paint.dim(line)),
    '',
    paint.bold('In short'),
    ...findings.sentences.flatMap((sentence) => wrapped(sentence, '- ')),
    ...watchingLines(findings),
  ];
}

function watchingLines(findings: Findings): string[] {
  const [worst] = findings.kind === 'checkup' ? findings.findings : [];
  if (!worst) return [];
  const ending = `--record ${worst.watch} > game.json`;
  return [
    '',
    `To watch game ${worst.watch}, end the command below with: ${ending}`,
    'Then run: homebrawl replay game.json',
  ];
}

export function tableLines({ title, head, rows }: TextTable): string[] {
  return ['', paint.bold(title), ...columns([head.map((cell) => paint.dim(cell)), ...rows])];
}
