import { must } from '../engine/errors.ts';
import { recordText } from '../engine/record.ts';
import { vocabularyOf } from '../inventions/inventive-game.ts';
import { inventionInWords } from '../inventions/sentence.ts';
import { chartsOf, type Chart } from './charts.ts';
import type { Findings } from './findings.ts';
import { armsShown, headingOf, notesOf, rulesLinesOf, tablesOf, type TextTable } from './layout.ts';
import { inventionsOfArm } from './usage.ts';
import { valueLabel } from './wording.ts';

/** Findings as words, charts and tables. Showing them needs no game, so the app keeps a run so. */
export interface LaidOut {
  readonly heading: string;
  readonly rulesLines: readonly string[];
  readonly sentences: readonly string[];
  readonly charts: readonly Chart[];
  readonly tables: readonly TextTable[];
  readonly notes: readonly string[];
  /** `record` is the text of its file. */
  readonly failures: readonly { number: number; message: string; record?: string }[];
  /** Each one in play, in words. */
  readonly inventions: readonly string[];
  /** Every option under each set of rules. */
  readonly options: TextTable;
  readonly command: string;
}

export function layOut(findings: Findings, command: string): LaidOut {
  const { trial, sentences } = findings;
  const { game } = trial;
  const arms = armsShown(findings);
  const inventions = arms.flatMap((_, arm) => inventionsOfArm(trial, arm));
  const rows = Object.entries(game.options).map(([name, option]) => [
    `${option.label} (${name})`,
    ...arms.map(({ rules }) => valueLabel(option, must(rules[name]))),
  ]);
  return {
    heading: headingOf(findings),
    rulesLines: rulesLinesOf(findings),
    sentences,
    charts: chartsOf(findings),
    tables: tablesOf(findings),
    notes: notesOf(findings),
    failures: findings.failures.map(({ number, message, record }) => ({
      number,
      message,
      ...(record && { record: recordText(record) }),
    })),
    inventions: [
      ...new Set(inventions.map((one) => inventionInWords(must(vocabularyOf(game)), one))),
    ],
    options: { title: 'Every option', head: ['Rule', ...arms.map(({ label }) => label)], rows },
    command,
  };
}
