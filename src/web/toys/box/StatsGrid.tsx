import { Check, Dices } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { lacksStats } from '../../../collection/roll.ts';
import { STATS, type Toy } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { capitalised } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Aside, Notice, Row } from '../../parts/Page.tsx';
import { STAT_ICONS } from '../../parts/ToyCard.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { stemOf } from '../../storage/toys/photo-key.ts';
import { changeToys, rollStats } from '../changes.ts';
import { StatInput } from '../editor/StatInput.tsx';
import { withTypedStats, type TypedStats } from '../editor/typed-stats.ts';
import { LongList } from '../lists/LongList.tsx';
import { byName } from '../lists/search.ts';
import styles from './StatsGrid.module.css';

/** How many cells on each key goes. */
const STEPS = new Map([
  ['Enter', 1],
  [' ', 1],
  ['ArrowDown', STATS.length],
  ['ArrowUp', -STATS.length],
]);

interface StatsGridProps {
  readonly collectionId: string;
  /** As they were when it opened, so that rows keep their places while they are filled in. */
  readonly toys: readonly Toy[];
  readonly onClose: () => void;
}

/** Types up a pile of cards without leaving the keyboard. Each cell is saved as it is left. */
export function StatsGrid({ collectionId, toys, onClose }: StatsGridProps): ReactNode {
  const [rows] = useState(() => inTypingOrder(toys));
  const [typed, setTyped] = useState<ReadonlyMap<string, TypedStats>>(new Map());
  const saved = useRef(typed);
  const { problem, attempt } = useAttempts();
  const current = (toy: Toy): Toy => withTypedStats(toy, typed.get(toy.id) ?? {});
  const statless = rows.filter((toy) => lacksStats(current(toy)));

  const save = async (): Promise<void> => {
    if (saved.current === typed) return;
    const earlier = saved.current;
    const changed = rows.filter(({ id }) => typed.get(id) !== earlier.get(id));
    // Only the cells typed since the last save are written, so another tab's changes stand.
    const withNewCells = (toy: Toy): Toy => {
      const row = changed.find(({ id }) => id === toy.id || id === stemOf(toy.id));
      if (!row) return toy;
      const [before, after] = [withTypedStats(row, earlier.get(row.id) ?? {}), current(row)];
      const fields = [...STATS, 'madeUp' as const].filter(
        (field) => before[field] !== after[field],
      );
      return { ...toy, ...Object.fromEntries(fields.map((field) => [field, after[field]])) };
    };
    await changeToys(collectionId, (all) => all.map(withNewCells));
    saved.current = typed;
  };
  const close = (): void => attempt(save().then(onClose));
  const rollAndClose = async (): Promise<void> => {
    await save();
    await rollStats(collectionId, statless);
    onClose();
  };

  return (
    <Dialog title="Type the stats" wide onClose={close}>
      <Aside>Copy the four numbers from each card. Enter goes to the next box.</Aside>
      <div>
        <div className={styles.row} aria-hidden>
          <span />
          {STATS.map((stat) => (
            <span key={stat} className={styles.heading}>
              <Icon name={STAT_ICONS[stat]} />
              {capitalised(stat)}
            </span>
          ))}
        </div>
        <LongList label="Stats" length={rows.length} rowHeight={52} className={styles.list}>
          {(index) => {
            const toy = must(rows[index]);
            return (
              <div className={styles.row}>
                <span className={styles.name}>
                  <strong>{toy.name}</strong>
                  {current(toy).madeUp && <small>made up</small>}
                </span>
                {STATS.map((stat, column) => (
                  <StatInput
                    key={stat}
                    {...{ toy, stat }}
                    aria-label={`${toy.name} ${stat}`}
                    enterKeyHint="next"
                    data-cell={index * STATS.length + column}
                    ref={index + column === 0 && typed.size === 0 ? focusOnce : undefined}
                    typed={typed.get(toy.id) ?? {}}
                    onType={(stats) => setTyped(new Map(typed).set(toy.id, stats))}
                    onKeyDown={moveFocus}
                    onBlur={() => attempt(save())}
                  />
                ))}
              </div>
            );
          }}
        </LongList>
      </div>
      {problem && <Notice>{problem}</Notice>}
      <Row>
        <Button look="primary" onClick={close}>
          <Check /> Done
        </Button>
        {statless.length > 0 && (
          <Button onClick={() => attempt(rollAndClose())}>
            <Dices /> Roll the other {statless.length}
          </Button>
        )}
      </Row>
    </Dialog>
  );
}

/** Those with no stats, then those with made-up ones, then the rest. */
function inTypingOrder(toys: readonly Toy[]): Toy[] {
  const urgency = (toy: Toy): number => (lacksStats(toy) ? 2 : Number(toy.madeUp === true));
  const characters = byName(toys.filter((toy) => toy.kind !== 'item'));
  return characters.sort((one, other) => urgency(other) - urgency(one));
}

/** Scrolling back to the top draws the first cell again, and must not take the focus twice. */
function focusOnce(cell: HTMLInputElement | null): void {
  if (!(document.activeElement instanceof HTMLInputElement)) cell?.focus({ preventScroll: true });
}

function moveFocus(event: KeyboardEvent<HTMLInputElement>): void {
  const step = STEPS.get(event.key);
  if (step === undefined) return;
  event.preventDefault();
  const next = Number(event.currentTarget.dataset.cell) + step;
  const list = event.currentTarget.closest('[role="group"]');
  const cell = list?.querySelector<HTMLElement>(`[data-cell="${next}"]`);
  cell?.focus();
  cell?.scrollIntoView({ block: 'nearest' });
}
