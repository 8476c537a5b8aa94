import { createContext, use } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { withFaceDown } from '../../../web/tables/face-down.ts';
import { marks, type Marks } from '../../../web/tables/marks.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import type { ColosseumTypes } from '../rules/index.ts';
import { leadsTo, type CardChoosing, type Choice, type Place } from './use-card-choosing.ts';

export type Arena = TableProps<ColosseumTypes> & { readonly choosing: CardChoosing };

export const ArenaContext = createContext<Arena | null>(null);

export function useArena(): Arena {
  return must(use(ArenaContext));
}

/** A hand as the viewer knows it, with null for each unknown card. */
export function cardsHeld({ view, allViews }: Arena, seat: Seat): readonly (CardCode | null)[] {
  const { hand, known, handSize } = must((allViews?.[seat] ?? view).seats[seat]);
  return hand ?? withFaceDown(known, handSize);
}

export interface Landing {
  /** The moves that would end here. */
  readonly choices: readonly Choice[];
  readonly attributes: Marks & { readonly 'data-drop'?: Place; readonly 'data-thing'?: Place };
  /** Says whether there was anything to choose. */
  readonly land: () => boolean;
}

/** What a place on the table offers for the present selection. */
export function useLanding(place: Place | null): Landing {
  const { selection, open, hinted, choose } = useArena().choosing;
  const choices = place === null ? [] : open.filter((choice) => choice.place === place);
  const lit = choices.length > 0 && selection.place === undefined;
  // Until something is picked, a hint shows where its card would go.
  const isOnCourse = lit ? leadsTo(selection, hinted) : !selection.card && !selection.place;
  const isHinted = place !== null && hinted?.place === place && isOnCourse;

  return {
    choices: lit ? choices : [],
    attributes: {
      ...marks(lit, isHinted),
      'data-thing': place ?? undefined,
      'data-drop': lit && selection.card && place ? place : undefined,
    },
    land() {
      if (!lit || place === null) return false;
      // A retreat costs energy, and the player may only have wanted a look.
      choose({ ...selection, place }, choices[0]?.verb !== 'retreat');
      return true;
    },
  };
}
