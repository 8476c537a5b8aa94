import { dump } from 'js-yaml';
import { collectionText } from '../../src/collection/collection-file.ts';
import { collectionCsv } from '../../src/collection/csv.ts';
import { openSheets, readSheet } from '../../src/collection/import/index.ts';
import { mergeToys, type NewToy } from '../../src/collection/merge.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { SIDES, STATS } from '../../src/collection/toy.ts';
import { must } from '../../src/engine/errors.ts';
import { workbook } from '../../tests/support/workbook.ts';
import { cpuSeconds, spreadOf } from '../measure.ts';
import { figure, milliseconds, printTable, verdict } from '../report.ts';
import type { Section } from '../section.ts';

export const [FEW, MANY] = [1000, 10_000];
const RUNS = 5;
const LONGEST_SECONDS = 2;
/** "About ten times", with room for the garbage collector. */
const STEEPEST_GROWTH = 13;
const FIELDS = ['name', 'element', 'kind', ...STATS, ...SIDES] as const;

const WRITERS: Readonly<Record<string, (toys: NewToy[]) => string | Uint8Array>> = {
  csv: collectionCsv,
  json: collectionText,
  yaml: (toys) => dump({ toys }, { skipInvalid: true }),
  xlsx: (toys) =>
    workbook({ Toys: [FIELDS, ...toys.map((toy) => FIELDS.map((field) => toy[field] ?? null))] }),
};

export function toysOf(amount: number): NewToy[] {
  return Array.from({ length: amount }, (_, index) => {
    const toy = must(STARTER_CHARACTERS[index % STARTER_CHARACTERS.length]);
    const fields = Object.fromEntries(FIELDS.map((field) => [field, toy[field]]));
    return { ...fields, name: `${toy.name} ${index}` };
  });
}

/** The median CPU time from a file's bytes to a collection. */
async function secondsFor(format: string, amount: number): Promise<number> {
  const content = must(WRITERS[format])(toysOf(amount));
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const started = cpuSeconds();
    const [sheet] = await openSheets(bytes, `toys.${format}`);
    const { added } = mergeToys([], readSheet(sheet).toys);
    times.push(cpuSeconds() - started);
    if (added !== amount) throw new Error(`The ${format} file gave ${added} toys, not ${amount}.`);
  }
  return spreadOf(times).median;
}

export const importing: Section = {
  id: 'import',
  title: 'Importing toys with four stats and four ranks',
  async run() {
    const rows: string[][] = [];
    for (const format of Object.keys(WRITERS)) {
      const few = await secondsFor(format, FEW);
      const many = await secondsFor(format, MANY);
      rows.push([
        format,
        milliseconds(few),
        milliseconds(many),
        `${figure(many / few)}×`,
        verdict(`under ${LONGEST_SECONDS} s`, many < LONGEST_SECONDS),
        verdict(`under ${STEEPEST_GROWTH}×`, many / few < STEEPEST_GROWTH),
      ]);
    }
    printTable(['Format', figure(FEW), figure(MANY), 'Growth', 'Time', 'Growth'], rows);
  },
};
