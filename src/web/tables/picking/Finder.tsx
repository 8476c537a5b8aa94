import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../parts/Button.tsx';
import styles from './Finder.module.css';
import type { Browsing } from './use-browsing.ts';

interface FinderProps {
  readonly browsing: Browsing;
  readonly noun: string;
  readonly chosen: readonly string[];
  readonly draw: (id: string) => ReactNode;
  /** Only the chosen cards are on show. */
  readonly narrowed: boolean;
  readonly onNarrow: (narrowed: boolean) => void;
}

/** The ways round a large pool: a search, its pages, and the chosen cards by themselves. */
export function Finder(props: FinderProps): ReactNode {
  const { browsing, noun, chosen, draw, narrowed, onNarrow } = props;
  const turn = (by: number): void => (narrowed ? onNarrow(false) : browsing.turn(by));

  return (
    <div className={styles.finder}>
      <input
        type="search"
        aria-label="Search by name or element"
        placeholder="Search"
        value={browsing.search}
        onChange={({ target }) => {
          onNarrow(false);
          browsing.setSearch(target.value);
        }}
      />
      <div className={styles.pages}>
        <IconButton label="Previous page" data-repeats onClick={() => turn(-1)}>
          <ChevronLeft />
        </IconButton>
        <output>{narrowed ? `Your ${noun}` : `${browsing.page + 1} of ${browsing.pages}`}</output>
        <IconButton label="Next page" data-repeats onClick={() => turn(1)}>
          <ChevronRight />
        </IconButton>
      </div>
      <button
        type="button"
        className={styles.chosen}
        aria-label={`Show only your ${noun}`}
        aria-pressed={narrowed}
        onClick={() => onNarrow(!narrowed)}
      >
        {chosen.map((id) => (
          <span key={id}>
            <span>{draw(id)}</span>
          </span>
        ))}
      </button>
    </div>
  );
}
