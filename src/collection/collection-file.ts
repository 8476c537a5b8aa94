import { refuse } from '../engine/errors.ts';
import { isObject } from '../engine/input.ts';
import { hasPowers, SIDES, STATS, type ToyCard } from './toy.ts';

const PLAIN_FORMAT = 1;
/** For toys with powers, which a release that reads only format 1 would leave out. */
export const COLLECTION_FORMAT = 2;

/** What every file keeps of a toy, in order. Ids are made from names when the file is read. */
export const FILE_FIELDS = [
  'name',
  'element',
  'kind',
  ...STATS,
  ...SIDES,
  'weapon',
  'effect',
  'icon',
  'madeUp',
] as const;

/** The text of a collection file, with a toy to a line so that people can edit it. */
export function collectionText(toys: readonly ToyCard[]): string {
  const lines = toys.map((toy) => {
    const fields = Object.fromEntries(FILE_FIELDS.map((field) => [field, toy[field]]));
    return `\n    ${JSON.stringify({ ...fields, ...(hasPowers(toy) && { powers: toy.powers }) })}`;
  });
  const format = toys.some(hasPowers) ? COLLECTION_FORMAT : PLAIN_FORMAT;
  const head = `"homebrawl": "collection",\n  "format": ${format}`;
  return `{\n  ${head},\n  "toys": [${lines.join(',')}\n  ]\n}\n`;
}

/** Refuses a file of ours that is newer than `known`. `what` names it, as in "backup". */
export function checkFormat(file: unknown, known: number, what: string): void {
  if (!isObject(file) || file.homebrawl !== what || !(Number(file.format) > known)) return;
  refuse(
    'newer-format',
    `This ${what} is in format ${Number(file.format)}, which is newer than this Homebrawl ` +
      `reads (${known}). Update Homebrawl to open it.`,
  );
}
