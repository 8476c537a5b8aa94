import { LayoutGroup } from 'motion/react';
import type { ReactNode } from 'react';
import type { TableProps } from '../../../web/tables/table.ts';
import type { ColosseumTypes } from '../rules/index.ts';
import { ActionButtons } from './ActionButtons.tsx';
import { ArenaContext } from './arena-context.ts';
import styles from './Arena.module.css';
import { Corner } from './Corner.tsx';
import { ActiveSpot, Bench } from './Creatures.tsx';
import { Hand } from './Hand.tsx';
import { Piles } from './Piles.tsx';
import { Spotlight } from './Spotlight.tsx';
import { Trainers } from './Trainers.tsx';
import { TypeWheel } from './TypeWheel.tsx';
import { useCardChoosing } from './use-card-choosing.ts';

export function Arena(props: TableProps<ColosseumTypes>): ReactNode {
  const choosing = useCardChoosing(props);
  const { near } = props;
  const far = 1 - near;

  // In the order that the keyboard should reach them. The grid puts them in their places.
  return (
    <ArenaContext value={{ ...props, choosing }}>
      <LayoutGroup id={`seat ${near}`}>
        <div className={styles.arena} key={near}>
          <div className={styles.controls}>
            <Hand className={styles.hand} />
            <ActionButtons />
          </div>
          <div className={styles.field}>
            <div className={styles.duel}>
              <div className={styles.ring} />
              <ActiveSpot seat={near} className={styles.active} />
              <ActiveSpot seat={far} className={styles.farActive} />
              <Trainers className={styles.trainers} />
              <TypeWheel className={styles.wheel} />
              <Piles className={styles.piles} />
              <Spotlight />
            </div>
            <Bench seat={near} className={styles.bench} />
            <Bench seat={far} className={styles.farBench} />
            <Corner seat={near} className={styles.corner} />
            <Corner seat={far} className={styles.farCorner} />
          </div>
        </div>
      </LayoutGroup>
    </ArenaContext>
  );
}
