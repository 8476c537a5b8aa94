import { ChartLine, Play, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Names } from '../../engine/names.ts';
import { headlineOf } from '../../engine/results.ts';
import { count, listed } from '../../engine/words.ts';
import { rulesName } from '../house-rules/rules-text.ts';
import { IconButton, LinkButton } from '../parts/Button.tsx';
import { variables } from '../parts/css-variables.ts';
import { whenText } from '../parts/when.ts';
import type { ListedGame } from '../storage/saved-games.ts';
import { coverOf } from '../tables/index.ts';
import styles from './history.module.css';
import { rulesOf } from './tallies.ts';

interface GameRowProps {
  readonly entry: ListedGame;
  readonly onDelete: () => void;
}

export function GameRow({ entry, onDelete }: GameRowProps): ReactNode {
  const { id, game, players, saved } = entry;
  const { result, moves } = saved.record;
  const names = players.map((player) => player.name);
  const rules = rulesOf(entry);
  const facts = [
    saved.watched && 'Watched',
    saved.triedFrom !== undefined && `Tried again from move ${saved.triedFrom + 1}`,
    listed(names),
    rules && rulesName(game, rules),
    whenText(saved.playedAt),
  ];

  return (
    <li className={styles.game} style={variables({ colour: coverOf(game).colour })}>
      <div>
        <strong>
          {game.name}:{' '}
          {result ? headlineOf(result, new Names(names)) : `${count(moves.length, 'move')} so far`}
        </strong>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </div>
      {result ? (
        <LinkButton to={`/review/${id}`}>
          <ChartLine /> Review
        </LinkButton>
      ) : (
        <LinkButton to={`/play/${id}`} look="primary">
          <Play /> Resume
        </LinkButton>
      )}
      <IconButton label={`Delete this game of ${game.name}`} look="quiet" onClick={onDelete}>
        <Trash2 />
      </IconButton>
    </li>
  );
}
