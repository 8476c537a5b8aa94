import { refuse } from '../../engine/errors.ts';
import { quote } from '../../engine/words.ts';
import { checkFormat, COLLECTION_FORMAT } from '../collection-file.ts';
import { checkCellCount, checkColumnCount, checkRowCount } from '../limits.ts';
import { entriesIn, type Entry } from './entries.ts';
import { fieldOf, isFigure, looseFieldsOf } from './headings.ts';
import { someOf } from './notes.ts';
import { splitPowers } from './powers.ts';
import { cellText, rowsOf, type Row, type Sheet } from './sheet.ts';
import { childrenOf, type Tree } from './tree.ts';
import { kindIn, numberIn } from './values.ts';

type Cells = Map<string, string>;

/** Of a list, or a key, inside a toy: more is of no use, and may be huge. */
const SHOWN_MEMBERS = 20;
const LONGEST_PART = 200;

/** Lays JSON or YAML out as a sheet, with a row for each toy and headings such as `stats.luck`. */
export function sheetOfDocument(tree: Tree): Sheet {
  const head = { homebrawl: valueIn(tree, 'homebrawl'), format: valueIn(tree, 'format') };
  checkFormat(head, COLLECTION_FORMAT, 'collection');
  if (head.homebrawl === 'backup') {
    refuse('bad-file', 'This is a whole backup. Open it with Restore, in the toy box.');
  }
  if (head.format !== undefined && valueIn(tree, 'game') && valueIn(tree, 'revision')) {
    refuse('bad-file', 'This is a saved game, not a list of toys.');
  }
  const grid = gridIn(tree);
  if (grid) return { rows: rowsOf(grid) };

  const { entries, passedOver } = entriesIn(tree);
  const allNames = entries.every((entry) => entry.tree.type === 'leaf');
  const places = new Map<string, number>();
  let size = 0;

  const rows = entries.map((entry, index): Row => {
    const number = index + 1;
    if (entry.tree.type === 'leaf' && !(allNames && typeof entry.tree.value === 'string')) {
      return { number, cells: [], fault: `${quote(entry.tree.value)} is not a toy.` };
    }
    const { toy, powers } = splitPowers(entry.tree);
    const cells: string[] = [];
    for (const [heading, text] of cellsOf({ ...entry, tree: toy })) {
      if (!places.has(heading)) checkColumnCount(places.set(heading, places.size).size);
      cells[places.get(heading) ?? 0] = text;
    }
    checkCellCount((size += cells.length));
    return { number, cells, ...(powers && { powers }) };
  });
  const notes = passedOver.length > 0 ? [`Not read as toys: ${someOf(passedOver)}.`] : [];
  return { headings: [...places.keys()], rows, notes };
}

function valueIn(tree: Tree, key: string): unknown {
  const found = tree.type === 'branch' ? tree.pairs.find((pair) => pair[0] === key) : undefined;
  return found?.[1].type === 'leaf' ? found[1].value : undefined;
}

/** A list of lists of values, bare or under one key, is a spreadsheet's rows. */
function gridIn(tree: Tree): string[][] | undefined {
  const list = tree.type === 'list' ? tree : childrenOf(tree).find(({ type }) => type === 'list');
  const rows = list ? childrenOf(list) : [];
  if (rows.length === 0 || !rows.every((row) => row.type === 'list' && isFlat(row)))
    return undefined;
  checkRowCount(rows.length);
  return rows.map((row) => childrenOf(row).map(textOf));
}

function isFlat(tree: Tree): boolean {
  return childrenOf(tree).every((child) => child.type === 'leaf');
}

function textOf(tree: Tree): string {
  return tree.type === 'leaf' ? cellText(tree.value) : '…';
}

function cellsOf({ tree, context }: Entry): Cells {
  const cells: Cells = new Map();
  flatten(tree, tree.type === 'leaf' ? 'name' : '', cells);

  for (const [field, text] of Object.entries(context)) {
    const given = [...cells].some(([heading, cell]) => {
      if (cell === '') return false;
      const loosely = field === 'name' && heading !== 'id' && looseFieldsOf(heading)[0] === field;
      return loosely || fieldOf(heading) === field;
    });
    if (!given) cells.set(field, (field === 'kind' && text === 'item' && ownKind(cells)) || text);
  }
  return cells;
}

/** A toy's `"type": "Giant"` says more than being in a list called "items". */
function ownKind(cells: Cells): string | undefined {
  return [...cells].find(([key, cell]) => looseFieldsOf(key).includes('kind') && kindIn(cell))?.[1];
}

function flatten(tree: Tree, path: string, cells: Cells): void {
  const within = (key: string | number): string =>
    `${path}${path && '.'}${key}`.slice(0, LONGEST_PART);
  if (tree.type === 'leaf') {
    cells.set(path, textOf(tree));
  } else if (tree.type === 'branch') {
    checkColumnCount(cells.size + tree.pairs.length);
    for (const [key, value] of tree.pairs) flatten(value, within(key), cells);
    // An object where a number belongs must be reported, so it cannot just vanish.
    const holdsFigure = tree.pairs.some(([key]) => isFigure(fieldOf(within(key))));
    if (isFigure(fieldOf(path)) && !holdsFigure) cells.set(path, '{…}');
  } else {
    const texts = tree.members
      .slice(0, SHOWN_MEMBERS)
      .map((one) => textOf(one).slice(0, LONGEST_PART));
    const areFigures = texts.length === 4 && texts.every((text) => numberIn(text) !== undefined);
    if (areFigures && !fieldOf(path)) texts.forEach((text, at) => cells.set(within(at + 1), text));
    else cells.set(path, texts.join(', '));
  }
}
