import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { StowedCard } from './Card.tsx';
import { holdingOf, piecesOf } from './knowledge.ts';
import styles from './Piles.module.css';
import { useChallenge } from './table-context.ts';

/** How much of a lower card shows when there is room: all of a shown one, and an edge of others. */
const EDGE = 0.2;
const WHOLE = 1.06;

/** Face-down cards, shown ones, and the resting pile. The nearest seat's deck lies elsewhere. */
export function Piles({ seat }: { readonly seat: Seat }): ReactNode {
  const table = useChallenge();
  const isNear = seat === table.near;
  const { known, unknown } = isNear ? { known: [], unknown: 0 } : holdingOf(table, seat);
  const { resting, deckCount } = must(table.view.seats[seat]);

  return (
    <span className={styles.piles} data-anchor={isNear ? undefined : `deck ${seat}`}>
      <strong className={styles.count}>{deckCount}</strong>
      <Pile
        seat={seat}
        ids={Array<null>(unknown).fill(null)}
        showing={EDGE}
        className={styles.unknown}
      />
      <Pile
        seat={seat}
        ids={known}
        pieces={piecesOf(table.view, seat, known, false)}
        showing={WHOLE}
      />
      <Pile
        seat={seat}
        ids={resting}
        pieces={piecesOf(table.view, seat, resting, true)}
        rests
        showing={isNear ? WHOLE : 2 * EDGE}
      >
        <Icon name="night-sleep" className={styles.asleep} />
      </Pile>
      {isNear && resting.length === 0 && <span className={styles.none}>No cards resting</span>}
    </span>
  );
}

interface PileProps {
  readonly seat: Seat;
  readonly ids: readonly (string | null)[];
  /** For face-up cards. */
  readonly pieces?: readonly string[];
  readonly rests?: boolean;
  readonly showing: number;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** Spread out as far as there is room. The last card lies whole on top. */
function Pile({ seat, ids, pieces, rests, showing, className, children }: PileProps): ReactNode {
  const lower = ids.length - 1;
  if (lower < 0) return null;
  return (
    <span
      className={classes(styles.pile, className)}
      style={variables({ spread: 1 + lower * showing })}
    >
      {ids.map((id, index) => (
        <span
          key={pieces?.[index] ?? index}
          data-thing={pieces && `piece ${pieces[index]}`}
          style={variables({ along: index / Math.max(1, lower) })}
        >
          <StowedCard seat={seat} id={id} rests={rests} />
        </span>
      ))}
      {children}
    </span>
  );
}
