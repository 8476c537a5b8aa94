import { GraduationCap, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { IconButton } from '../parts/Button.tsx';
import type { Session } from '../play/session.ts';
import { changeSettings, settings, useSettings } from '../storage/settings.ts';
import { useSignal } from '../storage/signal.ts';
import styles from './LessonOffer.module.css';

/** Somebody who has played on for this many moves does not want it now. */
const MOVES_OFFERED = 12;

export function noteLessonOffered(gameId: string): void {
  changeSettings({ lessonsOffered: [...new Set([...settings.get().lessonsOffered, gameId])] });
}

/** A strip that offers the lesson on a first visit, without holding the game up. */
export function LessonOffer({ session }: { readonly session: Session }): ReactNode {
  const { game } = session;
  const { lessonsOffered } = useSettings();
  const { seq } = useSignal(session.progress);
  const [firstSeq] = useState(seq);
  if (lessonsOffered.includes(game.id) || firstSeq > 0 || seq > MOVES_OFFERED) return null;

  return (
    <div className={styles.offer}>
      <Link to={`/learn/${game.id}`}>
        <GraduationCap aria-hidden /> New here? Learn it
      </Link>
      <IconButton label="Skip the lesson" look="quiet" onClick={() => noteLessonOffered(game.id)}>
        <X />
      </IconButton>
    </div>
  );
}
