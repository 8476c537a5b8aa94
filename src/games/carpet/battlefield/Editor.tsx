import { Check, Eraser, LayoutGrid, RotateCw, Trash2, TriangleAlert, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { EditorProps } from '../../../web/house-rules/choice-editors.ts';
import { Button, IconButton } from '../../../web/parts/Button.tsx';
import { Dialog } from '../../../web/parts/Dialog.tsx';
import { Toggle } from '../../../web/parts/fields.tsx';
import { NOWHERE } from '../rules/hex.ts';
import type { CarpetRules } from '../rules/index.ts';
import styles from './Editor.module.css';
import { Floor } from './Floor.tsx';
import { StartFrom } from './StartFrom.tsx';
import { Tray } from './Tray.tsx';
import { useBuilding, type Building, type Work } from './use-building.ts';
import { promptFor } from './words.ts';

const MIRROR = 'Same for every side';
const AT_FIRST = 'Drag things onto the carpet. Drag a number to move where that side starts.';

export function Editor(props: EditorProps<CarpetRules, Work>): ReactNode {
  const { seating, onKeep, onClose } = props;
  const building = useBuilding(props);
  const [isStarting, setStarting] = useState(false);
  useEffect(() => {
    const undoByKey = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void => {
      if (key === 'z' && (ctrlKey || metaKey) && !shiftKey) building.undo();
    };
    window.addEventListener('keydown', undoByKey);
    return () => window.removeEventListener('keydown', undoByKey);
  }, [building]);

  return (
    <Dialog title="Build a battlefield" full onClose={onClose}>
      <div className={styles.editor}>
        <Status building={building} />
        <Floor building={building} />
        <Tray building={building} />
        <div className={styles.actions}>
          <IconButton
            label="Undo"
            disabled={!building.canUndo}
            data-repeats
            onClick={building.undo}
          >
            <Undo2 />
          </IconButton>
          <IconButton label="Start from a room" onClick={() => setStarting(true)}>
            <LayoutGrid />
          </IconButton>
          <span className={styles.mirror}>
            <Toggle
              label={MIRROR}
              value={building.mirrored}
              onChange={(mirrored) => building.change({ mirrored })}
            />
            {MIRROR}
          </span>
          <Button
            look="primary"
            disabled={building.scene.trouble !== null}
            onClick={() => onKeep(building.value)}
          >
            <Check /> Done
          </Button>
        </div>
      </div>
      {isStarting && (
        <StartFrom building={building} asksSides={!seating} onClose={() => setStarting(false)} />
      )}
    </Dialog>
  );
}

/** One line on what is wrong or what to do, and the buttons for the chosen thing. */
function Status({ building }: { readonly building: Building }): ReactNode {
  const { rules, shown, chosen, remark, clear } = building;
  const { trouble } = shown;
  const idle = clear ? 'This is as you left it.' : AT_FIRST;
  const placed = chosen?.at === NOWHERE ? null : chosen;

  return (
    <div
      className={styles.status}
      data-trouble={trouble ? '' : undefined}
      tabIndex={-1}
      ref={takeFocus}
    >
      {trouble && <TriangleAlert aria-hidden />}
      <p role="status">
        {trouble?.words ?? remark ?? (chosen ? promptFor(chosen, rules) : idle)}
        {placed && <span className={styles.keys}> Or use the arrows, T and Delete.</span>}
      </p>
      {placed?.type === 'furniture' && (
        <IconButton label="Turn" data-repeats onClick={() => building.turn(placed)}>
          <RotateCw />
        </IconButton>
      )}
      {placed && (
        <IconButton label="Put back" onClick={() => building.remove(placed)}>
          <Trash2 />
        </IconButton>
      )}
      {clear && !chosen && (
        <Button look="quiet" onClick={clear}>
          <Eraser /> Clear my changes
        </Button>
      )}
    </div>
  );
}

/** Or the dialog would open on its first button, where one stray key may clear everything. */
function takeFocus(line: HTMLElement | null): void {
  line?.focus();
}
