import type { ReactNode } from 'react';
import type { CarpetTypes } from '../../rules/index.ts';
import { figureLabel } from '../../rules/kit.ts';
import { rolesFor, toyOf, weaponOf } from '../../rules/seats.ts';
import { variables } from '../../../../web/parts/css-variables.ts';
import { elementLook } from '../../../../web/parts/paints.ts';
import { ToyArt } from '../../../../web/parts/ToyArt.tsx';
import type { SeatSummaryProps } from '../../../../web/tables/table.ts';
import { ownNumbersInWords } from './own-numbers.ts';
import styles from './TeamSummary.module.css';

/** Somebody else's figures and weapons, with any numbers of their own. */
export function TeamSummary({ rules, settings }: SeatSummaryProps<CarpetTypes>): ReactNode {
  return (
    <ul className={styles.team} aria-label="Team">
      {rolesFor(rules, settings).map((role) => {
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
            {role.own && <mark>{ownNumbersInWords(role.own).join(', ')}</mark>}
          </li>
        );
      })}
    </ul>
  );
}
