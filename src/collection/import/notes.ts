import { count, listed, quote } from '../../engine/words.ts';
import type { NewToy } from '../merge.ts';
import { hasPowers, SIDES, STATS, type Stat } from '../toy.ts';
import { holdsFigures } from './asides.ts';
import type { Column } from './columns.ts';
import type { HeadedRows } from './header.ts';
import { yesOrNo } from './values.ts';

const NAMED = 5;

interface Outcome {
  readonly table: HeadedRows;
  readonly columns: readonly Column[];
  readonly toys: readonly NewToy[];
  /** The cells of the Have columns. */
  readonly ticks: readonly string[];
  readonly scaled: readonly Stat[];
}

/** What a person should know about a reading, though no row is at fault. */
export function notesOn({ table, columns, toys, ticks, scaled }: Outcome): string[] {
  const titles = table.above
    .filter((row) => !holdsFigures(row))
    .map((row) => row.cells.find(Boolean) ?? '');
  const unclear = [...new Set(ticks)].filter((cell) => yesOrNo(cell) === undefined);
  const items = toys
    .filter((toy) => toy.kind === 'item' && [...STATS, ...SIDES].some((figure) => figure in toy))
    .map((toy) => toy.name);
  const powerful = toys.filter(hasPowers).map((toy) => toy.name);

  return [
    titles.length > 0 && `Skipped above the header: ${someOf(titles)}.`,
    !columns.some(({ field }) => field === 'name') &&
      'No column holds names, so each card has a made-up name, taken from its figures.',
    scaled.length > 0 &&
      `The numbers for ${listed(scaled)} were scaled into range, in the same order. ` +
        'The cards are marked as made up.',
    unclear.length > 0 && `Neither yes nor no, so not counted as owned: ${someOf(unclear)}.`,
    items.length > 0 &&
      `The stats of ${count(items.length, 'item')} will be ignored in play, where the rules ` +
        `give every item the same: ${someOf(items)}.`,
    powerful.length > 0 && `With powers: ${someOf(powerful)}.`,
  ].filter((note) => note !== false);
}

/** The first few, quoted, and how many more there are. */
export function someOf(texts: readonly string[]): string {
  const more = texts.length - NAMED;
  return listed([...texts.slice(0, NAMED).map(quote), ...(more > 0 ? [`${more} more`] : [])]);
}
