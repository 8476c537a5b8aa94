import { capitalised } from '../../../engine/words.ts';
import type { Sketch } from '../../../web/tables/table.ts';
import { partsOf } from '../rules/notation.ts';
import { cardOf } from '../rules/stakes.ts';
import type { ChallengeView } from '../rules/view.ts';

export function sketch(view: ChallengeView, move: string): Sketch {
  const parts = partsOf(move);
  const uses = [`held ${parts.card}`];

  switch (parts.verb) {
    case 'pick':
      return { uses: [], deed: cardOf(view, parts.card).name };
    case 'challenge': {
      // With one rival, an arrow would say nothing.
      const to = view.seats.length > 2 ? `seat ${parts.target}` : undefined;
      return { uses, to, deed: capitalised(parts.stat) };
    }
    case 'switch':
      return { uses, deed: `Switch to ${capitalised(parts.stat)}` };
    case 'respond': {
      const ways = [parts.allIn && 'All-in', parts.elemental && 'Elemental'];
      return { uses, deed: ways.filter(Boolean).join(', ') || undefined };
    }
  }
}
