import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/words.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Icon } from '../../parts/Icon.tsx';
import styles from './ToyEditor.module.css';

interface IconDialogProps {
  readonly title: string;
  readonly icons: readonly string[];
  readonly current: string | undefined;
  readonly onPick: (icon: string) => void;
  readonly onClose: () => void;
}

/** It closes once one is picked. */
export function IconDialog({ title, icons, current, onPick, onClose }: IconDialogProps): ReactNode {
  const pick = (name: string): void => {
    onClose();
    onPick(name);
  };
  return (
    <Dialog title={title} wide onClose={onClose}>
      <div className={styles.icons}>
        {icons.map((name) => (
          <button
            key={name}
            type="button"
            aria-label={capitalised(name.replaceAll('-', ' '))}
            aria-pressed={name === current}
            onClick={() => pick(name)}
          >
            <Icon name={name} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
