import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../parts/Button.tsx';
import styles from './form.module.css';

interface EntriesProps<V> {
  /** What one of them is called, as in "goal". */
  readonly noun: string;
  /** How few there may be, if not one. */
  readonly least?: number;
  readonly entries: readonly V[];
  /** What adding one would add, if any is left. */
  readonly next: V | undefined;
  readonly fieldsOf: (entry: V, onChange: (entry: V) => void) => ReactNode;
  readonly onChange: (entries: readonly V[]) => void;
}

/** A list of things, each with its own few fields. */
export function Entries<V>(props: EntriesProps<V>): ReactNode {
  const { noun, least = 1, entries, next, fieldsOf, onChange } = props;
  return (
    <>
      {entries.map((entry, place) => (
        <fieldset key={place} className={styles.entry} aria-label={`${noun} ${place + 1}`}>
          <div>{fieldsOf(entry, (changed) => onChange(entries.with(place, changed)))}</div>
          {entries.length > least && (
            <IconButton
              label={`Remove ${noun} ${place + 1}`}
              look="quiet"
              onClick={() => onChange(entries.toSpliced(place, 1))}
            >
              <X />
            </IconButton>
          )}
        </fieldset>
      ))}
      {next !== undefined && (
        <Button onClick={() => onChange([...entries, next])}>
          <Plus /> Add a {noun}
        </Button>
      )}
    </>
  );
}
