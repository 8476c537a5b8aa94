import { useState, type ReactNode } from 'react';
import { count } from '../../../engine/words.ts';
import { classes } from '../../../web/parts/classes.ts';
import { Dialog } from '../../../web/parts/Dialog.tsx';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import { useArena, useLanding } from './arena-context.ts';
import { Card } from './Card.tsx';
import { CardList } from './CardList.tsx';
import styles from './Piles.module.css';

/** Enough of the pile for every card of a knock-out to be seen flying to it. */
const DISCARDS_DRAWN = 6;

/** The deck and the discard pile. Tapping them lists what has been used. */
export function Piles({ className }: { readonly className?: string }): ReactNode {
  const { view, near } = useArena();
  const { deckSize, discard } = view;
  const { attributes, land } = useLanding('discard');
  const [looking, setLooking] = useState(false);
  const deck = `The deck: ${count(deckSize, 'card')}.`;

  return (
    <div className={classes(styles.place, className)}>
      <button
        type="button"
        className={styles.piles}
        aria-label={`The discard pile: ${count(discard.length, 'card')}. ${deck}`}
        {...attributes}
        onClick={() => land() || setLooking(true)}
      >
        <span className={styles.pile}>{deckSize > 0 && <PlayingCard card={null} fill />}</span>
        <span className={styles.pile}>
          {discard.slice(-DISCARDS_DRAWN).map((code) => (
            <Card key={code} code={code} />
          ))}
        </span>
        <span className={styles.caption}>Deck {deckSize}</span>
      </button>

      {looking && (
        <Dialog title="The discard pile" onClose={() => setLooking(false)}>
          <p>
            {discard.length === 0 && 'It is empty. '}
            {deck} When it runs out, the discard pile takes its place.
          </p>
          <CardList cards={discard.toReversed()} seat={near} />
        </Dialog>
      )}
    </div>
  );
}
