import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { variables } from '../parts/css-variables.ts';
import { coverOf } from '../tables/index.ts';
import type { BoxFacts } from './GameBox.tsx';
import styles from './GamesInProgress.module.css';

interface CarryOnProps {
  readonly route: string;
  readonly game: BoxFacts;
  readonly detail: string;
}

export function CarryOn({ route, game, detail }: CarryOnProps): ReactNode {
  return (
    <Link to={route} className={styles.game} style={variables({ colour: coverOf(game).colour })}>
      <Play aria-hidden />
      <span>
        <strong>Carry on with {game.name}</strong>
        <small>{detail}</small>
      </span>
    </Link>
  );
}
