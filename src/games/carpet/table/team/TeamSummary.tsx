import type { ReactNode } from 'react';
import type { CarpetTypes } from '../../rules/index.ts';
import { figureLabel, kitOf } from '../../rules/kit.ts';
import { toyOf, weaponOf } from '../../rules/seats.ts';
import { variables } from '../../../../web/parts/css-variables.ts';
import { elementLook } from '../../../../web/parts/paints.ts';
import { ToyArt } from '../../../../web/parts/ToyArt.tsx';
import type { SeatSummaryProps } from '../../../../web/tables/table.ts';
import styles from './TeamSummary.module.css';

/** Somebody else's figures and weapons. */
export function TeamSummary({ rules, settings }: SeatSummaryProps<CarpetTypes>): ReactNode {
  return (
    <ul className={styles.team} aria-label="Team">
      {kitOf(rules).roles.map((role) => {
        const toy = toyOf(settings, role);
        return (
          <li key={role.id} style={variables({ element: elementLook(toy?.element).colour })}>
            <span className={styles.base} aria-hidden>
              {toy ? <ToyArt id={toy.id} card={toy} /> : '?'}
            </span>
            <strong>{toy?.name ?? 'Lucky dip'}</strong>
            <small>
              {figureLabel(role.id)}, {weaponOf(settings, role)}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
