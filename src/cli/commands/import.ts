import type { Command } from 'commander';
import { encodingName, fieldOf, FIELDS, sourceOf } from '../../collection/import/index.ts';
import type { Field, HeaderChoice, Mapping, Sheet } from '../../collection/import/index.ts';
import type { NewToy } from '../../collection/merge.ts';
import { lacksStats, withRolledStats } from '../../collection/roll.ts';
import { SIDES, STATS } from '../../collection/toy.ts';
import { refuse } from '../../engine/errors.ts';
import { createRandom } from '../../engine/random.ts';
import { count, didYouMean, listed, printable, quote } from '../../engine/words.ts';
import { addToCollection } from '../collection-output.ts';
import { addJsonFlag, assignment, type JsonFlag, type SeedFlag } from '../flags.ts';
import { examples } from '../help.ts';
import { columns, wrapped } from '../../terminal/layout.ts';
import { paint, print, printJson } from '../output.ts';
import { readToyFile, type ToyFile } from '../toy-file.ts';

interface Flags extends JsonFlag, SeedFlag {
  readonly map?: readonly string[];
  readonly sheet?: string;
  readonly header?: string;
  readonly encoding?: string;
  readonly scale?: boolean;
  readonly owned?: boolean;
  readonly roll?: boolean;
  readonly out?: string;
}

const SHOWN_TOYS = 20;

export function define(command: Command): void {
  command
    .argument('<file>', 'a list of toys in CSV, TSV, XLSX, JSON or YAML')
    .option('--map <field=column...>', "a field's column: a heading, a number from 1, or none")
    .option('--sheet <name>', "a workbook's sheet (default: the likeliest)")
    .option('--header <row>', "the header's row, from 1, or none (default: the likeliest)")
    .option('--encoding <name>', 'such as utf-8 or windows-1250 (default: the likeliest)')
    .option('--scale', 'scale numbers that do not fit into stats, in the same order')
    .option('--no-scale', 'report them instead, even in a column that --map chose')
    .option('--owned', 'keep only the toys that a Have, Owned or Quantity column ticks')
    .option('--roll', 'give made-up stats, marked as such, to toys that lack them')
    .option('--seed <text>', 'make the rolls repeatable')
    .option('--out <file>', 'add the toys to this .json or .csv collection, or start it');
  addJsonFlag(command);
  command
    .addHelpText('after', `\n${wrapped(`The fields are ${listed(FIELDS)}.`).join('\n')}`)
    .addHelpText(
      'after',
      examples({
        'import toys.xlsx': 'See what is in a sheet, and what is wrong with it',
        'import toys.xlsx --owned --roll --out ana.json': 'Keep the ticked ones, ready to play',
        'import cards.csv --map name=1 top=2 right=3 bottom=4 left=5': 'Read a file with no header',
      }),
    )
    .action(importToys);
}

async function importToys(path: string, flags: Flags): Promise<void> {
  const file = await readToyFile(path, {
    mapping: mappingOf(flags.map ?? []),
    sheet: flags.sheet,
    header: headerOf(flags.header),
    encoding: flags.encoding,
    scale: flags.scale,
    advice: (flag) => `Map the columns by number or heading, as in ${flag}`,
  });
  const random = createRandom(flags.seed, 'stats');
  const chosen = flags.owned ? ownedIn(file) : file.toys;
  const toys = flags.roll ? chosen.map((toy) => withRolledStats(toy, random)) : chosen;
  const arrivals = { toys, unrolled: chosen, source: sourceOf(file.sheet) };
  const saved = flags.out === undefined ? [] : [await addToCollection(flags.out, arrivals)];
  const notes = [...file.notes, ...offers(file, toys, flags), ...saved].flatMap((note) =>
    wrapped(note),
  );

  if (flags.json) {
    print(notes, process.stderr);
    return printJson({ toys, problems: file.problems });
  }
  print([
    paint.bold(`${count(toys.length, 'toy')}, ${count(file.problems.length, 'problem')}.`),
    ...columnLines(file),
    '',
    ...toyLines(toys),
    '',
    ...file.problems.flatMap(({ row, message }) => wrapped(message, `Row ${row}: `)),
    ...notes,
  ]);
}

function headerOf(text: string | undefined): HeaderChoice | undefined {
  if (text === undefined || text === 'none') return text;
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  return refuse('bad-argument', `--header must be a row's number or none, not ${quote(text)}.`);
}

function mappingOf(pairs: readonly string[]): Mapping {
  const mapping: Partial<Record<Field, Mapping[Field]>> = {};
  for (const pair of pairs.flatMap((text) => text.split(/,(?=\w+=)/))) {
    const [name, column] = assignment('--map', pair, 'name=1 attack=Power');
    const field =
      FIELDS.find((known) => known === name) ??
      fieldOf(name) ??
      refuse('bad-argument', `A toy has no field ${quote(name)}.${didYouMean(name, FIELDS)}`);
    if (field in mapping) refuse('bad-argument', `--map gives ${field} twice.`);
    if (column === 'none') mapping[field] = null;
    else mapping[field] = /^\d+$/.test(column) ? Number(column) : column;
  }
  return mapping;
}

function ownedIn({ owned }: ToyFile): readonly NewToy[] {
  const help = 'Name one with --map owned=COLUMN.';
  return owned ?? refuse('bad-argument', `--owned needs a Have, Owned or Quantity column. ${help}`);
}

function offers(file: ToyFile, toys: readonly NewToy[], flags: Flags): string[] {
  const notes: string[] = [];
  if (file.otherSheets.length > 0) {
    const others = listed(file.otherSheets.map(sheetName), 'or');
    notes.push(`This is the sheet ${sheetName(file.sheet)}. Use --sheet for ${others}.`);
  }
  const { encoding } = file.sheet;
  if (encoding && !encoding.startsWith('utf-') && flags.encoding === undefined) {
    notes.push(`It was read as ${encodingName(encoding)}. If letters look wrong, use --encoding.`);
  }
  if (file.scaled === false && flags.scale === undefined) {
    notes.push('Some numbers do not fit as stats. --scale scales their columns into range.');
  }
  if (file.owned && !flags.owned) {
    const ticked = `${file.owned.length} of the ${file.toys.length}`;
    notes.push(`The file ticks ${ticked} as owned. Add --owned to keep only those.`);
  }
  const statless = toys.filter(lacksStats).length;
  if (statless > 0)
    notes.push(`Stats are missing for ${count(statless, 'toy')}. --roll makes some up.`);
  return notes;
}

function sheetName({ name, hidden }: Sheet): string {
  return `${quote(name)}${hidden ? ' (hidden)' : ''}`;
}

function columnLines(file: ToyFile): string[] {
  const labelled = file.columns.map(({ heading, field }, index) => ({
    label: heading ? quote(heading) : `column ${index + 1}`,
    field,
  }));
  const used = labelled
    .filter(({ field }) => field)
    .map(({ label, field }) => `${label} as ${field}`);
  const unused = labelled.filter(({ field }) => !field).map(({ label }) => label);
  const header = file.headerRow ? `row ${file.headerRow}` : 'none';
  return [
    ...(file.sheet.headings || file.headerRow === 1 ? [] : [`Header: ${header} (see --header)`]),
    ...wrapped(used.join(', '), 'Read: '),
    ...(unused.length > 0 ? wrapped(`${unused.join(', ')} (see --map)`, 'Not read: ') : []),
  ];
}

function toyLines(toys: readonly NewToy[]): string[] {
  const four = (toy: NewToy, fields: typeof STATS | typeof SIDES): string =>
    fields.some((field) => field in toy) ? fields.map((field) => toy[field] ?? '?').join('/') : '';
  const rows = toys
    .slice(0, SHOWN_TOYS)
    .map((toy) => [
      printable(toy.name),
      printable(toy.element ?? ''),
      toy.kind ?? '',
      `${four(toy, STATS)}${toy.madeUp ? ` (${toy.scaled ? 'scaled' : 'made up'})` : ''}`,
      four(toy, SIDES),
    ]);
  const more = toys.length - rows.length;
  return [
    ...columns([['Name', 'Element', 'Kind', 'Atk/Def/Agi/Luck', 'Top/R/B/L'], ...rows]),
    ...(more > 0 ? [`… and ${more} more. --json lists them all.`] : []),
  ];
}
