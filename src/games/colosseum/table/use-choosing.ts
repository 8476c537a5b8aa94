import { useState } from 'react';
import type { CardCode } from '../../../engine/playing-cards.ts';
import type { ColosseumTypes } from '../rules/index.ts';
import { partsOf, type MoveParts, type Verb } from '../rules/moves.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import { useEscape } from '../../../web/tables/use-escape.ts';

/** A creature's top card, or one of `active`, `bench`, `table` and `discard`. */
export type Place = string;

export interface Choice extends MoveParts {
  readonly move: string;
  /** Where its card goes, or the creature that it picks. */
  readonly place: Place | null;
}

/** What the player has touched so far. */
export interface Selection {
  readonly card?: CardCode;
  readonly verb?: Verb;
  readonly place?: Place;
}

export interface Choosing {
  readonly selection: Selection;
  readonly all: readonly Choice[];
  /** Those that agree with the selection. */
  readonly open: readonly Choice[];
  readonly hinted: Choice | null;
  /** Plays the move, if only one agrees and `sure`; or else selects. */
  readonly choose: (selection: Selection, sure?: boolean) => void;
}

const OWN_PLACES: Partial<Record<Verb, Place>> = {
  active: 'active',
  bench: 'bench',
  play: 'table',
  discard: 'discard',
  take: 'discard',
};

function choiceOf(move: string): Choice {
  const parts = partsOf(move);
  return { ...parts, move, place: parts.target ?? OWN_PLACES[parts.verb] ?? null };
}

export function agrees(choice: Choice, { card, verb, place }: Selection): boolean {
  return (
    choice.card === (card ?? null) &&
    choice.verb === (verb ?? choice.verb) &&
    choice.place === (place ?? choice.place)
  );
}

/** Narrows the legal moves down by what is touched: a card, then one of its uses or a place. */
export function useChoosing(props: TableProps<ColosseumTypes>): Choosing {
  const { legalMoves, hinted, onMove } = props;
  // A selection lasts only for as long as the question that it answers.
  const [made, setMade] = useState({ legalMoves, selection: {} as Selection });
  const selection = made.legalMoves === legalMoves ? made.selection : {};
  const all = legalMoves.map(choiceOf);
  useEscape(() => setMade({ legalMoves, selection: {} }), Object.keys(selection).length > 0);

  return {
    selection,
    all,
    open: all.filter((choice) => agrees(choice, selection)),
    hinted: hinted === null ? null : choiceOf(hinted),
    choose(next, sure = false) {
      const [only, ...others] = all.filter((choice) => agrees(choice, next));
      if (sure && only && others.length === 0) onMove(only.move);
      else setMade({ legalMoves, selection: next });
    },
  };
}
