import type { CardCode } from '../../../engine/playing-cards.ts';
import { agrees, useChoosing, type Choosing } from '../../../web/tables/choosing.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import type { ColosseumTypes } from '../rules/index.ts';
import { partsOf, type Verb } from '../rules/moves.ts';

/** A creature's top card, or one of `active`, `bench`, `table` and `discard`. */
export type Place = string;

export interface Choice {
  readonly verb: Verb;
  readonly card: CardCode | null;
  readonly target: CardCode | null;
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

export interface CardChoosing extends Choosing<Choice, Selection> {
  /** The legal moves that agree with the selection. */
  readonly open: readonly Choice[];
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

export function choiceOf(move: string): Choice {
  const parts = { card: null, target: null, ...partsOf(move) };
  return { ...parts, move, place: parts.target ?? OWN_PLACES[parts.verb] ?? null };
}

/** With no card selected, only a move that needs none will do. */
export function leadsTo(selection: Selection, choice: Choice | null): boolean {
  return agrees(choice, { ...selection, card: selection.card ?? null });
}

/** Narrows the legal moves down by what is touched: a card, then one of its uses or a place. */
export function useCardChoosing(props: TableProps<ColosseumTypes>): CardChoosing {
  const choosing = useChoosing<Choice, Selection>(props, choiceOf);
  const openTo = (selection: Selection): Choice[] =>
    choosing.all.filter((choice) => leadsTo(selection, choice));

  return {
    ...choosing,
    open: openTo(choosing.selection),
    choose(next, sure = false) {
      const [only, ...others] = openTo(next);
      if (sure && only && others.length === 0) props.onMove(only.move);
      else choosing.select(next);
    },
  };
}
