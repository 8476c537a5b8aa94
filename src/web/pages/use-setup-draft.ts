import { useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import type { RoomOptions } from '../online/entering.ts';
import { newDraft, type SeatDraft } from '../setup/seat-drafts.ts';
import { gameDraftSlot } from '../storage/drafts.ts';
import type { LocalPlayOptions } from '../storage/saved-games.ts';
import { useCurrentToys } from '../toys/setup/use-current-toys.ts';

/** Marks an entry in the browser's history whose form has been changed. */
const EDITED = 'edited';

/** It is stored, so its fields keep their names. */
export interface SetupDraft {
  readonly rules: Rules;
  readonly seats: readonly SeatDraft[];
  readonly manners: LocalPlayOptions;
  readonly roomManners: RoomOptions;
}

/** What the page's address asks for. */
export interface Arrival {
  readonly rules: Rules;
  readonly rulesAreLinked: boolean;
  /** Who takes the second seat in place of a bot. */
  readonly rival?: 'friend' | 'person';
}

interface SetupState {
  readonly draft: SetupDraft;
  /** It came from an earlier visit to the form. */
  readonly restored: boolean;
  readonly change: (changes: Partial<SetupDraft>) => void;
  readonly startAgain: () => void;
  /** The game has begun, so the draft has done its job. */
  readonly finish: () => void;
}

export function useSetupDraft(game: Game, arrival: Arrival): SetupState {
  const slot = gameDraftSlot<SetupDraft>('set-up', game);
  const [restored, setRestored] = useState(slot.get() !== undefined);
  const [draft, setDraft] = useState(() => opening(slot.get(), arrival));
  useCurrentToys(game, draft.rules, draft.seats, (seats) => setDraft({ ...draft, seats }));

  return {
    draft,
    restored,
    change: (changes) => {
      setDraft({ ...draft, ...changes });
      slot.keep({ ...draft, ...changes });
      if (history.state !== EDITED) history.replaceState(EDITED, '');
    },
    startAgain: () => {
      slot.drop();
      setDraft(opening(undefined, arrival));
      setRestored(false);
    },
    finish: () => slot.drop(),
  };
}

/** A link's rules and an invitation hold on arriving, but undo nothing on coming back. */
function opening(kept: SetupDraft | undefined, arrival: Arrival): SetupDraft {
  const { rules, rulesAreLinked, rival } = arrival;
  const second = newDraft(rival ?? 'normal');
  if (!kept) {
    return {
      rules,
      seats: [newDraft('person'), second],
      manners: {},
      roomManners: { hints: false },
    };
  }
  if (history.state === EDITED) return kept;

  const others = rival === 'person' ? kept.seats.slice(1) : kept.seats;
  const needsRival = rival && !others.some(({ playedBy }) => playedBy === rival);
  return {
    ...kept,
    rules: rulesAreLinked ? rules : kept.rules,
    seats: needsRival ? kept.seats.with(1, second) : kept.seats,
  };
}
