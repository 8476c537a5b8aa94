// The rule book of a game that has written none.

import { must } from '../engine/errors.ts';
import type { Rules } from '../engine/options.ts';
import { table, type Entry } from '../engine/rulebook.ts';
import { capitalised, count, listed } from '../engine/words.ts';
import { factsOf, isPlayingCard, titleOf } from './card-facts.ts';
import type { Card, Catalogue } from './cards.ts';
import type { Declarations } from './definition.ts';
import { labelOf } from './layout.ts';
import { actionOf } from './notation.ts';
import type { Chapters } from './rulebook.ts';
import type { GameState } from './state.ts';
import type { DiceZone } from './zones/values.ts';
import type { Zone, Zones } from './zones/zone.ts';

const SEEN_BY = { everybody: 'face up', owner: 'seen only by its owner', nobody: 'face down' };

/** `openings` are games just set up. Only what holds in all of them is told as a rule. */
export function defaultChapters(
  declared: Declarations,
  rules: Rules,
  openings: readonly GameState[],
): Chapters {
  const { goal, zones, each, moves, options } = declared;
  const settings = Object.entries(options).filter(([name]) => name !== 'turnLimit');
  const seats = openings.flatMap((game) => game.seats as object[]);
  return {
    'The idea': [goal],
    'The table': [...zoneLines(zones, 'The', openings), ...zoneLines(each, "Each player's", seats)],
    'The cards': [cardTable(declared)],
    Moves: moves.map((verb) => {
      const when = verb.isLastResort ? ' You may do this only when you have no other move.' : '';
      return `${capitalised(actionOf(verb))}: ${verb.help}${when}`;
    }),
    'House rules': [
      settings.length > 0 &&
        table(
          ['Rule', 'Here', 'Meaning'],
          settings.map(([name, { label, help }]) => [label, valueText(rules[name]), help]),
        ),
    ],
    'The end': [
      `If it has not ended after ${count(rules.turnLimit as number, 'turn')}, the game is a draw.`,
    ],
  };
}

function valueText(value: Rules[string] | undefined): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'object' ? listed(value) || 'none' : String(value);
}

function zoneLines(zones: Zones, whose: string, holders: readonly object[]): string[] {
  return Object.entries(zones)
    .filter(([, zone]) => zone.kind !== 'note')
    .map(([name, zone]) => {
      const contents = holders.map((holder): unknown => Reflect.get(holder, name));
      const amounts = new Set(contents.map((held) => (Array.isArray(held) ? held.length : held)));
      const [amount] = amounts;
      const start = amounts.size === 1 && typeof amount === 'number' ? amount : undefined;
      return `${whose} ${labelOf({ name, zone })}: ${whatIs(zone, start)}.`;
    });
}

/** `start` is a counter's value or a pile's size, if it is always the same. */
function whatIs(zone: Zone, start: number | undefined): string {
  const { kind, shape } = zone;
  const seen = SEEN_BY[zone.seenBy];
  if (shape) {
    const size = `${count(shape.columns, 'column')} and ${count(shape.rows, 'row')}`;
    const what = kind === 'grid' ? 'a grid' : `cards, ${seen},`;
    return `${what} in ${size}, with A1 at the top left`;
  }
  switch (kind) {
    case 'counter':
      return start === undefined ? 'a number' : `a number that starts at ${start}`;
    case 'dice':
      return `dice with ${(zone as DiceZone).sides} sides${zone.seenBy === 'everybody' ? '' : ', hidden'}`;
    case 'secret':
      return `a choice, ${seen}`;
    default:
      if (start === 0) return `cards, ${seen}. There are none at first`;
      return `${start === undefined ? 'cards' : `${count(start, 'card')} at first`}, ${seen}`;
  }
}

/** Playing cards need no introduction. */
function cardTable({ zones, each, cards }: Declarations): Entry | false {
  const catalogue = cards as Catalogue<Card> | null;
  const copiesIn = (among: Zones, card: Card): number =>
    Object.values(among)
      .flatMap((zone) => zone.cards ?? [])
      .filter(({ id }) => id === card.id).length;
  const rows = (catalogue?.all ?? [])
    .filter((card) => !isPlayingCard(card))
    .map((card) => {
      const [shared, own] = [copiesIn(zones, card), copiesIn(each, card)];
      const copies = [shared > 0 && shared, own > 0 && `${own} each`].filter(Boolean).join(' and ');
      const facts = factsOf(card).map(({ name, value }) => `${name} ${value}`.trim());
      const text = 'text' in card && typeof card.text === 'string' ? card.text : '';
      const details = [capitalised(facts.join(', ')), text].filter(Boolean).join('. ');
      return [titleOf(must(catalogue), card), copies, details];
    });
  return rows.length > 0 && table(['Card', 'Copies', 'Details'], rows);
}
