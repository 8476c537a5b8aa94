import type { ReactNode } from 'react';
import { Stepper } from '../../../../web/parts/fields.tsx';
import type { CarpetRules } from '../../rules/index.ts';
import type { Counts as RankCounts, Role } from '../../rules/kit.ts';
import { MOST_OF_RANK, RANK_PLURALS, RANKS } from '../../rules/options.ts';
import { countsOf } from './line-up.ts';
import styles from './TeamSetup.module.css';

interface CountsProps {
  readonly rules: CarpetRules;
  readonly roles: readonly Role[];
  readonly onChange: (counts: RankCounts) => void;
}

/** How many figures of each rank a side has. It cannot lose its last one. */
export function Counts({ rules, roles, onChange }: CountsProps): ReactNode {
  return (
    <div className={styles.counts}>
      {RANKS.map((rank) => {
        const name = `${rank}Count` as const;
        const amount = countsOf(roles)[name];
        return (
          <div key={rank}>
            <span>
              <strong>{RANK_PLURALS[rank]}</strong> <small>usually {rules[name]}</small>
            </span>
            <Stepper
              label={RANK_PLURALS[rank]}
              value={amount}
              min={amount === roles.length ? 1 : 0}
              max={MOST_OF_RANK[rank]}
              onChange={(wanted) =>
                onChange({ [name]: wanted === rules[name] ? undefined : wanted })
              }
            />
          </div>
        );
      })}
    </div>
  );
}
