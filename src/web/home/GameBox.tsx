import { BookOpen, Clock, GraduationCap, Play, SlidersHorizontal, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { Button, IconLink, LinkButton } from '../parts/Button.tsx';
import { variables } from '../parts/css-variables.ts';
import { coverOf, hasLesson } from '../tables/index.ts';
import styles from './GameBox.module.css';

/** All that the home page knows of a game, whose rules load only when it is played. */
export type BoxFacts = Pick<Game, 'id' | 'name' | 'tagline' | 'seats' | 'minutes' | 'file'>;

interface GameBoxProps {
  readonly game: BoxFacts;
  /** A game is being started. */
  readonly busy: boolean;
  readonly onPlay: () => void;
}

export function GameBox({ game, busy, onPlay }: GameBoxProps): ReactNode {
  const { colour, Art } = coverOf(game);
  const { min, max } = game.seats;

  return (
    <section className={styles.box} style={variables({ colour })} aria-label={game.name}>
      <svg viewBox="0 0 320 150" className={styles.art} aria-hidden>
        <Art />
      </svg>
      <header className={styles.band}>
        <h2>{game.name}</h2>
        <span>
          <Users aria-hidden /> {min === max ? min : `${min}–${max}`}
          <span className="unseen">players</span>
        </span>
        <span>
          <Clock aria-hidden /> {game.minutes} min
        </span>
      </header>
      <p className={styles.tagline}>{game.tagline}</p>
      <div className={styles.actions}>
        <Button look="primary" aria-label={`Play ${game.name}`} disabled={busy} onClick={onPlay}>
          <Play /> Play
        </Button>
        <LinkButton to={`/new/${game.id}`} aria-label={`Set up ${game.name}`}>
          <SlidersHorizontal /> Set up
        </LinkButton>
        {hasLesson(game) && (
          <IconLink to={`/learn/${game.id}`} label={`Learn ${game.name}`}>
            <GraduationCap />
          </IconLink>
        )}
        <IconLink to={`/rules/${game.id}`} label={`Rules of ${game.name}`}>
          <BookOpen />
        </IconLink>
      </div>
    </section>
  );
}
