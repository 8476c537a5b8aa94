import type { MouseEvent, ReactNode } from 'react';
import { middleOf } from '../rules/field/layout.ts';
import { dragging } from './dragging.ts';
import { Badge } from './Plan.tsx';
import { Swatch } from './Swatch.tsx';
import { keyOf, trayOf, type Thing } from './things.ts';
import styles from './Tray.module.css';
import type { Building } from './use-building.ts';
import { nameOf, purposeOf } from './words.ts';

export function Tray({ building }: { readonly building: Building }): ReactNode {
  const { rules, scene, chosen } = building;
  const isChosen = (thing: Thing): boolean => chosen !== null && keyOf(chosen) === keyOf(thing);
  const take = (thing: Thing, { detail }: MouseEvent): void => {
    const byKeyboard = detail === 0;
    if (byKeyboard) building.put(thing, [middleOf(scene.field)], Infinity);
    else building.choose(isChosen(thing) ? null : thing);
  };

  return (
    <div role="group" aria-label="Tray" className={styles.tray} data-scrolls>
      {trayOf(rules).map((thing) => (
        <button
          key={keyOf(thing)}
          type="button"
          className={styles.tile}
          aria-pressed={isChosen(thing)}
          // The tray sets which way a finger scrolls it, and so which way a finger drags from it.
          onPointerDown={dragging(thing, building).onPointerDown}
          onClick={(event) => take(thing, event)}
        >
          <span className={styles.picture}>
            {thing.type === 'furniture' ? (
              <Swatch kind={thing.kind} />
            ) : (
              <Badge thing={thing} rules={rules} />
            )}
          </span>
          <strong>{nameOf(thing, rules)}</strong>
          {thing.type !== 'item' && purposeOf(thing)}
        </button>
      ))}
    </div>
  );
}
