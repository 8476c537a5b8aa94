import { useState } from 'react';
import { must } from '../../../../engine/errors.ts';
import type { CarpetProps } from '../carpet-context.ts';
import { pointsWithheld } from '../words.ts';

export interface TurnEnding {
  /** End turn was tapped, but perhaps for the turn before, so the player is being asked. */
  readonly doubting: boolean;
  readonly tap: () => void;
  readonly confirm: () => void;
  readonly cancel: () => void;
}

/**
 * A turn with no points left ends by itself, and a child who was taught to tap End turn taps it
 * anyway, however late. So after such a turn, throwing a whole one away takes another button.
 */
export function useEndTurn({ view, legalMoves, onMove, onRefused }: CarpetProps): TurnEnding {
  const { turnNumber, actions } = view;
  const [ranOutIn, setRanOutIn] = useState(0);
  const [endedIn, setEndedIn] = useState(0);
  const [doubtedIn, setDoubtedIn] = useState<number | null>(null);
  const spentAll = view.seat === view.turn && turnNumber > 0 && actions === 0;
  if (spentAll && ranOutIn !== turnNumber) setRanOutIn(turnNumber);

  const untouched = actions >= must(view.seats[view.turn]).allowance - pointsWithheld(view);
  const inDoubt = untouched && endedIn < ranOutIn && ranOutIn < turnNumber;
  const confirm = (): void => {
    setEndedIn(turnNumber);
    onMove('end');
  };

  return {
    doubting: inDoubt && doubtedIn === turnNumber && legalMoves.includes('end'),
    tap() {
      if (legalMoves.includes('end')) return inDoubt ? setDoubtedIn(turnNumber) : confirm();
      // The turn is already ending by itself.
      return spentAll ? undefined : onRefused('end');
    },
    confirm,
    cancel: () => setDoubtedIn(null),
  };
}
