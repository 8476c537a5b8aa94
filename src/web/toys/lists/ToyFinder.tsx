import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { Toy } from '../../../collection/toy.ts';
import { count } from '../../../engine/words.ts';
import { variables } from '../../parts/css-variables.ts';
import { Aside } from '../../parts/Page.tsx';
import { Select } from '../../parts/Select.tsx';
import { choicesOf, describeToy } from '../words.ts';
import { LongList } from './LongList.tsx';
import { FILTERS, searchToys, type Search } from './search.ts';
import { ToyFace } from './ToyFace.tsx';
import styles from './ToyFinder.module.css';

const CARD_SHAPE = 88 / 63;
const MOST_ELEMENTS = 100;

const FILTER_CHOICES = Object.entries(FILTERS).map(([value, { label }]) => ({
  value: value as keyof typeof FILTERS,
  label,
}));

interface ToyFinderProps {
  readonly toys: readonly Toy[];
  /** For the scrolling part, which needs a `max-height`. */
  readonly className?: string;
  readonly onPick: (toy: Toy) => void;
}

/** Any number of toys as cards to tap, under a search box and filters. */
export function ToyFinder({ toys, className, onPick }: ToyFinderProps): ReactNode {
  const [search, setSearch] = useState<Search>({ text: '' });
  const settled = useDeferredValue(search);
  const found = useMemo(() => searchToys(toys, settled), [toys, settled]);
  const elements = useMemo(() => {
    const all = new Set([search.element, ...toys.map((toy) => toy.element)]);
    return [...all].filter((element) => typeof element === 'string').slice(0, MOST_ELEMENTS);
  }, [toys, search.element]);

  return (
    <>
      <div className={styles.search}>
        <input
          type="search"
          aria-label="Search by name"
          placeholder={`Search ${count(toys.length, 'toy')}`}
          value={search.text}
          onChange={({ target }) => setSearch({ ...search, text: target.value })}
        />
        <Select
          label="Element"
          none="Any element"
          choices={choicesOf(elements.toSorted())}
          value={search.element}
          onChange={(element) => setSearch({ ...search, element })}
        />
        <Select
          label="Show"
          none="Every toy"
          choices={FILTER_CHOICES}
          value={search.filter}
          onChange={(filter) => setSearch({ ...search, filter })}
        />
      </div>
      <output className="unseen">{count(found.length, 'toy')} shown</output>
      {found.length === 0 && <Aside>No toy fits that search.</Aside>}
      <Cards key={JSON.stringify(settled)} toys={found} className={className} onPick={onPick} />
    </>
  );
}

function Cards({ toys, className, onPick }: ToyFinderProps): ReactNode {
  const [width, setWidth] = useState(0);
  const [watchWidth] = useState(() => (element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    setWidth(element.clientWidth);
    observer.observe(element);
    return () => observer.disconnect();
  });
  const columns = Math.max(3, Math.floor(width / 135));

  return (
    <div ref={watchWidth} className={styles.cards} style={variables({ columns })}>
      {width > 0 && (
        <LongList
          key={columns}
          label="Toys"
          length={Math.ceil(toys.length / columns)}
          rowHeight={Math.round((width / columns) * CARD_SHAPE)}
          className={className}
        >
          {(row) => (
            <div className={styles.row}>
              {toys.slice(row * columns, (row + 1) * columns).map((toy) => (
                <button
                  key={toy.id}
                  type="button"
                  aria-label={describeToy(toy)}
                  title={toy.name}
                  onClick={() => onPick(toy)}
                >
                  <ToyFace id={toy.id} card={toy} />
                </button>
              ))}
            </div>
          )}
        </LongList>
      )}
    </div>
  );
}
