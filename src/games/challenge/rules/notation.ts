import type { Stat } from '../../../collection/toy.ts';
import type { Seat } from '../../../engine/game.ts';

/** A move taken apart, with cards by id. */
export type MoveParts = Readonly<
  | { verb: 'pick'; card: string }
  | { verb: 'challenge'; target: Seat; stat: Stat; card: string }
  | { verb: 'switch'; card: string; stat: Stat }
  | { verb: 'respond'; card: string; allIn: boolean; elemental: boolean }
>;

/** The parts of a legal move's text. */
export function partsOf(text: string): MoveParts {
  const [verb, first = '', ...rest] = text.split(' ');
  const [stat, card] = rest as [Stat, string];
  if (verb === 'pick') return { verb, card: first };
  if (verb === 'challenge') return { verb, target: Number(first), stat, card };
  if (verb === 'switch') return { verb, card: first, stat };
  const [allIn, elemental] = [rest.includes('all-in'), rest.includes('elemental')];
  return { verb: 'respond', card: first, allIn, elemental };
}

/** A move's text, spelt as the list of legal moves spells it. */
export function textOf(parts: MoveParts): string {
  if (parts.verb === 'pick') return `pick ${parts.card}`;
  if (parts.verb === 'challenge') return `challenge ${parts.target} ${parts.stat} ${parts.card}`;
  if (parts.verb === 'switch') return `switch ${parts.card} ${parts.stat}`;
  return `respond ${parts.card}${parts.allIn ? ' all-in' : ''}${parts.elemental ? ' elemental' : ''}`;
}
