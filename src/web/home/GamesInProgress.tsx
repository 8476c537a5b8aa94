import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import BOXES from 'virtual:game-boxes';
import { Link } from 'wouter';
import { count, listed } from '../../engine/words.ts';
import { useRoomServer } from '../online/server.ts';
import { tickets } from '../online/tickets.ts';
import { variables } from '../parts/css-variables.ts';
import { listGames, savedGames } from '../storage/saved-games.ts';
import { useShelf } from '../storage/shelf.ts';
import { coverOf } from '../tables/index.ts';
import type { BoxFacts } from './GameBox.tsx';
import styles from './GamesInProgress.module.css';

const MOST_SHOWN = 3;

interface Unfinished {
  readonly route: string;
  readonly game: BoxFacts;
  readonly detail: string;
  readonly when: number;
}

export function GamesInProgress(): ReactNode {
  const unfinished = [...useRooms(), ...useLocalGames()];
  if (unfinished.length === 0) return null;

  return (
    <nav className={styles.games} aria-label="Games in progress">
      {unfinished.map(({ route, game, detail }) => (
        <Link
          key={route}
          to={route}
          className={styles.game}
          style={variables({ colour: coverOf(game).colour })}
        >
          <Play aria-hidden />
          <span>
            <strong>Carry on with {game.name}</strong>
            <small>{detail}</small>
          </span>
        </Link>
      ))}
    </nav>
  );
}

function useLocalGames(): Unfinished[] {
  return listGames(BOXES, useShelf(savedGames))
    .filter(({ saved }) => saved.record.result === null)
    .slice(0, MOST_SHOWN)
    .map(({ id, game, players, saved }) => ({
      route: `/play/${id}`,
      game,
      detail: `${listed(players.map(({ name }) => name))} · ${count(saved.record.moves.length, 'move')}`,
      when: saved.playedAt,
    }));
}

function useRooms(): Unfinished[] {
  const held = useShelf(tickets);
  if (!useRoomServer() || !held) return [];
  return [...held]
    .flatMap(([code, { game: id, over, seenAt }]) => {
      const game = BOXES.find((known) => known.id === id);
      const detail = `By link, in room ${code}`;
      return game && !over ? [{ route: `/room/${code}`, game, detail, when: seenAt }] : [];
    })
    .sort((one, other) => other.when - one.when)
    .slice(0, MOST_SHOWN);
}
