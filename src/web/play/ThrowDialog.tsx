import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Outcome } from '../../engine/chance.ts';
import { capitalised } from '../../engine/words.ts';
import { Button } from '../parts/Button.tsx';
import { variables } from '../parts/css-variables.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { useReadAloud } from '../sound/read-aloud.ts';
import type { ThrowWords } from '../tables/table.ts';
import type { AwaitedThrow } from './real-dice.ts';
import styles from './ThrowDialog.module.css';

/** A tapped face counts after this long, unless another is tapped. */
const TIME_TO_CORRECT = 3000;

interface ThrowDialogProps extends AwaitedThrow {
  readonly words: ThrowWords | undefined;
}

export function ThrowDialog({ thrown, faces, words, answer }: ThrowDialogProps): ReactNode {
  const [chosen, setChosen] = useState<Outcome | null>(null);
  const title = thrown === 'coin' ? 'Flip your coin' : `Roll your ${faces.length}-sided die`;
  useReadAloud(words ? `${words.what}. ${title}. ${words.needs}.` : title);

  const accept = useEffectEvent(answer);
  useEffect(() => {
    if (chosen === null) return undefined;
    const timer = setTimeout(() => accept(chosen), TIME_TO_CORRECT);
    return () => clearTimeout(timer);
  }, [chosen]);

  return (
    <Dialog title={title} clearOf="[data-fight]" onClose={() => answer(null)}>
      {words && (
        <p className={styles.words}>
          <strong>{words.what}.</strong> {words.needs}.
        </p>
      )}
      <div className={styles.faces}>
        {faces.map((face) => (
          <Button
            key={face}
            look={face === chosen ? 'primary' : 'plain'}
            aria-pressed={face === chosen}
            onClick={() => setChosen(face)}
          >
            {capitalised(String(face))}
          </Button>
        ))}
      </div>
      <div className={styles.check}>
        <p aria-live="polite">
          {chosen === null ? 'Then tap what it shows.' : `Not ${chosen}? Tap the right one.`}
        </p>
        <Button
          key={chosen}
          className={styles.accept}
          style={variables({ wait: `${TIME_TO_CORRECT}ms` })}
          disabled={chosen === null}
          onClick={() => answer(chosen)}
        >
          OK
        </Button>
      </div>
    </Dialog>
  );
}
