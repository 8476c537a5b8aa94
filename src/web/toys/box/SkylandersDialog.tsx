import { Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { mergeToys, type NewToy } from '../../../collection/merge.ts';
import { nameKey } from '../../../collection/names.ts';
import { SKYLANDERS } from '../../../collection/skylanders.ts';
import { ELEMENTS, type Toy } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { variables } from '../../parts/css-variables.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Chips } from '../../parts/fields.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Notice, Row } from '../../parts/Page.tsx';
import { elementLook } from '../../parts/paints.ts';
import { useAttempts } from '../../parts/use-attempts.ts';
import { DraftSlot, useKeptDraft } from '../../storage/drafts.ts';
import type { Collection } from '../../storage/toys/shelves.ts';
import { changeToys } from '../changes.ts';
import styles from './SkylandersDialog.module.css';

const ALL_TOYS = SKYLANDERS.flatMap(({ toys }) => toys);

interface SkylandersDialogProps {
  readonly collection: Collection;
  readonly onAdded: (toys: readonly Toy[]) => void;
  readonly onClose: () => void;
}

export function SkylandersDialog(props: SkylandersDialogProps): ReactNode {
  const { collection, onAdded, onClose } = props;
  const [shown, setShown] = useState(must(SKYLANDERS[0]));
  const slot = new DraftSlot<readonly string[]>(`skylanders ${collection.id}`);
  const tickedNames = useKeptDraft(slot, () => []);
  const { busy, problem, attempt } = useAttempts();
  const names = useMemo(
    () => new Set(collection.toys.map((toy) => nameKey(toy.name))),
    [collection],
  );
  const isKept = (toy: NewToy): boolean => names.has(nameKey(toy.name));

  const ticked = ALL_TOYS.filter((toy) => tickedNames.value.includes(toy.name) && !isKept(toy));
  const setTicked = (toys: readonly NewToy[]): void =>
    tickedNames.set(toys.map(({ name }) => name));
  const unticked = shown.toys.filter((toy) => !isKept(toy) && !ticked.includes(toy));
  const toggle = (toy: NewToy): void =>
    setTicked(ticked.includes(toy) ? ticked.filter((other) => other !== toy) : [...ticked, toy]);
  const add = async (): Promise<void> => {
    const toys = await changeToys(collection.id, (before) => mergeToys(before, ticked).toys);
    slot.drop();
    onAdded(toys.slice(-ticked.length));
  };

  return (
    <Dialog title={`Which does ${collection.name} own?`} wide onClose={onClose}>
      <Chips
        label="Series"
        choices={SKYLANDERS.map(({ series }) => ({ value: series, label: series }))}
        value={shown.series}
        onChange={(name) => setShown(must(SKYLANDERS.find(({ series }) => series === name)))}
      />
      <div key={shown.series} className={styles.groups}>
        {[...ELEMENTS, undefined].map((element) => (
          <Group key={element ?? 'items'} element={element}>
            {shown.toys
              .filter((toy) => toy.element === element)
              .map((toy) => (
                <label key={toy.name} className={styles.toy}>
                  <input
                    type="checkbox"
                    checked={isKept(toy) || ticked.includes(toy)}
                    disabled={isKept(toy)}
                    onChange={() => toggle(toy)}
                  />
                  {toy.name}
                </label>
              ))}
          </Group>
        ))}
      </div>
      {problem && <Notice>{problem}</Notice>}
      <Row>
        <Button
          look="primary"
          disabled={busy || ticked.length === 0}
          onClick={() => attempt(add())}
        >
          <Plus /> Add {count(ticked.length, 'toy')}
        </Button>
        {unticked.length > 0 ? (
          <Button onClick={() => setTicked([...ticked, ...unticked])}>Tick them all</Button>
        ) : (
          <Button onClick={() => setTicked(ticked.filter((toy) => !shown.toys.includes(toy)))}>
            Untick them
          </Button>
        )}
      </Row>
    </Dialog>
  );
}

function Group({ element, children }: { element?: string; children: ReactNode }): ReactNode {
  const { colour, icon } = elementLook(element ?? 'adventure');
  return (
    <fieldset className={styles.group} style={variables({ element: colour })}>
      <legend>
        <Icon name={icon} /> {capitalised(element ?? 'items')}
      </legend>
      {children}
    </fieldset>
  );
}
