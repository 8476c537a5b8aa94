import type { ReactNode } from 'react';
import type { Column } from '../../../collection/import/columns.ts';
import { FIELDS, type Field } from '../../../collection/import/headings.ts';
import { capitalised } from '../../../engine/words.ts';
import { Select } from '../../parts/Select.tsx';
import styles from './ImportDialog.module.css';

const LABELS: Readonly<Partial<Record<Field, string>>> = { madeUp: 'Made up', owned: 'Have it' };

const FIELD_CHOICES = FIELDS.map((value) => ({
  value,
  label: LABELS[value] ?? capitalised(value),
}));

interface ColumnsProps {
  readonly columns: readonly Column[];
  readonly onMap: (place: number, field: Field | undefined) => void;
}

/** Each of the file's columns, with its first cells and what it is read as. */
export function Columns({ columns, onMap }: ColumnsProps): ReactNode {
  return (
    <div className={styles.columns}>
      {columns.map(({ heading, field, samples }, place) => {
        const name = heading || `Column ${place + 1}`;
        return (
          <div key={place} className={styles.column} data-read={field !== undefined}>
            <strong>{name}</strong>
            <small>{samples.join(', ').slice(0, 80) || 'Empty'}</small>
            <Select
              label={`Read ${name} as`}
              none="Not read"
              choices={FIELD_CHOICES}
              value={field}
              onChange={(chosen) => onMap(place, chosen)}
            />
          </div>
        );
      })}
    </div>
  );
}
