// No event tells of a counter, a note or a piece that the rules change directly. To learn when each
// changed, the move is played again on a guess, with the luck that it really had.
import type { Chance, Outcome } from '../../../../engine/chance.ts';
import { isInventionEvent } from '../../../../engine/invention.ts';
import { readMove } from '../../../../engine/moves.ts';
import { createRandom } from '../../../../engine/random.ts';
import { Story } from '../../../../engine/story.ts';
import type { KitEvent } from '../../../../kit/events.ts';
import type { KitView } from '../../../../kit/view.ts';
import { guessFrom, type TableGame } from '../game.ts';

/** What is known of a move's luck, in order. */
export interface Luck {
  readonly dice?: readonly Outcome[];
  readonly cards?: readonly Outcome[];
}

/** Gives those outcomes where it can, and any others where it cannot. */
export function luckyChance({ dice = [], cards = [] }: Luck = {}): Chance {
  const random = createRandom(0, 'rehearsal');
  const [faces, ids] = [[...dice], [...cards]];
  return {
    pick(bag, name, _seenBy, thrown) {
      const waiting = thrown ? faces : ids;
      const index = bag.findIndex((member) => name(member) === waiting[0]);
      if (index < 0) return random.below(bag.length);
      waiting.shift();
      return index;
    },
  };
}

class WatchedStory extends Story<KitEvent> {
  readonly #onEvent: () => void;

  constructor(onEvent: () => void) {
    super();
    this.#onEvent = onEvent;
  }

  override tell(event: KitEvent): void {
    if (isInventionEvent(event)) return;
    super.tell(event);
    this.#onEvent();
  }

  override confide(...telling: Parameters<Story<KitEvent>['confide']>): void {
    super.confide(...telling);
    this.#onEvent();
  }
}

export interface Rehearsal {
  readonly events: readonly KitEvent[];
  /** The view as each event was told, and last of all the view at the end. */
  readonly views: readonly KitView[];
}

/** Null if the move cannot be played on a guess, as when it is secret or names a hidden card. */
export function rehearse(
  game: TableGame,
  view: KitView,
  move: string,
  luck: Luck,
): Rehearsal | null {
  const views: KitView[] = [];
  try {
    const guess = guessFrom(game, view);
    const look = (): void => void views.push(game.view(guess, view.seat));
    const story = new WatchedStory(look);
    game.apply(guess, readMove(game, guess, move), luckyChance(luck), story);
    look();
    return { events: story.seenBy(view.seat), views };
  } catch {
    return null;
  }
}
