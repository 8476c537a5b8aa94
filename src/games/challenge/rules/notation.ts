import type { Stat } from '../../../collection/toy.ts';
import { flag, notationOf, NUMBER, word, type PartsOf } from '../../../kit/move-parts.ts';

const GRAMMAR = {
  pick: { card: word() },
  challenge: { target: NUMBER, stat: word<Stat>(), card: word() },
  switch: { card: word(), stat: word<Stat>() },
  respond: { card: word(), allIn: flag('all-in'), elemental: flag('elemental') },
};

export type MoveParts = PartsOf<typeof GRAMMAR>;
export const { partsOf, textOf } = notationOf(GRAMMAR);
