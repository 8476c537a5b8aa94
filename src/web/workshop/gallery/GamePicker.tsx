import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Game } from '../../../engine/game.ts';
import { workshopRoute, type BearerAddress } from '../../inventions/routes.ts';
import { classes } from '../../parts/classes.ts';
import { variables } from '../../parts/css-variables.ts';
import { coverOf } from '../../tables/index.ts';
import styles from './Gallery.module.css';

interface GamePickerProps {
  readonly games: readonly Game[];
  /** Once one is picked, the others take little room. */
  readonly current?: Game;
  readonly bearer?: BearerAddress;
}

export function GamePicker({ games, current, bearer }: GamePickerProps): ReactNode {
  return (
    <nav aria-label="Games" className={classes(styles.games, current && styles.picked)}>
      {games.map((game) => {
        const { colour, Art } = coverOf(game);
        return (
          <Link
            key={game.id}
            to={workshopRoute(game, bearer)}
            replace={current !== undefined}
            aria-current={game === current && 'page'}
            style={variables({ colour })}
          >
            {!current && (
              <svg viewBox="0 0 320 150" aria-hidden>
                <Art />
              </svg>
            )}
            <span>{game.name}</span>
          </Link>
        );
      })}
    </nav>
  );
}
