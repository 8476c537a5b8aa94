import type { Colors } from 'picocolors/types.js';
import { STATS } from '../../collection/toy.ts';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { sentence, type Names } from '../../engine/names.ts';
import { capitalised, count, printable } from '../../engine/words.ts';
import type { ChallengeTypes } from './rules/index.ts';
import { cardOf, possibleDeck, stakesText } from './rules/stakes.ts';
import type { ChallengeView } from './rules/view.ts';
import { columns, starsTag, wrapped } from '../../terminal/layout.ts';
import type { TerminalTable } from '../../terminal/table.ts';

const INDENT = '  ';
/** A rival's unseen cards are listed only while there are this few. */
const MOST_UNSEEN = 10;

/** A card, by the id that moves use, and what is known of it. */
type Row = readonly [id: string, note: string];

export default {
  draw(view, names, paint) {
    const rivals = [...view.seats.keys()].filter((seat) => seat !== view.seat);
    const seats = view.seat === null ? rivals : [...rivals, view.seat];
    return [
      paint.dim(heading(view)),
      ...seats.flatMap((seat) => ['', ...drawSeat(view, seat, names, paint)]),
      ...drawChallenge(view, names, paint),
    ];
  },
  stakes: stakesText,
} satisfies TerminalTable<ChallengeTypes>;

function heading({ turnNumber, ties, rules }: ChallengeView): string {
  if (turnNumber === 0) return 'Picking decks';
  const tied = ties > 0 ? `, ${count(ties, 'tie')} in a row (${rules.tieLimit} is a draw)` : '';
  return `Turn ${turnNumber}${tied}`;
}

function drawSeat(view: ChallengeView, seat: Seat, names: Names, paint: Colors): string[] {
  const { deckCount, deckSize, resting, out } = must(view.seats[seat]);
  const held =
    view.turnNumber === 0 ? `${deckCount} of ${deckSize} picked` : count(deckCount, 'card');
  // A challenge names its target by number, so the number is shown.
  const title = `${paint.bold(names.label(seat))} (seat ${seat}): ${out ? 'out' : held}`;
  const rows = seat === view.seat ? ownRows(view, seat) : rivalRows(view, seat);

  return [
    ...wrapped(title, view.toMove === seat ? '> ' : INDENT),
    ...drawCards(view, rows, paint),
    ...(resting.length > 0 ? wrapped(resting.join(', '), `${INDENT}Resting: `).map(paint.dim) : []),
  ];
}

function ownRows(view: ChallengeView, seat: Seat): Row[] {
  const { pool, deck, shown, spent } = must(view.seats[seat]);
  const held = must(deck);
  if (view.turnNumber === 0) return pool.map((id) => [id, held.includes(id) ? 'picked' : '']);

  return held.map((id) => {
    if (view.turn === seat && view.challenge?.card === id) return [id, 'laid'];
    if (spent.includes(id)) return [id, 'spent'];
    return [id, shown.includes(id) ? 'shown' : ''];
  });
}

/** With many seats, only the challenger's unseen cards are worth the room. */
function rivalRows(view: ChallengeView, seat: Seat): Row[] {
  const { shown, spent } = must(view.seats[seat]);
  const known = shown.map((id): Row => [id, spent.includes(id) ? 'spent' : 'shown']);
  const unseen = possibleDeck(view, seat).filter(({ id }) => !shown.includes(id));
  const matters = view.seats.length === 2 || view.challenge?.challenger === seat;
  if (!matters || unseen.length > MOST_UNSEEN) return known;
  return [...known, ...unseen.map(({ id }): Row => [id, 'maybe'])];
}

function drawCards(view: ChallengeView, rows: readonly Row[], paint: Colors): string[] {
  if (rows.length === 0) return [];
  const head = ['Card', 'Element', ...STATS.map(capitalised), ''].map(paint.dim);
  const body = rows.map(([id, note]) => {
    const card = cardOf(view, id);
    const figures = STATS.map((stat) => {
      const figure = String(card[stat]).padStart(stat.length);
      return stat === view.challenge?.stat ? paint.yellow(figure) : figure;
    });
    const element = card.kind === 'item' ? 'item' : printable(card.element ?? 'none');
    const label = note === 'maybe' ? id : paint.cyan(id);
    const marks = `${card.madeUp ? '*' : ''}${starsTag(card.stars)}`;
    return [label + marks, element, ...figures, note];
  });
  const lines = columns([head, ...body], INDENT);
  const hasMadeUp = rows.some(([id]) => cardOf(view, id).madeUp);
  return hasMadeUp ? [...lines, paint.dim(`${INDENT}* made-up figures`)] : lines;
}

function drawChallenge(view: ChallengeView, names: Names, paint: Colors): string[] {
  if (!view.challenge) return [];
  const { challenger, target, called, stat, card, faceUp } = view.challenge;
  const laid = `${card ?? 'a card'} face ${faceUp ? 'up' : 'down'}`;
  const switched = stat === called ? '' : `, switched from ${capitalised(called)}`;
  const text =
    `${names.who(challenger)} challenged ${names.who(target)} with ${laid}. ` +
    `The battle is in ${paint.yellow(paint.bold(capitalised(stat)))}${switched}.`;
  const answer =
    view.fight && ` The answer is ${view.fight.answer.card}${view.fight.allIn ? ', all-in' : ''}.`;
  return ['', ...wrapped(sentence(text) + (answer ?? ''))];
}
