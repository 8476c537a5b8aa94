import { listed, quote } from '../../engine/words.ts';
import { isKitGame } from '../../kit/definition.ts';
import { MOVED_BY_HAND } from '../../kit/knowledge.ts';
import type { Check } from '../check.ts';
import { fail } from '../fault.ts';
import type { Sample } from '../sample.ts';
import { checkValues } from './play.ts';

export const pieces: Check = {
  claim: 'No card or figure is lost or doubled.',
  inspect(sample) {
    const { game, referee } = sample;
    const declared = declaredCards(sample);
    let expected = declared;
    for (const moment of sample.moments()) {
      checkValues(sample, moment);
      const present = game.pieces(moment.state);
      if (!expected && referee.view(null, moment.seq).turnNumber > 0) expected = present;
      if (!expected) continue;

      const changes = [
        ...beyond(expected, present).map((id) => `${quote(id)} was lost`),
        ...beyond(present, expected).map((id) => `${quote(id)} was doubled`),
      ];
      if (changes.length === 0) continue;
      const help = declared ? ` ${MOVED_BY_HAND}` : '';
      fail('pieces', `The card ${listed(changes.slice(0, 3))}.${help}`);
    }
  },
};

/** Null for a game whose players bring the pieces, or choose them during its set-up. */
function declaredCards({ game, seats }: Sample): string[] | null {
  if (!isKitGame(game) || !game.kit.cards) return null;
  const { zones, each } = game.kit;
  const all = [zones, ...seats.map(() => each)].flatMap((group) => Object.values(group));
  return all.flatMap(({ cards = [] }) => cards.map(({ id }) => id));
}

/** What is left of one list once each member of the other has been taken from it. */
function beyond(list: readonly string[], other: readonly string[]): string[] {
  const spare = new Map<string, number>();
  for (const id of other) spare.set(id, (spare.get(id) ?? 0) + 1);
  return list.filter((id) => {
    const left = spare.get(id) ?? 0;
    spare.set(id, left - 1);
    return left <= 0;
  });
}
