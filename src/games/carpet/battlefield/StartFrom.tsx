import type { ReactNode } from 'react';
import { Dialog } from '../../../web/parts/Dialog.tsx';
import { Chips } from '../../../web/parts/fields.tsx';
import { Aside } from '../../../web/parts/Page.tsx';
import { MOST_SIDES } from '../rules/field/layout.ts';
import { ROOMS } from '../rules/field/shipped.ts';
import styles from './Editor.module.css';
import { Thumbnail } from './Plan.tsx';
import type { Building } from './use-building.ts';

const SIDES = Array.from({ length: MOST_SIDES - 1 }, (_, index) => String(index + 2));

interface StartFromProps {
  readonly building: Building;
  /** The form has no seats to count. */
  readonly asksSides: boolean;
  readonly onClose: () => void;
}

export function StartFrom({ building, asksSides, onClose }: StartFromProps): ReactNode {
  const { rules, scene } = building;
  const { sides } = scene.field;
  const start = (room: string): void => {
    building.startFrom(room);
    onClose();
  };

  return (
    <Dialog title="Start from a room" onClose={onClose}>
      {asksSides && (
        <Chips
          label="Sides"
          choices={SIDES.map((value) => ({ value, label: `${value} sides` }))}
          value={String(sides)}
          onChange={(chosen) => building.change({ sides: Number(chosen) })}
        />
      )}
      <div className={styles.rooms}>
        {Object.entries(ROOMS).map(([battlefield, { label }]) => (
          <button key={battlefield} type="button" onClick={() => start(battlefield)}>
            <Thumbnail rules={{ ...rules, battlefield }} seats={sides} />
            {label}
          </button>
        ))}
      </div>
      <Aside>Undo brings back what you had.</Aside>
    </Dialog>
  );
}
