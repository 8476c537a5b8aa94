import { useState, type ReactNode } from 'react';
import {
  LONGEST_INVENTION_FLAVOUR,
  LONGEST_INVENTION_NAME,
} from '../../../engine/invention-shape.ts';
import { INVENTION_ICONS } from '../../inventions/icons.ts';
import { InventionIcon } from '../../inventions/InventionIcon.tsx';
import { Button } from '../../parts/Button.tsx';
import { IconDialog } from '../../toys/editor/IconDialog.tsx';
import { UNNAMED, type Draft } from './draft.ts';
import styles from './Editor.module.css';

interface LooksProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

/** Its name, its picture and its line of flavour. */
export function Looks({ draft, onChange }: LooksProps): ReactNode {
  const [picking, setPicking] = useState(false);
  return (
    <div className={styles.looks}>
      <Button aria-haspopup="dialog" className={styles.picture} onClick={() => setPicking(true)}>
        <InventionIcon invention={draft} /> Picture
      </Button>
      <label>
        Name
        <input
          autoComplete="off"
          placeholder={UNNAMED}
          maxLength={LONGEST_INVENTION_NAME}
          value={draft.name}
          onChange={({ target }) => onChange({ ...draft, name: target.value })}
        />
      </label>
      <label className={styles.flavour}>
        A line for its card, if you like
        <input
          autoComplete="off"
          placeholder="Made in the shed. Do not lick."
          maxLength={LONGEST_INVENTION_FLAVOUR}
          value={draft.flavour}
          onChange={({ target }) => onChange({ ...draft, flavour: target.value })}
        />
      </label>
      {picking && (
        <IconDialog
          title="Pick a picture"
          icons={INVENTION_ICONS}
          current={draft.icon}
          onPick={(icon) => onChange({ ...draft, icon })}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
