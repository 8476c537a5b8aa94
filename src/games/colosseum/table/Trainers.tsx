import { useState, type ReactNode } from 'react';
import { cardOf } from '../../../engine/playing-cards.ts';
import { listed } from '../../../engine/words.ts';
import { trainerUnder } from '../rules/inventions/words.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Dialog } from '../../../web/parts/Dialog.tsx';
import { useArena, useLanding } from './arena-context.ts';
import { Card } from './Card.tsx';
import { CardList } from './CardList.tsx';
import styles from './Trainers.module.css';

/** This turn's Trainers, in one pile however many there are. Tapping it lists them. */
export function Trainers({ className }: { readonly className?: string }): ReactNode {
  const { table, rules, turn } = useArena().view;
  const { choices, attributes, land } = useLanding('table');
  const [looking, setLooking] = useState(false);
  const isLit = choices.length > 0;
  const played = listed(table.map((code) => trainerUnder(rules, turn, cardOf(code)).name));

  return (
    <div className={classes(styles.place, className)}>
      {(isLit || table.length > 0) && (
        <button
          type="button"
          className={styles.pile}
          aria-label={isLit ? 'Play it here' : `Played this turn: ${played}.`}
          {...attributes}
          onClick={() => land() || setLooking(true)}
        >
          {table.map((code, index) => (
            <span key={code} style={variables({ tilt: Math.min(2, table.length - 1 - index) })}>
              <Card code={code} labelledFor={turn} />
            </span>
          ))}
          {isLit && <span className={styles.landing}>Play it here</span>}
          {table.length > 1 && <b className={styles.count}>{table.length}</b>}
        </button>
      )}
      {looking && (
        <Dialog title="Played this turn" onClose={() => setLooking(false)}>
          <CardList cards={table} seat={turn} />
        </Dialog>
      )}
    </div>
  );
}
