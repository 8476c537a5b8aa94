import type { Colors } from 'picocolors/types.js';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { cardOf, isJoker, type CardCode } from '../../engine/playing-cards.ts';
import { count, printable } from '../../engine/words.ts';
import { shortened, starsTag } from '../../terminal/layout.ts';
import type { TerminalTable } from '../../terminal/table.ts';
import { colourOf } from './rules/board.ts';
import { FREQUENCIES, MOST_LIFE, POWER_NAMES, type Frequency } from './rules/hero.ts';
import type { SkyAceTypes } from './rules/index.ts';
import { pointOf } from './rules/squares.ts';
import { colourOfSquare, frequencyOfCard, stakesOf } from './rules/stakes.ts';
import { fullLifeOf, type SeatView, type SkyAceView } from './rules/view.ts';

const CELL_WIDTH = 8;
const MARGIN = 6;
const MOST_SQUARES = 9;
const LONGEST_NAME = 16;
const POWER_WIDTH = 15;

const MATCHES: Readonly<Record<Frequency, string>> = {
  every: 'even',
  occasionally: 'odd',
  rarely: 'royals',
  never: 'Aces, Jokers',
};
const SUIT_LETTERS = { cunning: 'C', dodge: 'D', hardiness: 'H', shield: 'S' };
const DIRECTIONS = { hand: '|', stealth: '-', distance: '\\', charge: '/' };

export default {
  draw: (view, names, paint) => [
    ...drawBoard(view, paint),
    '',
    paint.dim(drawRow(FREQUENCIES.map((frequency) => MATCHES[frequency]))),
    ...view.seats.flatMap((_, seat) => drawSeat(view, seat, names, paint)),
    ...drawAttack(view, names, paint),
    ...drawHand(view, paint),
  ],
  stakes: stakesOf,
} satisfies TerminalTable<SkyAceTypes>;

/** Heroes differ by number as well as by colour. It is the number that moves use. */
function pawnOf(seat: Seat, paint: Colors): string {
  const colours = [paint.cyan, paint.yellow, paint.green, paint.magenta, paint.blue, paint.red];
  return paint.bold(must(colours[seat])(`[${seat}]`));
}

function paintCard(code: CardCode, paint: Colors): string {
  const card = cardOf(code);
  if (isJoker(card)) return paint.magenta(code);
  return colourOf(card) === 'red' ? paint.red(code) : code;
}

/** One axis of the window: every hero and a square beyond, or as much as fits round `focus`. */
function span(heroes: readonly number[], focus: number): number[] {
  const low = Math.min(...heroes) - 1;
  const high = Math.max(...heroes) + 1;
  const length = Math.min(high - low + 1, MOST_SQUARES);
  const first = Math.max(low, Math.min(focus - (length >> 1), high - length + 1));
  return Array.from({ length }, (_, index) => first + index);
}

function drawBoard(view: SkyAceView, paint: Colors): string[] {
  const standing = view.seats.flatMap(({ at }) => at ?? []);
  // An invention may fell a hero in its own turn, or the last two at once.
  const focus = pointOf(must(view.seats[view.turn]).at ?? standing[0] ?? '0,0');
  const points = [focus, ...standing.map(pointOf)];
  const [columns = [], rows = []] = (['x', 'y'] as const).map((axis) =>
    span(
      points.map((point) => point[axis]),
      focus[axis],
    ),
  );

  const head = 'y \\ x '.padEnd(MARGIN) + columns.map((x) => `${x}`.padEnd(CELL_WIDTH)).join('');
  const lines = rows.map((y) => {
    const cells = columns.map((x) => drawSquare(view, `${x},${y}`, paint));
    return paint.dim(`${y} `.padStart(MARGIN)) + cells.join('').trimEnd();
  });
  return [paint.dim(head.trimEnd()), ...lines];
}

function drawSquare(view: SkyAceView, square: string, paint: Colors): string {
  const laid = view.board.find((card) => card.square === square);
  if (!laid) {
    const empty = colourOfSquare(view, square) === 'red' ? paint.red('r') : 'b';
    return paint.dim(empty) + ' '.repeat(CELL_WIDTH - 1);
  }
  const seat = view.seats.findIndex(({ at }) => at === square);
  const pawn = seat < 0 ? '   ' : pawnOf(seat, paint);
  return paintCard(laid.card, paint) + pawn + ' '.repeat(CELL_WIDTH - 3 - laid.card.length);
}

function drawRow(cells: readonly string[]): string {
  return `    ${cells.map((cell) => cell.padEnd(POWER_WIDTH + 1)).join('')}`.trimEnd();
}

function drawSeat(view: SkyAceView, seat: Seat, names: Names, paint: Colors): string[] {
  const shown = must(view.seats[seat]);
  const { hero, team, life, stars } = shown;
  const title = [
    paint.bold(shortened(names.label(seat), LONGEST_NAME) + starsTag(stars)),
    ...(hero.name ? [`as ${shortened(printable(hero.name), LONGEST_NAME)}`] : []),
    ...(team === null ? [] : [`(team ${team})`]),
  ].join(' ');
  if (life === 0) return [`${pawnOf(seat, paint)} ${title}  ${paint.dim('fallen')}`];

  const attacks = hero.attacks.map((attack) => `${DIRECTIONS[attack]} ${POWER_NAMES[attack]}`);
  const defences = hero.defences.map((power) => `${SUIT_LETTERS[power]} ${POWER_NAMES[power]}`);
  return [
    `${pawnOf(seat, paint)} ${title}  ${drawLife(shown, paint)}  ${whereabouts(shown)}`,
    drawRow(attacks),
    ...(view.rules.defence === 'suits' ? [drawRow(defences)] : []),
  ];
}

function drawLife(shown: SeatView, paint: Colors): string {
  const [life, full] = [shown.life, fullLifeOf(shown)];
  if (full > MOST_LIFE) return `${paint.red('♥')} ${life} of ${full}`;
  return `${paint.red('♥'.repeat(life))}${paint.dim('·'.repeat(full - life))} ${life}`;
}

function whereabouts({ at, card, handCount }: SeatView): string {
  return at === null ? `waiting on ${must(card)}` : count(handCount, 'card');
}

function drawAttack(view: SkyAceView, names: Names, paint: Colors): string[] {
  if (view.phase !== 'block') return [];
  const { target, hits } = must(view.attack);
  const victim = shortened(names.who(target), LONGEST_NAME);
  return ['', paint.yellow(`${count(hits, 'hit')} on the way to ${victim}`)];
}

function drawHand(view: SkyAceView, paint: Colors): string[] {
  const own = view.seat === null ? undefined : view.seats[view.seat];
  if (!own?.hand || own.life === 0) return [];
  const { hand } = own;
  const groups = FREQUENCIES.map((frequency) =>
    hand.filter((card) => frequencyOfCard(card) === frequency),
  )
    .filter((cards) => cards.length > 0)
    .map((cards) => cards.map((card) => paintCard(card, paint)).join(' '));
  const piles = paint.dim(`deck ${own.deckCount}, discards ${own.discard.length}`);
  return ['', `Your hand: ${groups.join(' · ') || 'empty'}   ${piles}`];
}
