import { useState } from 'react';
import type { Stat } from '../../../collection/toy.ts';
import type { ChallengeTypes } from '../rules/index.ts';
import { partsOf, type MoveParts } from '../rules/notation.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import { useEscape } from '../../../web/tables/use-escape.ts';

/** What the player has touched so far. */
export interface Selection {
  readonly card?: string;
  /** For a challenge that still needs its rival. */
  readonly stat?: Stat;
  /** The card is an item, about to be spent. */
  readonly switching?: boolean;
}

export interface Choosing {
  readonly selection: Selection;
  readonly all: readonly MoveParts[];
  readonly hinted: MoveParts | null;
  readonly choose: (selection: Selection) => void;
}

export function useChoosing({ legalMoves, hinted }: TableProps<ChallengeTypes>): Choosing {
  // A selection lasts only for as long as the question that it answers.
  const [made, setMade] = useState({ legalMoves, selection: {} as Selection });
  const all = legalMoves.map(partsOf);
  const selection = made.legalMoves === legalMoves ? made.selection : {};

  const choose = (next: Selection): void => setMade({ legalMoves, selection: next });
  const { card, stat, switching } = selection;
  useEscape(() => choose(stat || switching ? { card } : {}), card !== undefined);

  return {
    selection,
    all,
    hinted: hinted === null ? null : partsOf(hinted),
    choose,
  };
}
