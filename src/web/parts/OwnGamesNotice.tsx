import { useState, type ReactNode } from 'react';
import { useSignal } from '../storage/signal.ts';
import { Button } from './Button.tsx';
import { ownGameProblems } from './own-games.ts';
import styles from './OwnGamesNotice.module.css';
import { Notice } from './Page.tsx';

/** Over every page, while a game's file does not load. */
export function OwnGamesNotice(): ReactNode {
  const problems = useSignal(ownGameProblems);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const news = problems.filter((problem) => !dismissed.includes(problem));
  if (news.length === 0) return null;

  return (
    <Notice className={styles.notice}>
      <p>{news.join(' ')}</p>
      <Button onClick={() => setDismissed(problems)}>OK</Button>
    </Notice>
  );
}
