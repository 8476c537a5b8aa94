import type { Colors } from 'picocolors/types.js';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { cardOf, isJoker, isRed, suitOf, type CardCode } from '../../engine/playing-cards.ts';
import { count } from '../../engine/words.ts';
import { shortened, starsTag } from '../../terminal/layout.ts';
import type { TerminalTable } from '../../terminal/table.ts';
import { hpLeftOf, isBasic, powerOf, TYPES } from './rules/creatures.ts';
import type { ColosseumTypes, ColosseumView, CreatureView, SideView } from './rules/index.ts';
import { trainerUnder } from './rules/inventions/words.ts';
import { figuresOfBasic, stakesOf } from './rules/stakes.ts';
import { isNumberCard } from './rules/trainers.ts';

const LONGEST_NAME = 30;
const BAR_WIDTH = 10;
const CARDS_A_ROW = 3;
const CARD_WIDTH = 22;
const CODES_A_ROW = 16;

export default {
  draw(view, names, paint) {
    const near = view.seat ?? 0;
    const far = 1 - near;
    const farSide = must(view.seats[far]);
    const nearSide = must(view.seats[near]);
    return [
      heading(view, far, names, paint),
      ...drawCards(view, far, 'In that hand', farSide.known, paint),
      ...drawCreatures(farSide, paint).reverse().flat(),
      '',
      ...drawMiddle(view, paint),
      '',
      ...drawCreatures(nearSide, paint).flat(),
      heading(view, near, names, paint),
      ...drawCards(view, near, 'Hand', nearSide.hand ?? [], paint),
    ];
  },
  stakes: stakesOf,
} satisfies TerminalTable<ColosseumTypes>;

function heading(view: ColosseumView, seat: Seat, names: Names, paint: Colors): string {
  const { prizes, handSize, stars } = must(view.seats[seat]);
  const label = names.label(seat);
  const name = shortened(label, LONGEST_NAME) + starsTag(stars);
  const holds = `${count(prizes, 'prize')} to win, ${count(handSize, 'card')} in hand`;
  return `${paint.bold(name)}  ${holds}${view.toMove === seat ? ', to move' : ''}`;
}

function painted(code: CardCode, paint: Colors): string {
  const card = cardOf(code);
  const text = code.padStart(3);
  if (isJoker(card)) return paint.magenta(text);
  return isRed(suitOf(card)) ? paint.red(text) : paint.cyan(text);
}

/** Each creature's lines, the active one first. */
function drawCreatures(side: SideView, paint: Colors): string[][] {
  const hidden = Array.from({ length: side.faceDown }, (_, index) => [
    `  ${index === 0 ? 'Active' : 'Bench '}  ${paint.dim('face down')}`,
  ]);
  const active = side.active ? [drawCreature(paint.bold('Active'), side.active, paint)] : [];
  const bench = side.bench.map((creature) => drawCreature('Bench ', creature, paint));
  return [...hidden, ...active, ...bench];
}

function drawCreature(spot: string, creature: CreatureView, paint: Colors): string[] {
  const { top, suit, level, hp, energy, attackCost, defenders, traits } = creature;
  const fuel = `energy ${energy.length}/${attackCost}`;
  const columns = [
    `${spot} ${painted(top, paint)} ${TYPES[suit].name.padEnd(8)}`,
    level > 0 ? `level ${level}` : 'basic  ',
    `${healthBar(creature, paint)} ${`${hpLeftOf(creature)}/${hp} HP`.padEnd(10)}`,
    `hits ${powerOf(creature)}`.padEnd(8),
    energy.length >= attackCost ? paint.green(fuel) : fuel,
  ];
  const notes = [
    ...creature.status,
    ...(traits?.cannotAttack ? ['cannot attack'] : []),
    ...(traits?.cannotRetreat ? ['cannot retreat'] : []),
    ...(defenders.length > 0 ? [count(defenders.length, 'Defender')] : []),
  ];
  const line = `  ${columns.join('  ')}`;
  return notes.length > 0 ? [line, `${' '.repeat(13)}${paint.yellow(notes.join(', '))}`] : [line];
}

function healthBar(creature: CreatureView, paint: Colors): string {
  const share = hpLeftOf(creature) / creature.hp;
  const full = Math.ceil(share * BAR_WIDTH);
  const colour = share > 1 / 3 ? paint.green : paint.red;
  return colour('█'.repeat(full)) + paint.dim('░'.repeat(BAR_WIDTH - full));
}

function drawMiddle(view: ColosseumView, paint: Colors): string[] {
  const turn = view.turnNumber === 0 ? 'Set-up' : `Turn ${view.turnNumber}`;
  const piles = `deck ${view.deckSize}, discard pile ${view.discard.length}`;
  const discarded = view.discard.toSorted((one, other) => cardOf(one) - cardOf(other));
  return [
    `  ${turn}: ${piles}`,
    ...rowsOf(discarded, CODES_A_ROW).map((row) => paint.dim(`    ${row.join(' ')}`)),
    ...drawCards(view, view.turn, 'Played this turn', view.table, paint),
  ];
}

function drawCards(
  view: ColosseumView,
  seat: Seat,
  title: string,
  codes: readonly CardCode[],
  paint: Colors,
): string[] {
  if (codes.length === 0) return [];
  const cards = codes.map(
    (code) => `${painted(code, paint)} ${useOf(view, seat, code).padEnd(CARD_WIDTH - 1)}`,
  );
  const rows = rowsOf(cards, CARDS_A_ROW).map((row) => `   ${row.join('')}`.trimEnd());
  return [`  ${title}:`, ...rows];
}

function useOf(view: ColosseumView, seat: Seat, code: CardCode): string {
  const card = cardOf(code);
  if (isNumberCard(card))
    return shortened(trainerUnder(view.rules, seat, card).name, CARD_WIDTH - 2);
  if (!isBasic(card)) return 'Joker';
  const { hp, power } = figuresOfBasic(view, seat, code);
  return `${hp} HP, hits ${power}`;
}

function rowsOf<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, row) =>
    items.slice(row * length, (row + 1) * length),
  );
}
