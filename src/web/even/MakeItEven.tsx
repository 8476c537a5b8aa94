import { Scale } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { canBeEvened } from '../../lab/even/number-ladders.ts';
import { Button } from '../parts/Button.tsx';
import { Aside } from '../parts/Page.tsx';
import { isSameData } from '../../collection/fingerprint.ts';
import type { WebTable } from '../tables/table.ts';
import styles from './even.module.css';
import type { Company } from './nudge.ts';
import type { Settings } from './steps.ts';

// The lab's statistics come with it, and most games start without them.
const EvenDialog = lazy(() => import('./EvenDialog.tsx'));

interface MakeItEvenProps {
  readonly company: Company;
  readonly table: WebTable;
  /** Seats that do not change are the same objects. */
  readonly onChange: (seats: readonly Settings[]) => void;
}

/** All that evens a game out, in set-up and in the lobby: first the toys, and then the players. */
export function MakeItEven({ company, table, onChange }: MakeItEvenProps): ReactNode {
  const { game, players, seats } = company;
  const [asked, setAsked] = useState<Company | null>(null);
  // In a lobby, somebody else may change a seat meanwhile. The question is then asked afresh.
  const [changes, setChanges] = useState(0);
  if (asked && !(isSameData(asked.seats, seats) && isSameData(asked.players, players))) {
    setAsked(company);
    setChanges(changes + 1);
  }
  const apply = (evened: readonly Settings[]): void => {
    setAsked(null);
    onChange(seats.map((seat, at) => (evened[at] === asked?.seats[at] ? seat : { ...evened[at] })));
  };

  return (
    <section className={styles.section} aria-label="An even game">
      {table.SetupNotice && (
        <table.SetupNotice
          names={players.map(({ name }) => name)}
          seats={seats}
          onChange={(scaled) => onChange(scaled as readonly Settings[])}
        />
      )}
      {canBeEvened(game) && (
        <div className={styles.spread}>
          <Aside>Is somebody better at it? Find a head start that is fair.</Aside>
          <Button onClick={() => setAsked(company)}>
            <Scale /> Make it even
          </Button>
        </div>
      )}
      {asked && (
        <Suspense>
          <EvenDialog
            key={changes}
            company={asked}
            onApply={apply}
            onClose={() => setAsked(null)}
          />
        </Suspense>
      )}
    </section>
  );
}
