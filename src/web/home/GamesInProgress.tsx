import { lazy, Suspense, type ReactNode } from 'react';
import { isOfAnotherVersion } from '../../engine/record.ts';
import { count, listed } from '../../engine/words.ts';
import { useRoomServer } from '../parts/room-server.ts';
import { listGames, savedGames } from '../storage/saved-games.ts';
import { listScores, scoreShelf } from '../storage/scores.ts';
import { useShelf } from '../storage/shelf.ts';
import { tickets } from '../storage/tickets.ts';
import { allBoxes } from './boxes.ts';
import { CarryOn } from './CarryOn.tsx';
import styles from './GamesInProgress.module.css';

const RoomsInProgress = lazy(() => import('./RoomsInProgress.tsx'));

const MOST_SHOWN = 3;

export function GamesInProgress(): ReactNode {
  const held = useShelf(tickets);
  const hasRooms = useRoomServer() !== undefined && held !== undefined && held.size > 0;
  const unfinished = listGames(allBoxes(), useShelf(savedGames))
    .filter(
      ({ saved, game }) => saved.record.result === null && !isOfAnotherVersion(saved.record, game),
    )
    .slice(0, MOST_SHOWN);
  const scores = listScores(allBoxes(), useShelf(scoreShelf)).slice(0, MOST_SHOWN);
  if (!hasRooms && unfinished.length + scores.length === 0) return null;

  return (
    <nav className={styles.games} aria-label="Games in progress">
      <Suspense>{hasRooms && <RoomsInProgress />}</Suspense>
      {scores.map(({ id, game, names }) => (
        <CarryOn
          key={id}
          route={`/score/${id}`}
          game={game}
          detail={`Keeping score for ${listed(names)}`}
        />
      ))}
      {unfinished.map(({ id, game, players, saved }) => (
        <CarryOn
          key={id}
          route={`/play/${id}`}
          game={game}
          detail={`${listed(players.map(({ name }) => name))} · ${count(saved.record.moves.length, 'move')}`}
        />
      ))}
    </nav>
  );
}
