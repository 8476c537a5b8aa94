import { STATS } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { count, listed } from '../../../engine/words.ts';
import { starsNote } from '../../../kit/toy-stars.ts';
import { cardOf, outlookText, type Outlook } from '../rules/stakes.ts';
import type { ChallengeView } from '../rules/view.ts';
import { holdingOf } from './knowledge.ts';
import type { ChallengeTableState } from './table-context.ts';

export function describeCard(view: ChallengeView, id: string): string {
  const card = cardOf(view, id);
  if (card.kind === 'item') return `${card.name}, item: ${card.attack} in every stat.`;
  const element = card.element === null ? '' : `, ${card.element}`;
  const stats = STATS.map((stat) => `${stat} ${card[stat]}`).join(', ');
  return `${card.name}${element}: ${stats}.${starsNote(card)}${card.madeUp ? ' Made-up figures.' : ''}`;
}

/** A card of a seat's deck, with what is special about it now. Of two copies, one may be unseen. */
export function describeHeld(
  view: ChallengeView,
  seat: Seat,
  id: string,
  isSeen?: boolean,
): string {
  const { shown, spent } = must(view.seats[seat]);
  const canSwitch = cardOf(view, id).kind === 'item' && view.rules.itemSwitch;
  const notes = [
    spent.includes(id) && 'Its switch is spent, so it always lies face up.',
    canSwitch && !spent.includes(id) && 'Once a game, it can change the stat of a challenge.',
    (isSeen ?? shown.includes(id)) && 'Everybody has seen it.',
  ];
  return [describeCard(view, id), ...notes.filter((note) => note !== false)].join(' ');
}

export function describeSeat(table: ChallengeTableState, seat: Seat): string {
  const { view, names } = table;
  const { deckCount, resting, out } = must(view.seats[seat]);
  const named = (ids: readonly string[]): string =>
    listed(ids.map((id) => cardOf(view, id).name)) || 'none';
  const holds = out ? 'out' : count(deckCount, 'card');
  const known = seat === view.seat ? '' : ` Shown: ${named(holdingOf(table, seat).known)}.`;
  return `${names.label(seat)}: ${holds}.${known} Resting: ${named(resting)}.`;
}

/** "beats 4 of 7", or just "wins" when there is no doubt. */
export function shortOutlook(outlook: Outlook): string {
  return outlookText(outlook).replace(/ possible cards.*/, '');
}

export function pickingAdvice({ rules, seats, seat, cards }: ChallengeView): string {
  const hasItem = must(seats[seat ?? 0]).pool.some((id) => cards[id]?.kind === 'item');
  const advice = 'Tap cards to swap them. Have a big number in every stat.';
  return hasItem && rules.itemSwitch ? `${advice} An item can change the stat once.` : advice;
}

/** The rival chooses the answer, and may add to it, so no challenge simply "wins". */
export function challengeOutlook({ beats, ties, losesTo }: Outlook): string {
  return `beats ${beats.length} of ${beats.length + ties.length + losesTo.length}`;
}
