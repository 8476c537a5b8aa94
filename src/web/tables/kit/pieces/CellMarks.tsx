import type { ReactNode } from 'react';
import type { CellMark } from './cell-marks.ts';
import styles from './Cells.module.css';
import { Token } from './Token.tsx';

/** A ring for a shared note, and a small token for each seat's. */
export function CellMarks({ marks }: { readonly marks: readonly CellMark[] }): ReactNode {
  const owners = marks.flatMap(({ owner }) => owner ?? []);
  return (
    <>
      {owners.length < marks.length && <span className={styles.ring} />}
      {owners.length > 0 && (
        <span className={styles.markers}>
          {owners.map((owner, place) => (
            <Token key={place} owner={owner} />
          ))}
        </span>
      )}
    </>
  );
}
