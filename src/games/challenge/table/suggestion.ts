import { favourites } from '../bots/picking.ts';
import { must } from '../../../engine/errors.ts';
import { createRandom } from '../../../engine/random.ts';
import { challenge } from '../rules/index.ts';
import { cardOf } from '../rules/stakes.ts';
import type { ChallengeView } from '../rules/view.ts';

/** Left to itself, the bot fills a deck from a large pool with items, which big numbers beat. */
const ITEM_SHARE = 1 / 3;

/** Tops the viewer's deck up as the normal bot would, but with few items. */
export function completeDeck(
  view: ChallengeView,
  kept: readonly string[],
  spare: readonly string[],
): string[] {
  const { deckSize } = must(view.seats[must(view.seat)]);
  const wanted = deckSize - kept.length;
  const isItem = (id: string): boolean => cardOf(view, id).kind === 'item';
  const characters = spare.filter((id) => !isItem(id));
  const roomForItems = Math.round(deckSize * ITEM_SHARE) - kept.filter(isItem).length;
  const items = spare
    .filter(isItem)
    .slice(0, Math.max(0, roomForItems, wanted - characters.length));

  const guess = challenge.deal(view, createRandom(0, 'suggestion'));
  const { catalogue } = guess;
  const offered = catalogue.withIds([...characters, ...items]);
  const added = favourites(guess, offered, wanted, catalogue.withIds(kept));
  return [...kept, ...catalogue.idsOf(added)];
}
