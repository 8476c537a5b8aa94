import type { ReactNode } from 'react';
import type { Problem } from '../../../collection/import/index.ts';
import type { NewToy } from '../../../collection/merge.ts';
import { SIDES, STATS } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { count } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { LongList } from '../lists/LongList.tsx';
import { hasAny, rankOrDash } from '../words.ts';
import styles from './ImportDialog.module.css';

interface ToysFoundProps {
  readonly toys: readonly { readonly toy: NewToy; readonly row: number }[];
  /** By row, so that it outlasts a change of columns. */
  readonly unticked: ReadonlySet<number>;
  readonly onUntick: (rows: ReadonlySet<number>) => void;
}

export function ToysFound({ toys, unticked, onUntick }: ToysFoundProps): ReactNode {
  if (toys.length === 0) return null;
  const rows = toys.map(({ row }) => row);
  const areAllTicked = !rows.some((row) => unticked.has(row));
  const toggle = (row: number): void => {
    const changed = new Set(unticked);
    if (!changed.delete(row)) changed.add(row);
    onUntick(changed);
  };

  return (
    <div className={styles.listing}>
      <div className={styles.title}>
        <h3>{count(toys.length, 'toy')}</h3>
        <Button look="quiet" onClick={() => onUntick(new Set(areAllTicked ? rows : []))}>
          {areAllTicked ? 'Untick all' : 'Tick all'}
        </Button>
      </div>
      <LongList label="Toys found" length={toys.length} rowHeight={44} className={styles.toys}>
        {(index) => {
          const { toy, row } = must(toys[index]);
          return (
            <label className={styles.toy}>
              <input type="checkbox" checked={!unticked.has(row)} onChange={() => toggle(row)} />
              <strong>{toy.name}</strong> <small>{detailsOf(toy)}</small>
            </label>
          );
        }}
      </LongList>
    </div>
  );
}

export function Problems({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  const { length } = problems;
  if (length === 0) return null;
  return (
    <div className={styles.listing}>
      <h3>{count(length, 'problem')}</h3>
      <LongList label="Problems" length={length} rowHeight={30} className={styles.list} readOnly>
        {(index) => {
          const { row, message } = must(problems[index]);
          return (
            <p className={styles.line}>
              <strong className={styles.problem}>Row {row}:</strong> {message}
            </p>
          );
        }}
      </LongList>
    </div>
  );
}

function detailsOf(toy: NewToy): string {
  const details = [
    toy.element,
    toy.kind,
    hasAny(toy, STATS) && STATS.map((stat) => toy[stat] ?? '–').join('/'),
    toy.madeUp && (toy.scaled ? 'scaled' : 'made up'),
    hasAny(toy, SIDES) && SIDES.map((side) => `${side} ${rankOrDash(toy[side])}`).join(', '),
  ];
  return details.filter(Boolean).join(' · ');
}
