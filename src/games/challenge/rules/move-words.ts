import type { Move } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { capitalised, printable } from '../../../engine/words.ts';
import { catalogueOf } from './cards.ts';
import { decode } from './notation.ts';
import { cardOf } from './stakes.ts';
import type { ChallengeView } from './view.ts';

export function moveInWords(view: ChallengeView, move: Move, names: Names): string {
  const parts = decode(catalogueOf(view), move);
  const name = printable(cardOf(view, parts.card).name);
  switch (parts.verb) {
    case 'pick':
      return `Pick ${name}`;
    case 'challenge':
      return `Challenge ${names.who(parts.target)} in ${capitalised(parts.stat)} with ${name}`;
    case 'switch':
      return `Spend ${name} to switch to ${capitalised(parts.stat)}`;
    case 'respond': {
      const answer = parts.allIn ? `Go all-in with ${name}` : `Answer with ${name}`;
      return parts.elemental ? `${answer}, as an elemental attack` : answer;
    }
  }
}
