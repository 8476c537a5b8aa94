import { LayoutGroup } from 'motion/react';
import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { HAND_SIZE } from '../rules/cards.ts';
import type { TriadTypes } from '../rules/index.ts';
import { Picker } from '../../../web/tables/picking/Picker.tsx';
import type { TableProps } from '../../../web/tables/table.ts';
import { Board } from './Board.tsx';
import { Hand } from './Hand.tsx';
import { Plate } from './Plate.tsx';
import { RankCard } from './RankCard.tsx';
import { completeHand } from './suggestion.ts';
import { PreviewButton, RulesButton } from './Tools.tsx';
import styles from './TriadTable.module.css';
import { usePlacing } from './use-placing.ts';
import { describeCard } from './words.ts';

export function TriadTable(props: TableProps<TriadTypes>): ReactNode {
  const triad = { ...props, placing: usePlacing(props) };
  const { view, near } = props;
  const { pool, hand } = must(view.seats[near]);

  if (view.seat !== null && view.turnNumber === 0 && hand.length < HAND_SIZE && !props.replay) {
    return (
      <Picker
        key={view.seat}
        table={props}
        className={styles.cloth}
        noun="hand"
        advice="Tap cards to swap them. Two big numbers side by side make a card safe in a corner."
        shape={1}
        pool={pool}
        size={HAND_SIZE}
        settled={hand}
        complete={(kept, spare) => completeHand(view, kept, spare)}
        draw={(id) => <RankCard view={view} id={id} owner={near} />}
        nameOf={(id) => must(view.cards[id]).name}
        describe={(id) => describeCard(view, id)}
      />
    );
  }

  // In the order that the keyboard should reach them. The grid puts them in their places.
  return (
    <LayoutGroup id={`seat ${view.seat}`}>
      <div key={view.seat} className={styles.table}>
        <Plate triad={triad} seat={near} className={styles.nearPlate} />
        <Hand triad={triad} seat={near} className={styles.near} />
        <Board triad={triad} className={styles.board} />
        <Plate triad={triad} seat={1 - near} className={styles.farPlate} />
        <Hand triad={triad} seat={1 - near} className={styles.far} />
        <RulesButton rules={view.rules} className={styles.rules} />
        {view.seat !== null && !props.replay && (
          <PreviewButton triad={triad} className={styles.preview} />
        )}
      </div>
    </LayoutGroup>
  );
}
