import type { Colors } from 'picocolors/types.js';
import { rankText } from '../../collection/ranks.ts';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { count, printable } from '../../engine/words.ts';
import type { TriadCard } from './rules/cards.ts';
import type { TriadTypes } from './rules/index.ts';
import { boostText, stakesOf } from './rules/stakes.ts';
import type { TriadView } from './rules/view.ts';
import { centred, shortened } from '../../terminal/layout.ts';
import type { TerminalTable } from '../../terminal/table.ts';

const COLUMNS = 80;
const LONGEST_NAME = 30;
const CELL_WIDTH = 19;
const CARD_WIDTH = 13;
/** Owners differ by mark as well as by colour. */
const MARKS = ['●', '○'];

export default {
  draw(view, names, paint) {
    const near = view.seat ?? 0;
    const middle = view.turnNumber === 0 ? drawPool(view) : drawBoard(view, paint);
    return [
      ...drawSeat(view, 1 - near, names, paint),
      '',
      ...middle,
      '',
      ...drawSeat(view, near, names, paint),
    ];
  },
  stakes: stakesOf,
} satisfies TerminalTable<TriadTypes>;

function colourOf(seat: Seat, paint: Colors): (text: string) => string {
  return seat === 0 ? paint.cyan : paint.magenta;
}

function drawSeat(view: TriadView, seat: Seat, names: Names, paint: Colors): string[] {
  const { hand, hidden, score } = must(view.seats[seat]);
  const colour = colourOf(seat, paint);
  const label = paint.bold(colour(`${MARKS[seat]} ${clipped(names.label(seat), LONGEST_NAME)}`));
  const heading = `${label}  ${count(score, 'card')}${view.toMove === seat ? ', to move' : ''}`;

  const faces = hand.map((id) => drawFace(id, must(view.cards[id]), CARD_WIDTH - 1));
  const backs = Array.from({ length: hidden }, () => ['', '?', '', 'face down', '']);
  const cards = [...faces, ...backs];
  const rows = [0, 1, 2, 3, 4].map((row) =>
    cards.map((card) => centred(must(card[row]), CARD_WIDTH)).join(''),
  );
  return [heading, ...rows.filter((row) => row.trim() !== '').map((row) => colour(row.trimEnd()))];
}

/** Five lines. A card goes by its id, since that is what a move needs. */
function drawFace(id: string, card: TriadCard, width: number): string[] {
  return [
    rankText(card.top),
    `${rankText(card.left)} ${card.stars ? '★' : ' '} ${rankText(card.right)}`,
    rankText(card.bottom),
    clipped(id, width),
    clipped(card.element ?? '', width),
  ];
}

function drawBoard(view: TriadView, paint: Colors): string[] {
  const margin = ' '.repeat(2);
  const bar = paint.dim('│');
  const rule = (left: string, joint: string, right: string): string =>
    margin + paint.dim(left + Array(3).fill('─'.repeat(CELL_WIDTH)).join(joint) + right);

  const rows = [0, 3, 6].flatMap((first) => {
    const cells = [first, first + 1, first + 2].map((cell) => drawCell(view, cell, paint));
    const lines = must(cells[0]).map(
      (_, line) => margin + bar + cells.map((cell) => cell[line]).join(bar) + bar,
    );
    return [first === 0 ? rule('┌', '┬', '┐') : rule('├', '┼', '┤'), ...lines];
  });
  return [...rows, rule('└', '┴', '┘')];
}

/** Four lines. */
function drawCell(view: TriadView, cell: number, paint: Colors): string[] {
  const placed = view.board[cell];
  if (!placed) {
    const element = clipped(view.elements[cell] ?? '', CELL_WIDTH);
    const line = (text: string): string => centred(text, CELL_WIDTH);
    return [line(''), paint.dim(line(`(${cell + 1})`)), paint.yellow(line(element)), line('')];
  }

  const boost = placed.boost === 0 ? '' : ` ${boostText(placed.boost)}`;
  const width = CELL_WIDTH - 2 - boost.length;
  const [top, sides, bottom, id] = drawFace(placed.card, must(view.cards[placed.card]), width);
  return [top, sides, bottom, `${MARKS[placed.owner]} ${id}${boost}`].map((line) =>
    colourOf(placed.owner, paint)(centred(must(line), CELL_WIDTH)),
  );
}

function drawPool(view: TriadView): string[] {
  const { pool, hand } = must(view.seats[view.seat ?? view.toMove ?? 0]);
  const width = COLUMNS / 2;
  const entries = pool
    .filter((id) => !hand.includes(id))
    .map((id) => {
      const { top, right, bottom, left, element, stars } = must(view.cards[id]);
      const ranks = [top, right, bottom, left].map(rankText).join(' ');
      return `  ${ranks}${stars ? '★' : ' '} ${clipped(id, 19).padEnd(19)} ${clipped(element ?? '', 8)}`.padEnd(
        width,
      );
    });
  const lines = Array.from({ length: Math.ceil(entries.length / 2) }, (_, line) =>
    entries
      .slice(line * 2, line * 2 + 2)
      .join('')
      .trimEnd(),
  );
  return ['The pool (top, right, bottom, left):', ...lines];
}

function clipped(text: string, width: number): string {
  return shortened(printable(text), width);
}
