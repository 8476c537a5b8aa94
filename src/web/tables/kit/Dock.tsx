import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../parts/Button.tsx';
import { classes } from '../../parts/classes.ts';
import { marks } from '../marks.ts';
import { TableButton } from '../TableButton.tsx';
import type { Offer } from './choosing/offers.ts';
import { rackFor } from './choosing/places.ts';
import { useTabletop } from './context.ts';
import { Dial } from './Dial.tsx';
import styles from './Dock.module.css';
import type { TableGame } from './game.ts';
import { looksOf } from './pieces/card-looks.ts';
import { CardFace } from './pieces/CardFace.tsx';
import { useSteadyHeight } from './use-steady-height.ts';

/** A label of more letters than this is set smaller, on two lines. */
const SHORT_LABEL = 12;
/** With more buttons than this, all are set smaller. */
const ROOMY = 4;

/** A game with one move, all of which is made on the table, leaves the room to its pieces. */
function needsDock(game: TableGame): boolean {
  const { kit } = game;
  const [verb, another] = kit.moves;
  if (!verb || another || verb.choices.length === 0) return true;
  if (kit.cards.ids.some((id) => looksOf(kit.cards, id).hasSmallPrint)) return true;
  return verb.choices.some((choice) => {
    if (choice.kind === 'card') return choice.declared.among !== undefined;
    return choice.kind !== 'cell' && choice.kind !== 'seat' && rackFor(game, choice) === undefined;
  });
}

/** The strip for verbs, and for choices that have no piece to touch. */
export function Dock(): ReactNode {
  const { game, replay, touching } = useTabletop();
  const { offers, hasBegun, straysFromHint, cancel } = touching;
  const steady = useSteadyHeight(!hasBegun);
  const caption = (className: string | undefined): ReactNode => (
    <p aria-live="polite" className={className}>
      {offers?.caption}
    </p>
  );
  if (replay) return null;
  if (!needsDock(game)) return caption('unseen');

  return (
    <div role="group" aria-label="Choices" ref={steady} className={styles.dock}>
      {caption(classes(styles.caption, offers?.buttons.length === 0 && !hasBegun && styles.alone))}
      <div className={styles.buttons} data-scrolls data-target={hasBegun || undefined}>
        {offers?.needsDial ? (
          <Dial key={offers.caption} offers={offers.buttons} />
        ) : (
          offers?.buttons.map((offer, place) => (
            <OfferButton
              key={`${place} ${offer.label}`}
              offer={offer}
              isCrowded={offers.buttons.length > ROOMY}
            />
          ))
        )}
        {hasBegun && (
          <IconButton
            label="Choose again"
            className={styles.back}
            {...marks(false, straysFromHint)}
            onClick={cancel}
          >
            <Undo2 />
          </IconButton>
        )}
      </div>
    </div>
  );
}

function OfferButton({
  offer,
  isCrowded,
}: {
  readonly offer: Offer;
  readonly isCrowded: boolean;
}): ReactNode {
  const { press, hintedInDock } = useTabletop().touching;
  const { label, spoken = label, card, moves, confirms, leadsTo } = offer;
  const hinted = hintedInDock !== null && moves.includes(hintedInDock);

  if (card !== undefined) {
    return (
      <button
        type="button"
        aria-label={spoken}
        className={styles.card}
        {...marks(true, hinted)}
        onClick={() => press(leadsTo)}
      >
        <CardFace id={card} />
      </button>
    );
  }
  return (
    <TableButton
      label={
        <>
          <span aria-hidden>{label}</span>
          <span className="unseen">{spoken}</span>
        </>
      }
      usable={moves.length > 0}
      hinted={hinted}
      main={confirms}
      className={classes(
        styles.button,
        isCrowded && styles.narrow,
        label.length > SHORT_LABEL && styles.wordy,
      )}
      onClick={() => press(leadsTo)}
    />
  );
}
