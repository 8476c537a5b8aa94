import { createContext, use } from 'react';
import type { Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Choosing } from '../../../web/tables/choosing.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import type { ChallengeTypes } from '../rules/index.ts';
import type { MoveParts } from '../rules/notation.ts';
import type { ActedView } from './acting.ts';

interface Selection {
  readonly card?: string;
  /** For a challenge that still needs its rival. */
  readonly stat?: Stat;
  /** The card is an item, about to be spent. */
  readonly switching?: boolean;
}

/** Escape goes back to the card, and then puts it down. */
export function stepBack({ card, stat, switching }: Selection): Selection {
  return stat || switching ? { card } : {};
}

export interface ChallengeTableState extends TableProps<ChallengeTypes> {
  readonly view: ActedView;
  readonly choosing: Choosing<MoveParts, Selection>;
}

export const ChallengeContext = createContext<ChallengeTableState | null>(null);

export function useChallenge(): ChallengeTableState {
  return must(use(ChallengeContext));
}
