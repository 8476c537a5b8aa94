import { useState, type ReactNode } from 'react';
import type { Site } from '../../../../kit/layout.ts';
import type { PileView } from '../../../../kit/zones/zone.ts';
import { useSeen, useTabletop } from '../context.ts';
import { fullTitleOf, titleOf } from '../words.ts';
import { looksOf } from './card-looks.ts';
import { copiesIn } from './copies.ts';
import { LyingCard } from './LyingCard.tsx';
import { Pile } from './Pile.tsx';
import styles from './Zone.module.css';

/** Once a row has been longer than this, cards that are alike lie on one another. */
const LONG_ROW = 6;

/** Cards side by side, each of which can be touched. */
export function CardRow({ site }: { readonly site: Site }): ReactNode {
  const { game, names, touching } = useTabletop();
  const { cards, hidden } = useSeen<PileView>(site);
  const [isStacked, setStacked] = useState(false);
  if (!isStacked && cards.length > LONG_ROW) setStacked(true);
  // Behind the curtain, and for a spectator, it is a hand like any other.
  if (hidden > 0 || cards.length === 0) return <Pile site={site} />;

  return (
    <div role="group" aria-label={fullTitleOf(site, names)} className={styles.zone}>
      <div className={styles.row}>
        <span className={styles.middle} data-anchor={site.path} />
        {copiesIn(cards).map(({ thing: id, key, copy, total }) => {
          if (isStacked && copy) return null;
          const { about, hasSmallPrint } = looksOf(game.kit.cards, id);
          const stack = isStacked && total > 1 ? `×${total}` : null;
          const touch = {
            area: site.path,
            value: game.kit.cards.ids.indexOf(id),
            copy: isStacked ? undefined : copy,
          };
          const label = stack ? `${about} ${total} of them.` : about;
          return (
            <button
              key={key}
              className={styles.card}
              {...touching.handles({ touch, label, about, hasSmallPrint, canBeDragged: true })}
            >
              <LyingCard id={id} path={site.path} />
              {stack && <span className={styles.count}>{stack}</span>}
            </button>
          );
        })}
      </div>
      <span className={styles.label} aria-hidden>
        {titleOf(site)}
      </span>
    </div>
  );
}
