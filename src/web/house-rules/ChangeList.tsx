import type { ReactNode } from 'react';
import styles from './house-rules.module.css';

export function ChangeList({ changes }: { readonly changes: readonly string[] }): ReactNode {
  return (
    <ul className={styles.changes}>
      {changes.map((change, place) => (
        <li key={place}>{change}</li>
      ))}
    </ul>
  );
}
