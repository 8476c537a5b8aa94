import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { sentence } from '../../../engine/names.ts';
import { Dialog } from '../../../web/parts/Dialog.tsx';
import { possibleDeck } from '../rules/stakes.ts';
import { Card } from './Card.tsx';
import styles from './SeatDialog.module.css';
import { useChallenge } from './table-context.ts';
import { describeHeld } from './words.ts';

interface SeatDialogProps {
  readonly seat: Seat;
  readonly onClose: () => void;
}

/** All that the viewer knows of a seat's cards, large enough to read. */
export function SeatDialog({ seat, onClose }: SeatDialogProps): ReactNode {
  const { view, allViews, names } = useChallenge();
  const eyes = allViews?.[seat] ?? view;
  const { deck, shown, deckCount, resting } = must(eyes.seats[seat]);
  const known = deck ?? shown;
  const suspects = possibleDeck(eyes, seat).flatMap(({ id }) => (known.includes(id) ? [] : id));
  const groups = [
    { title: deck ? 'In the deck' : 'Shown, and still in the deck', ids: known },
    { title: `Unseen: ${deckCount - known.length} of these`, ids: suspects },
    { title: view.invented ? 'Resting' : 'Resting for the rest of the game', ids: resting },
  ].filter(({ ids }) => ids.length > 0);

  return (
    <Dialog title={sentence(`${names.whose(seat)} cards`)} wide onClose={onClose}>
      {groups.length === 0 && <p>No cards yet.</p>}
      {groups.map(({ title, ids }) => (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        <section key={title} aria-label={title} tabIndex={0} className={styles.group}>
          <h3>{title}</h3>
          {ids.map((id, place) => (
            <span key={place} role="img" aria-label={describeHeld(eyes, seat, id)}>
              <Card seat={seat} id={id} rests={ids === resting} />
            </span>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
