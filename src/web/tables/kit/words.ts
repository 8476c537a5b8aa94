import { own } from '../../../engine/input.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import { capitalised, count, listed, nameInWords, printable } from '../../../engine/words.ts';
import { labelOf, type Site } from '../../../kit/layout.ts';
import type { NoteZone } from '../../../kit/zones/values.ts';
import type { PileView } from '../../../kit/zones/zone.ts';
import type { TableGame } from './game.ts';

export function titleOf(site: Site): string {
  return capitalised(printable(labelOf(site)));
}

/** "Lawn", or "Ana's hand". */
export function fullTitleOf(site: Site, names: Names): string {
  if (site.owner === null) return titleOf(site);
  return sentence(`${names.whose(site.owner)} ${printable(labelOf(site))}`);
}

export function pileInWords({ kit }: TableGame, { cards, hidden }: PileView): string {
  const known = cards.map((id) => kit.cards.nameOf(kit.cards.withId(id)));
  return listed(hidden > 0 ? [...known, `${count(hidden, 'card')} face down`] : known) || 'empty';
}

const NOTHING = '–';

/** Any plain JSON, with cells and seats by their names. */
export function noteInWords(
  game: TableGame,
  zone: NoteZone,
  value: unknown,
  names: Names,
  seats: number,
): string {
  const { zones, each } = game.kit;
  const cells = own({ ...zones, ...each }, zone.cellOn ?? '')?.shape?.words;

  const write = (part: unknown): string => {
    if (typeof part === 'boolean') return part ? 'yes' : 'no';
    if (typeof part === 'string') return printable(part) || NOTHING;
    if (typeof part === 'number') {
      if (zone.isSeat)
        return Number.isInteger(part) && part >= 0 && part < seats ? names.label(part) : NOTHING;
      return cells ? (cells[part]?.toUpperCase() ?? NOTHING) : String(part);
    }
    if (Array.isArray(part)) return part.map(write).join(', ') || NOTHING;
    const fields = Object.entries(part ?? {}).map(
      ([name, field]) => `${nameInWords(name)} ${write(field)}`,
    );
    return fields.join(', ') || NOTHING;
  };
  return write(value);
}
