import { rankText, type Ranks } from '../../../collection/ranks.ts';
import { SIDES } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { createRandom } from '../../../engine/random.ts';
import { Story } from '../../../engine/story.ts';
import { listed } from '../../../engine/words.ts';
import { NO_LUCK } from '../../../inventions/scene.ts';
import { describeCapture, type Capture, type TriadEvent } from './events.ts';
import { triad } from './index.ts';
import { partsOf } from './moves.ts';
import { place } from './turn.ts';
import type { TriadView } from './view.ts';

export interface Preview {
  /** What the cell's element would add to every rank. */
  readonly boost: number;
  /** In the order that they would turn over. */
  readonly captures: readonly Capture[];
}

/** What the seat on turn would do by placing a card of its hand on an empty cell, 1 to 9. */
export function previewOf(view: TriadView, card: string, cell: number): Preview {
  const state = triad.deal(view, createRandom(0, 'preview'));
  state.story = new Story<TriadEvent>();
  state.chance = NO_LUCK;
  place(state, state.catalogue.withId(card), cell - 1);

  const events = state.story.seenBy(null);
  return {
    boost: must(events.find((event) => event.type === 'placed')).boost,
    captures: events.filter((event) => event.type === 'captured'),
  };
}

/** "top 1, right A, bottom 7, left 4". */
export function describeRanks(ranks: Ranks): string {
  return SIDES.map((side) => `${side} ${rankText(ranks[side])}`).join(', ');
}

/** "+1" or "-1". */
export function boostText(boost: number): string {
  return boost > 0 ? `+${boost}` : String(boost);
}

/** What a legal move would do, in a few words; null if it would only fill a cell. */
export function stakesOf(view: TriadView, move: string): string | null {
  const parts = partsOf(move);
  if (parts.verb === 'pick') return describeRanks(must(view.cards[parts.card]));

  const { boost, captures } = previewOf(view, parts.card, parts.cell);
  const taken = captures.map((capture) => `${capture.card.name} (${describeCapture(capture)})`);
  const words = [
    ...(boost === 0 ? [] : [`ranks ${boostText(boost)}`]),
    ...(taken.length === 0 ? [] : [`takes ${listed(taken)}`]),
  ];
  return words.join(', ') || null;
}
