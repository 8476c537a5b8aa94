import { useState, type ReactNode } from 'react';
import { Button } from '../parts/Button.tsx';
import { Aside, Row } from '../parts/Page.tsx';
import styles from './TickList.module.css';

/** Fifty pages of cards. A longer list is narrowed by searching. */
const MOST_LISTED = 450;
const LONGEST_WITHOUT_SEARCH = 20;

interface Pickable {
  readonly id: string;
  readonly name: string;
}

interface TickListProps {
  /** As in "toys". */
  readonly noun: string;
  readonly things: readonly Pickable[];
  readonly picked: ReadonlySet<string>;
  readonly onChange: (picked: ReadonlySet<string>) => void;
}

/** A list to tick. All and None act on what the search leaves in view. */
export function TickList({ noun, things, picked, onChange }: TickListProps): ReactNode {
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  const found = things.filter(({ name }) => name.toLowerCase().includes(wanted));
  const listed = found.slice(0, MOST_LISTED);
  const tick = (some: readonly Pickable[], on: boolean): void => {
    const next = new Set(picked);
    for (const { id } of some) {
      if (on) next.add(id);
      else next.delete(id);
    }
    onChange(next);
  };

  return (
    <>
      <Row>
        <output className={styles.count}>
          {things.filter(({ id }) => picked.has(id)).length} of {things.length} chosen
        </output>
        <Button onClick={() => tick(listed, true)}>All</Button>
        <Button onClick={() => tick(found, false)}>None</Button>
      </Row>
      {things.length > LONGEST_WITHOUT_SEARCH && (
        <input
          type="search"
          aria-label={`Search the ${noun}`}
          placeholder="Search by name"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <div role="group" aria-label={`The ${noun} to print`} className={styles.list}>
        {listed.map((thing) => (
          <label key={thing.id}>
            <input
              type="checkbox"
              checked={picked.has(thing.id)}
              onChange={(event) => tick([thing], event.target.checked)}
            />
            <span>{thing.name}</span>
          </label>
        ))}
      </div>
      {found.length === 0 && <Aside>There are no {noun} to show.</Aside>}
      {found.length > listed.length && (
        <Aside>These are the first {MOST_LISTED}. Search to find the others.</Aside>
      )}
    </>
  );
}
