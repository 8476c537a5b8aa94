import type { ReactNode } from 'react';
import type { CarpetTypes } from '../../../../games/carpet/index.ts';
import { figureLabel, kitOf } from '../../../../games/carpet/kit.ts';
import { toyOf, weaponOf } from '../../../../games/carpet/seats.ts';
import { variables } from '../../../parts/css-variables.ts';
import { elementLook } from '../../../parts/paints.ts';
import { ToyArt } from '../../../parts/ToyArt.tsx';
import type { SeatSummaryProps } from '../../table.ts';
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
