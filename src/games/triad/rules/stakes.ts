import { rankText, type Ranks } from '../../../collection/ranks.ts';
import { SIDES } from '../../../collection/toy.ts';
import type { Chance } from '../../../engine/chance.ts';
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
  /** An invention's coin or die may add to them. */
  readonly isChancy?: boolean;
}

/** Tails where NO_LUCK gives heads, and a die's highest face for its lowest. */
const OTHER_LUCK: Chance = { pick: (bag) => bag.length - 1 };

/** What the seat on turn would do by placing a card of its hand on an empty cell, 1 to 9. */
export function previewOf(view: TriadView, card: string, cell: number): Preview {
  const events = eventsOf(view, card, cell, NO_LUCK);
  const captures = events.filter((event) => event.type === 'captured');
  const { boost } = must(events.find((event) => event.type === 'placed'));
  if (!view.invented) return { boost, captures };

  const others = eventsOf(view, card, cell, OTHER_LUCK).filter(
    (event) => event.type === 'captured',
  );
  const sure = captures.filter((capture) => others.some((other) => other.cell === capture.cell));
  const isChancy = sure.length < Math.max(captures.length, others.length);
  return { boost, captures: sure, isChancy };
}

function eventsOf(view: TriadView, card: string, cell: number, chance: Chance): TriadEvent[] {
  const state = triad.deal(view, createRandom(0, 'preview'));
  state.story = new Story<TriadEvent>();
  state.chance = chance;
  place(state, state.catalogue.withId(card), cell - 1);
  return state.story.seenBy(null);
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

  const { boost, captures, isChancy } = previewOf(view, parts.card, parts.cell);
  const taken = captures.map((capture) => `${capture.card.name} (${describeCapture(capture)})`);
  const words = [
    ...(boost === 0 ? [] : [`ranks ${boostText(boost)}`]),
    ...(taken.length === 0 ? [] : [`takes ${listed(taken)}`]),
    ...(isChancy ? ['may take more with luck'] : []),
  ];
  return words.join(', ') || null;
}
