import { useState, type ReactNode } from 'react';
import { measureOf } from '../../../collection/seating.ts';
import { strengthOf } from '../../../collection/strength.ts';
import type { Pool } from '../../../collection/toy.ts';
import type { Game } from '../../../engine/game.ts';
import { count } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { Aside } from '../../parts/Page.tsx';
import { ToyCard } from '../../parts/ToyCard.tsx';
import styles from './PoolSummary.module.css';

const SHOWN_AT_FIRST = 4;

interface PoolSummaryProps {
  readonly game: Game;
  readonly pool: Pool | undefined;
}

/** The toys that somebody else brings to a game of cards. */
export function PoolSummary({ game, pool }: PoolSummaryProps): ReactNode {
  const [showAll, setShowAll] = useState(false);
  if (!pool) return <Aside>Borrows toys from the starter set.</Aside>;

  const cards = Object.entries(pool);
  const strength = strengthOf(pool, measureOf(game));
  return (
    <>
      <ul className={styles.cards} aria-label="Toys">
        {cards.slice(0, showAll ? undefined : SHOWN_AT_FIRST).map(([id, card]) => (
          <li key={id}>
            <ToyCard id={id} card={card} />
          </li>
        ))}
      </ul>
      <div className={styles.facts}>
        <Aside>
          {count(cards.length, 'toy')}
          {strength !== undefined && `, of average strength ${Math.round(strength)}`}.
        </Aside>
        {cards.length > SHOWN_AT_FIRST && (
          <Button look="quiet" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>
            {showAll ? 'Show fewer' : 'Show all'}
          </Button>
        )}
      </div>
    </>
  );
}
