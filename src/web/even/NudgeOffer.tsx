import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { gamesTogether } from '../history/together.ts';
import { Button } from '../parts/Button.tsx';
import { Offer } from '../parts/Offer.tsx';
import { listGames, savedGames, type SavedGame } from '../storage/saved-games.ts';
import { useShelf } from '../storage/shelf.ts';
import { nudgeFor, type Company } from './nudge.ts';
import type { Settings } from './steps.ts';

interface NudgeOfferProps {
  readonly company: Company;
  /** The game that has just ended, which storage may not have yet. */
  readonly id: string;
  readonly saved: SavedGame;
  readonly onRematch: (seats: readonly Settings[]) => void;
}

/** Beside Rematch, after a few one-sided games. */
export function NudgeOffer({ company, id, saved, onRematch }: NudgeOfferProps): ReactNode {
  const { game, players } = company;
  const games = listGames([game], new Map(useShelf(savedGames)).set(id, saved));
  const past = gamesTogether(game, players, games);
  // An old game that is opened again says nothing of how things stand, and nor does a second try.
  const nudge = past[0]?.id === id && nudgeFor(company, past);
  if (!nudge) return null;

  return (
    <Offer text={nudge.text}>
      <Button onClick={() => onRematch(nudge.seats)}>
        <Scale /> Play with that
      </Button>
    </Offer>
  );
}
