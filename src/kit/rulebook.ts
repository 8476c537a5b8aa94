import type { Rules } from '../engine/options.ts';
import { rule, table, type Entry, type Rulebook } from '../engine/rulebook.ts';
import { capitalised, count, listed } from '../engine/words.ts';
import type { Declarations } from './definition.ts';
import { labelOf } from './layout.ts';
import type { CounterZone, DiceZone, Zone, Zones } from './zones.ts';

/** Paragraphs by their chapter's title. Write `applies && 'text'` for whatever depends on a rule. */
export type Chapters = Readonly<Record<string, readonly (string | Entry | false)[] | false>>;

export function rulebookOf(chapters: Chapters): Rulebook {
  const all = Object.entries(chapters).map(([title, paragraphs]) => ({
    title,
    entries: (paragraphs || [])
      .filter((entry) => entry !== false)
      .map((entry) => (typeof entry === 'string' ? rule(entry) : entry)),
  }));
  return all.filter((chapter) => chapter.entries.length > 0);
}

/** What the declarations say, for a game that has written no rule book. */
export function defaultChapters(declared: Declarations, rules: Rules): Chapters {
  const { goal, zones, each, moves, options } = declared;
  const settings = Object.entries(options).filter(([name]) => name !== 'turnLimit');
  return {
    'The idea': [goal],
    'The table': [...zoneLines(zones, 'The'), ...zoneLines(each, "Each player's")],
    Moves: moves.map(({ verb, help, isLastResort }) => {
      const when = isLastResort ? ' You may do this only when you have no other move.' : '';
      return `${capitalised(verb)}: ${help}${when}`;
    }),
    'House rules': [
      settings.length > 0 &&
        table(
          ['Rule', 'Here', 'Meaning'],
          settings.map(([name, { label, help }]) => [label, valueText(rules[name]), help]),
        ),
    ],
    'The end': [`After ${count(rules.turnLimit as number, 'turn')}, the game is a draw.`],
  };
}

function valueText(value: Rules[string] | undefined): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'object' ? listed(value) || 'none' : String(value);
}

const SEEN_BY = { everybody: '', owner: ', seen only by its owner', nobody: ', seen by nobody' };

function zoneLines(zones: Zones, whose: string): string[] {
  return Object.entries(zones)
    .filter(([, zone]) => zone.kind !== 'note')
    .map(
      ([name, zone]) =>
        `${whose} ${labelOf({ name, zone })}: ${whatIs(zone)}${SEEN_BY[zone.seenBy]}.`,
    );
}

function whatIs(zone: Zone): string {
  const { kind, shape, cards = [] } = zone;
  if (shape) {
    const size = `${count(shape.columns, 'column')} and ${count(shape.rows, 'row')}`;
    return `${kind === 'grid' ? 'a grid' : 'cards laid out'} in ${size}, with A1 at the top left`;
  }
  if (kind === 'counter') return `a number that starts at ${(zone as CounterZone).start}`;
  if (kind === 'dice') return `dice with ${(zone as DiceZone).sides} sides`;
  if (kind === 'secret') return 'a choice';
  return cards.length > 0 ? `${count(cards.length, 'card')} at first` : 'cards';
}
