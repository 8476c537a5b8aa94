import type { ReactNode } from 'react';
import type { Result } from '../../../engine/game.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { Fighting } from '../../../web/tables/Fighting.tsx';
import { Card } from './Card.tsx';
import { survivorsOf } from './knowledge.ts';
import { useChallenge } from './table-context.ts';
import styles from './Winners.module.css';

/** The middle of the table once the game is over: the trophy, and the toy that lifts it. */
export function Winners({ result }: { readonly result: Result }): ReactNode {
  const { view, names } = useChallenge();
  const [winner] = result.draw ? [] : result.winners;
  const [star] = winner === undefined ? [] : survivorsOf(view, winner);

  return (
    <div className={styles.winners}>
      {winner !== undefined && star !== undefined && (
        <span className={styles.star} aria-hidden>
          <Fighting deed="cheers">
            <Card seat={winner} id={star} />
          </Fighting>
        </span>
      )}
      <p>
        <Icon name={winner === undefined ? 'shaking-hands' : 'trophy-cup'} />
        {winner === undefined ? 'A draw' : names.label(winner)}
      </p>
    </div>
  );
}
