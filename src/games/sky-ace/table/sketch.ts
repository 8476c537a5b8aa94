import { must } from '../../../engine/errors.ts';
import { capitalised, count } from '../../../engine/words.ts';
import type { Sketch } from '../../../web/tables/table.ts';
import { partsOf } from '../rules/moves.ts';
import { laysOf } from '../rules/stakes.ts';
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
    case 'block': {
      const to = parts.verb === 'attack' ? `hero ${parts.target}` : hero;
      const cards = parts.cards.length === 0 ? 'no cards' : count(parts.cards.length, 'card');
      return { uses: parts.cards, to, deed: `${deed} with ${cards}` };
    }
    case 'hold':
      return { uses: [hero], deed };
    case 'pass':
    case 'discard':
      return { uses: [parts.card ?? hero], deed };
  }
}
