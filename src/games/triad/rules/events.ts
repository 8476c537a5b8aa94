import { rankText } from '../../../collection/ranks.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { listed, printable } from '../../../engine/words.ts';
import type { NamedCard } from '../../../kit/toy-cards.ts';
import { describeStars, type StarsEvent } from '../../../kit/toy-stars.ts';
import type { CaptureRule } from './captures.ts';
import { HAND_SIZE } from './cards.ts';
import { whereIs } from './grid.ts';
import type { CellElements } from './zones.ts';

/** One card turning over. Cells run from 1 to 9. */
export interface Capture {
  readonly rule: CaptureRule;
  readonly card: NamedCard;
  readonly cell: number;
  /** The cell of the card that took it. */
  readonly from: number;
  /** The taker's rank and its own, as the rule read them: printed for Same and Plus. */
  readonly rank: number;
  readonly against: number;
}

/** A card that the viewer may not see is null. Cells run from 1 to 9. */
export type TriadEvent =
  | StarsEvent
  | { readonly type: 'dealt'; readonly seat: Seat; readonly cards: readonly NamedCard[] | null }
  | { readonly type: 'picked'; readonly seat: Seat; readonly card: NamedCard | null }
  | { readonly type: 'showed'; readonly seat: Seat; readonly cards: readonly NamedCard[] }
  | { readonly type: 'started'; readonly seat: Seat }
  | { readonly type: 'elements'; readonly elements: CellElements }
  | {
      readonly type: 'placed';
      readonly seat: Seat;
      readonly card: NamedCard;
      readonly cell: number;
      readonly boost: number;
    }
  | ({ readonly type: 'captured'; readonly seat: Seat } & Capture)
  | { readonly type: 'counted'; readonly scores: readonly number[] }
  | { readonly type: 'sudden-death'; readonly seat: Seat };

export const RULE_NAMES: Readonly<Record<CaptureRule, string>> = {
  plain: 'Capture',
  same: 'Same',
  plus: 'Plus',
  combo: 'Combo',
};

/** "7 against 4", "Plus, 3 + 6 = 9". */
export function describeCapture({ rule, rank, against }: Capture): string {
  if (rule === 'plus') return `Plus, ${rank} + ${against} = ${rank + against}`;
  const ranks = `${rankText(rank)} against ${rankText(against)}`;
  return rule === 'plain' ? ranks : `${RULE_NAMES[rule]}, ${ranks}`;
}

export function namesOf(cards: readonly NamedCard[]): string {
  return listed(cards.map((card) => card.name));
}

export function describe(event: TriadEvent, names: Names): string {
  switch (event.type) {
    case 'stars':
      return describeStars(event, names);
    case 'dealt': {
      const cards = event.cards ? namesOf(event.cards) : `${HAND_SIZE} cards`;
      return `${names.who(event.seat)} drew ${cards}.`;
    }
    case 'picked':
      return `${names.who(event.seat)} picked ${event.card?.name ?? 'a card'}.`;
    case 'showed':
      return `${names.who(event.seat)} showed ${namesOf(event.cards)}.`;
    case 'started':
      return `${names.who(event.seat)} won the toss to go first.`;
    case 'elements':
      return describeElements(event.elements);
    case 'placed': {
      const change = `${event.boost > 0 ? 'gained' : 'lost'} ${Math.abs(event.boost)}`;
      const boost = event.boost === 0 ? '' : `, where its ranks ${change}`;
      return `${names.who(event.seat)} placed ${event.card.name} ${whereIs(event.cell)}${boost}.`;
    }
    case 'captured':
      return `${names.who(event.seat)} took ${event.card.name} (${describeCapture(event)}).`;
    case 'counted': {
      const scores = event.scores.map((score, seat) => `${names.who(seat)} had ${score}`);
      return `The cards were counted: ${listed(scores)}.`;
    }
    case 'sudden-death':
      return `Sudden Death! The board was cleared, and ${names.who(event.seat)} went first.`;
  }
}

function describeElements(elements: CellElements): string {
  const cells = elements.flatMap((element, cell) =>
    element === null ? [] : `${printable(element)} ${whereIs(cell + 1)}`,
  );
  return cells.length === 0 ? 'No cell got an element.' : `The board got ${listed(cells)}.`;
}
