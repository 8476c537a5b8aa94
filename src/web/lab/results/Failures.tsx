import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Findings } from '../../../lab/index.ts';
import { gamesText } from '../../../lab/wording.ts';
import { Button } from '../../parts/Button.tsx';
import { Notice } from '../../parts/Page.tsx';
import { downloadRecord } from '../../play/game-file.ts';
import styles from './Results.module.css';

export function Failures({ findings }: { readonly findings: Findings }): ReactNode {
  const { failed, failures } = findings;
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
              onClick={() => downloadRecord(record)}
            >
              <Download /> Save the record
            </Button>
          )}
        </p>
      ))}
    </Notice>
  );
}
