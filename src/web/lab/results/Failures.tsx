import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { gamesText } from '../../../lab/wording.ts';
import { Button } from '../../parts/Button.tsx';
import { download } from '../../parts/download.ts';
import { Notice } from '../../parts/Page.tsx';
import type { Results } from '../../storage/runs/results.ts';
import styles from './Results.module.css';

export function Failures({ results }: { readonly results: Results }): ReactNode {
  const { failed, failures, trial } = results;
  if (failed === 0) return null;
  return (
    <Notice>
      <p>
        <strong>{gamesText(failed)} went wrong.</strong> That is a fault in Homebrawl, not in your
        rules. A game’s record shows the moves that led to it.
      </p>
      {failures.map(({ number, message, record }, place) => (
        <p key={place} className={styles.failure}>
          <span>
            Game {number}: {message}
          </span>
          {record && (
            <Button
              aria-label={`Save the record of game ${number}`}
              onClick={() => download(`${trial.game}-game-${number}.json`, record)}
            >
              <Download /> Save the record
            </Button>
          )}
        </p>
      ))}
    </Notice>
  );
}
