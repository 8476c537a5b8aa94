import type { ReactNode } from 'react';
import { OpenHand } from '../../../web/tables/card-rows/OpenHand.tsx';
import { TableButton } from '../../../web/tables/TableButton.tsx';
import styles from './ActionButtons.module.css';
import { actionsIn, stakesOn } from './actions.ts';
import { cardsHeld, useArena } from './arena-context.ts';
import { leadsTo } from './use-card-choosing.ts';

/** The selected card's uses, or else the moves that need no card, or the rival's open hand. */
export function ActionButtons(): ReactNode {
  const arena = useArena();
  const { view, near, names, choosing, allViews, onRefused } = arena;
  const { selection, all, hinted, choose } = choosing;
  const actions = actionsIn(arena);

  return (
    <div
      role="group"
      aria-label="Actions"
      className={styles.actions}
      data-target={selection.place !== undefined || undefined}
    >
      {actions.length === 0 && allViews && (
        <OpenHand seat={1 - near} names={names} cards={cardsHeld(arena, 1 - near)} />
      )}
      {actions.map(({ verb, label, icon, attempt, about }) => {
        const wanted = verb === 'attack' || verb === 'end' ? { verb } : { ...selection, verb };
        const [first, ...others] = all.filter((choice) => leadsTo(wanted, choice));
        const sole = others.length === 0 ? first : undefined;
        const needsTarget = others.length > 0 && selection.verb === verb;
        const stakes = sole && stakesOn(view, sole);
        return (
          <TableButton
            key={verb}
            {...{ label, icon }}
            stakes={needsTarget ? 'Tap a glowing creature' : (stakes ?? about)}
            usable={first !== undefined}
            main={verb !== 'end' || all.length === 1}
            hinted={hinted !== null && hinted.move === sole?.move}
            className={verb === 'end' ? styles.minor : styles.major}
            onClick={() => (first ? choose(wanted, true) : onRefused(attempt))}
          />
        );
      })}
    </div>
  );
}
