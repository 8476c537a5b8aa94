import { must } from '../../../engine/errors.ts';
import { capitalised, count } from '../../../engine/words.ts';
import type { Sketch } from '../../../web/tables/table.ts';
import { POWER_NAMES } from '../rules/hero.ts';
import { partsOf } from '../rules/moves.ts';
import { defencesOf, laysOf } from '../rules/stakes.ts';
import type { SkyAceView } from '../rules/view.ts';

export function sketch(view: SkyAceView, move: string): Sketch {
  const parts = partsOf(move);
  const hero = `hero ${view.toMove}`;
  const deed = capitalised(parts.verb);

  switch (parts.verb) {
    case 'setup':
      return { uses: [], to: parts.square };
    case 'move':
      return { uses: [parts.card], to: parts.square };
    case 'knockback': {
      const { square } = must(laysOf(view).find((lay) => lay.move === move));
      return { uses: [parts.card], to: square, deed: 'Push' };
    }
    case 'attack':
      return { uses: parts.cards, to: `hero ${parts.target}`, deed: withCards(deed, parts.cards) };
    case 'block': {
      const { defence } = must(defencesOf(view).find(({ suit }) => suit === parts.suit));
      const uses = parts.cards.length > 0 ? parts.cards : [hero];
      return { uses, deed: withCards(parts.suit ? POWER_NAMES[defence] : deed, parts.cards) };
    }
    case 'hold':
      return { uses: [hero], deed };
    case 'pass':
    case 'discard':
      return { uses: [parts.card ?? hero], deed };
  }
}

function withCards(deed: string, { length }: readonly string[]): string {
  return `${deed} with ${length === 0 ? 'no cards' : count(length, 'card')}`;
}
