import { Check } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { mergeToys, type Merged } from '../../../collection/merge.ts';
import type { Toy } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { count } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { messageOf } from '../../parts/error-message.ts';
import { Field, Toggle } from '../../parts/fields.tsx';
import { Aside, Notice, Row } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import type { Collection } from '../../storage/toys/shelves.ts';
import { changeToys, type Undo } from '../changes.ts';
import styles from './ImportDialog.module.css';
import { Problems, ToysFound } from './Preview.tsx';
import type { Found } from './reader.worker.ts';
import { rememberColumns } from './shelf.ts';
import { withoutImport } from './undo.ts';

export interface Outcome {
  readonly collection: Collection;
  readonly onImported: (news: string, undo?: Undo) => void;
  readonly onBack: () => void;
}

interface FindingsProps extends Outcome {
  readonly found: Found;
  /** A newer choice is still being read. */
  readonly isStale: boolean;
}

/** The toys and problems that a reading gives, and the button that keeps the ticked toys. */
export function Findings(props: FindingsProps): ReactNode {
  const { collection, found, isStale, onImported, onBack } = props;
  const { reading, origin, mapping } = found;
  const [onlyOwned, setOnlyOwned] = useState(false);
  const [unticked, setUnticked] = useState<ReadonlySet<number>>(new Set());
  const { busy, problem, attempt } = useAttempts();

  const offered = useMemo(() => {
    const wanted = new Set((onlyOwned && reading.owned) || reading.toys);
    const all = reading.toys.map((toy, index) => ({ toy, row: must(reading.rows[index]) }));
    return all.filter(({ toy }) => wanted.has(toy));
  }, [reading, onlyOwned]);
  const toys = useMemo(
    () => offered.filter(({ row }) => !unticked.has(row)).map(({ toy }) => toy),
    [offered, unticked],
  );
  const forecast = useMemo(
    () => forecastOf(() => mergeToys(collection.toys, toys, origin)),
    [collection, toys, origin],
  );
  const refusal = problem ?? forecast.refusal;

  const keep = async (): Promise<void> => {
    await rememberColumns(reading.columns, mapping);
    const { merged, undo } = await mergeInto(collection.id, (before) =>
      mergeToys(before, toys, origin),
    );
    onImported(
      `Imported: ${changesIn(merged)}.`,
      merged.added + merged.updated > 0 ? undo : undefined,
    );
  };

  return (
    <>
      {reading.owned && (
        <Field
          label="Only the toys that I have"
          help={`The file ticks ${reading.owned.length} of its ${reading.toys.length}.`}
        >
          <Toggle label="Only the toys that I have" value={onlyOwned} onChange={setOnlyOwned} />
        </Field>
      )}
      {reading.notes.map((note) => (
        <Aside key={note}>{note}</Aside>
      ))}
      <Problems problems={reading.problems} />
      <ToysFound toys={offered} unticked={unticked} onUntick={setUnticked} />
      {refusal && <Notice>{refusal}</Notice>}
      <Row className={styles.actions}>
        <Button
          look="primary"
          disabled={busy || isStale || toys.length === 0 || forecast.refusal !== undefined}
          onClick={() => attempt(keep())}
        >
          <Check /> Import {count(toys.length, 'toy')}
        </Button>
        <Button onClick={onBack}>Another file</Button>
        {forecast.changes && toys.length > 0 && (
          <Aside>
            {forecast.changes}, {count(reading.problems.length, 'problem')}
          </Aside>
        )}
      </Row>
    </>
  );
}

/** Goes by what is stored, which another tab may have changed since the forecast. */
async function mergeInto(
  collectionId: string,
  merge: (before: readonly Toy[]) => Merged,
): Promise<{ merged: Merged; undo: Undo }> {
  let done: { before: readonly Toy[]; merged: Merged } | undefined;
  await changeToys(collectionId, (before) => {
    done = { before, merged: merge(before) };
    return done.merged.toys;
  });
  const { before, merged } = must(done);
  const undo: Undo = () =>
    changeToys(collectionId, (toys) => withoutImport(toys, before, merged.toys));
  return { merged, undo };
}

function forecastOf(merge: () => Merged): { changes?: string; refusal?: string } {
  try {
    return { changes: changesIn(merge()) };
  } catch (error) {
    return { refusal: messageOf(error) };
  }
}

function changesIn({ added, updated, unchanged }: Merged): string {
  return `${added} new, ${updated} updated, ${unchanged} unchanged`;
}
