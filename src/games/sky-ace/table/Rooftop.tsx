import { useState, type ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { classes } from '../../../web/parts/classes.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import type { SkyAceTypes } from '../rules/index.ts';
import { Actions } from './Actions.tsx';
import { Board } from './Board.tsx';
import { Clash } from './Clash.tsx';
import { Hand } from './Hand.tsx';
import { HeroDetails } from './HeroDetails.tsx';
import { HeroStrip } from './HeroStrip.tsx';
import { nearestEnemy } from './places.ts';
import { RoofContext, useRoofState, type Roof } from './roof-context.ts';
import styles from './Rooftop.module.css';
import { Roster } from './Roster.tsx';
import { Skyline } from './Skyline.tsx';

/** Whoever the near hero has most to do with just now. */
function rivalOfTheMoment({ view, near, offers }: Roof): Seat {
  if (view.placing !== null && view.placing !== near) return view.placing;
  if (view.turn !== near) return view.turn;
  return view.attack?.target ?? offers.aim?.target ?? nearestEnemy(view, near);
}

export function Rooftop(props: TableProps<SkyAceTypes>): ReactNode {
  const roof = useRoofState(props);
  const { view, near } = props;
  const rival = rivalOfTheMoment(roof);
  const [opened, setOpened] = useState<Seat | null>(null);
  const looks = classes(
    styles.rooftop,
    view.phase === 'setup' && styles.placing,
    view.seats.length === 2 && styles.duel,
  );

  // In the order that the keyboard should reach them. The grid puts them in their places.
  return (
    <RoofContext value={roof}>
      <div className={looks}>
        <Skyline className={styles.skyline} />
        <Hand key={near} className={styles.hand} />
        <Actions rival={rival} className={styles.actions} />
        <Board className={styles.board} />
        <Clash className={styles.clash} />
        <HeroStrip seat={near} own className={styles.own} onOpen={setOpened} />
        <div className={styles.rivals}>
          <Roster className={styles.roster} onOpen={setOpened} />
          <HeroStrip seat={rival} className={styles.rival} onOpen={setOpened} />
        </div>
      </div>
      {opened !== null && <HeroDetails seat={opened} onClose={() => setOpened(null)} />}
    </RoofContext>
  );
}
