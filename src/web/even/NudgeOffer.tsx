import { Scale } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { inventionsIn } from '../../engine/invention.ts';
import type { StepsEffect } from '../../lab/even/burden.ts';
import type { PastGame } from '../../lab/even/people.ts';
import { gamesTogether } from '../history/together.ts';
import { withBrought } from '../inventions/in-play.ts';
import { Button } from '../parts/Button.tsx';
import { Offer } from '../parts/Offer.tsx';
import { useJob } from '../parts/use-job.ts';
import { listGames, savedGames, type SavedGame } from '../storage/saved-games.ts';
import { useShelf } from '../storage/shelf.ts';
import styles from './even.module.css';
import { isOneSided, nudgeFor, type Company } from './nudge.ts';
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
  if (past[0]?.id !== id || !isOneSided(company, past)) return null;
  return <CheckedNudge key={id} {...{ company, past, onRematch }} />;
}

interface CheckedNudgeProps extends Pick<NudgeOfferProps, 'company' | 'onRematch'> {
  readonly past: readonly PastGame[];
}

/** It offers nothing until it knows whom stars would help. */
function CheckedNudge({ company, past, onRematch }: CheckedNudgeProps): ReactNode {
  const [asked] = useState(company);
  const { value: effect } = useJob(useCallback((signal) => effectAt(asked, signal), [asked]));
  const nudge = effect && nudgeFor(company, past, effect);
  if (!nudge) return null;

  return (
    <Offer text={nudge.text}>
      <Button className={styles.accept} onClick={() => onRematch(nudge.seats)}>
        <Scale /> Play with that
      </Button>
    </Offer>
  );
}

/** Only an invention can make stars a burden, so no other game waits for the bots. */
async function effectAt(company: Company, signal: AbortSignal): Promise<StepsEffect> {
  const { game, rules, seats } = company;
  if (inventionsIn(withBrought(game, rules, seats).rules).length === 0) return 'help';
  const { effectOfStars } = await import('./asking.ts');
  return effectOfStars(company, signal);
}
