import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { ToyCard } from '../../../web/parts/ToyCard.tsx';
import { useChoosing } from '../../../web/tables/choosing.ts';
import { Picker } from '../../../web/tables/picking/Picker.tsx';
import type { TableProps } from '../../../web/tables/table.ts';
import type { ChallengeTypes } from '../rules/index.ts';
import { partsOf } from '../rules/notation.ts';
import { cardOf } from '../rules/stakes.ts';
import { Caption } from './Caption.tsx';
import styles from './ChallengeTable.module.css';
import { Choices } from './Choices.tsx';
import { Duel } from './Duel.tsx';
import { Hand, ROW } from './Hand.tsx';
import { Place } from './Place.tsx';
import { completeDeck } from './suggestion.ts';
import { stepBack, ChallengeContext } from './table-context.ts';
import { describeCard, pickingAdvice } from './words.ts';

export function ChallengeTable(props: TableProps<ChallengeTypes>): ReactNode {
  const choosing = useChoosing(props, partsOf, stepBack);
  const { view, near } = props;
  const { pool, deck, deckSize, deckCount } = must(view.seats[near]);

  if (view.turnNumber === 0 && deck && deck.length < deckSize && !props.replay) {
    return (
      <Picker
        key={view.seat}
        table={props}
        className={styles.baize}
        noun="deck"
        advice={pickingAdvice(view)}
        shape={63 / 88}
        pool={pool}
        size={deckSize}
        settled={deck}
        complete={(kept, spare) => completeDeck(view, kept, spare)}
        draw={(id) => <ToyCard id={id} card={cardOf(view, id)} />}
        nameOf={(id) => cardOf(view, id).name}
        describe={(id) => describeCard(view, id)}
      />
    );
  }

  const { length } = view.seats;
  const rivals = Array.from({ length: length - 1 }, (_, after) => (near + 1 + after) % length);

  // In the order that the keyboard should reach them. The grid puts them in their places.
  return (
    <ChallengeContext value={{ ...props, choosing }}>
      <div
        key={view.seat}
        className={styles.table}
        style={variables({ rivals: rivals.length })}
        data-rivals={rivals.length}
        data-long-hand={deckCount > ROW || undefined}
      >
        <div className={styles.top} />
        <Hand className={styles.hand} />
        <div className={styles.choices}>
          {choosing.selection.card === undefined ? <Caption /> : <Choices />}
        </div>
        <Rivals seats={rivals} />
        <Duel className={styles.duel} />
        <Place seat={near} className={styles.own} />
      </div>
    </ChallengeContext>
  );
}

/** Clockwise from the viewer's left. On a wide table, the first and last sit at its ends. */
function Rivals({ seats }: { readonly seats: readonly Seat[] }): ReactNode {
  const hasEnds = seats.length > 2;
  return (
    <div className={styles.rivals}>
      {hasEnds && <Place seat={must(seats[0])} className={styles.left} />}
      <div className={styles.across}>
        {(hasEnds ? seats.slice(1, -1) : seats).map((seat) => (
          <Place key={seat} seat={seat} className={styles.opposite} />
        ))}
      </div>
      {hasEnds && <Place seat={must(seats.at(-1))} className={styles.right} />}
    </div>
  );
}
