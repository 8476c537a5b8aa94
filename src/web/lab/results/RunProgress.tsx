import { Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, percent } from '../../../engine/words.ts';
import { gamesText, wholeText } from '../../../lab/wording.ts';
import { Button } from '../../parts/Button.tsx';
import { Panel } from '../../parts/Page.tsx';
import type { LiveRun } from '../runs/lab-run.ts';
import styles from './Results.module.css';

export function RunProgress({ live }: { readonly live: LiveRun }): ReactNode {
  const { played, total, secondsLeft } = live.pace;
  // A check-up counts its work, and not its games.
  const amountOf = (whole: number): string =>
    live.kept.experiment.kind === 'checkup'
      ? `${percent(played / whole)} done`
      : `${wholeText(played)} of ${gamesText(whole)}`;
  return (
    <Panel className={styles.progress}>
      <div>
        <p>
          {total === null ? 'Waking the bots…' : amountOf(total)}{' '}
          {secondsLeft !== null && <small>{timeText(secondsLeft)} left</small>}
        </p>
        <progress aria-label="Games played" max={total ?? 1} value={played} />
      </div>
      <Button onClick={live.stop}>
        <Square /> Stop
      </Button>
    </Panel>
  );
}

/** Rounded enough that it does not flicker. */
function timeText(seconds: number): string {
  if (seconds < 5) return 'a moment';
  if (seconds < 90) return `about ${Math.round(seconds / 5) * 5} seconds`;
  const minutes = Math.round(seconds / 60);
  return `about ${minutes < 120 ? count(minutes, 'minute') : count(Math.round(minutes / 60), 'hour')}`;
}
