import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../parts/Button.tsx';
import type { Choice } from './model/companion.ts';
import { Picture } from './Picture.tsx';
import styles from './Tray.module.css';

interface TrayProps {
  /** Those that have no tile. */
  readonly choices: readonly Choice[];
  readonly onTap: (id: string) => void;
  /** Given if the question may be left to luck. */
  readonly onLuck?: () => void;
}

function ChoiceButton({
  choice,
  onTap,
}: {
  choice: Choice;
  onTap: (id: string) => void;
}): ReactNode {
  const { id, label, note, art, ranks } = choice;
  const isCard = art !== undefined && 'playingCard' in art;
  const shape = art && !('icon' in art) ? styles.card : styles.choice;
  return (
    <Button
      className={shape}
      data-choice={id}
      data-ranked={ranks ? '' : undefined}
      onClick={() => onTap(id)}
    >
      {art && (
        <span className={styles.art}>
          <Picture art={art} ranks={ranks} />
        </span>
      )}
      <span className={isCard ? 'unseen' : styles.words}>
        {label} {note !== undefined && <small>{note}</small>}
      </span>
    </Button>
  );
}

export function Tray({ choices, onTap, onLuck }: TrayProps): ReactNode {
  const rows = [...new Set(choices.map(({ row }) => row))];
  return (
    <div className={styles.tray} data-scrolls>
      {rows.map((row) => (
        <fieldset key={row ?? ''} className={styles.row}>
          {row !== undefined && <legend>{row}</legend>}
          {choices
            .filter((choice) => choice.row === row)
            .map((choice) => (
              <ChoiceButton key={choice.id} choice={choice} onTap={onTap} />
            ))}
          {onLuck && (
            <Button look="primary" className={styles.choice} onClick={onLuck}>
              <Dices /> Leave it to luck
            </Button>
          )}
        </fieldset>
      ))}
    </div>
  );
}
