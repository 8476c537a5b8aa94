// A face-down pile is kept sorted, so that its order can give nothing away. Whoever treats it as
// a shuffled deck gets the same cards in every game, with no error to say so.

import { must } from '../../engine/errors.ts';
import { quote } from '../../engine/words.ts';
import { isKitGame, type KitGame } from '../../kit/definition.ts';
import type { KitEvent } from '../../kit/events.ts';
import type { Holder } from '../../kit/layout.ts';
import { GameState } from '../../kit/state.ts';
import type { Check } from '../check.ts';
import { differenceOf } from '../data.ts';
import { fail } from '../fault.ts';
import type { Sample } from '../sample.ts';

/** Fewer moves could take their cards from one end of a pile by chance. */
const CONVINCING = 4;

export const draws: Check = {
  claim: 'Face-down cards are drawn at random.',
  inspect(sample) {
    const { game } = sample;
    if (!isKitGame(game) || !game.kit.cards) return;
    for (const { state } of sample.moments()) checkOrder(state as GameState);
    for (const [name, { kind, seenBy }] of Object.entries(game.kit.zones)) {
      if (kind === 'pile' && seenBy === 'nobody') checkDealing(sample, name);
    }
  },
};

function checkOrder(state: GameState): void {
  const sites = GameState.layoutOf(state).piles;
  GameState.pilesOf(state).forEach((pile, place) => {
    const sorted = state.catalogue.sort([...pile]);
    if (!sites[place]?.isSorted || sorted.every((card, at) => card === pile[at])) return;
    fail(
      'pieces',
      `${sites[place].path} was put in another order. A hand or a face-down pile is kept ` +
        'sorted: take a card at random with game.draw, and sort or reverse only a copy.',
    );
  });
}

function checkDealing({ game, referee, inspection }: Sample, name: string): void {
  const { cards, zones } = (game as KitGame).kit;
  const declared = (zones[name]?.cards ?? []).map(({ id }) => must(cards).withId(id));
  let before = must(cards).idsOf(must(cards).sort(declared));
  const ends: ('first' | 'last' | 'elsewhere')[] = [];
  let isDrawnFrom = false;

  for (let seq = 0; seq <= referee.seq; seq++) {
    const { state, story } = referee.moment(seq);
    const after = (game.toPosition(state) as Holder)[name] as string[];
    const leavings = (story.inFull() as KitEvent[]).flatMap((event) =>
      'from' in event && event.from === name && event.type !== 'shown' ? event.type : [],
    );
    if (leavings.includes('drawn')) isDrawnFrom = true;
    else if (leavings.length > 0 && new Set(after).size > 1 && after.length < before.length) {
      if (!differenceOf(after, before.slice(0, after.length))) ends.push('last');
      else ends.push(differenceOf(after, before.slice(-after.length)) ? 'elsewhere' : 'first');
    }
    before = after;
  }

  if (new Set(ends).size !== 1 || ends[0] === 'elsewhere') return;
  if (isDrawnFrom && ends.length < CONVINCING) return;
  inspection.doubt(
    'pieces',
    `dealing ${name}`,
    `${quote(name)} is dealt from one end. A face-down pile is never shuffled, so that gives ` +
      'the same cards in every game. For a card at random, use game.draw.',
  );
}
