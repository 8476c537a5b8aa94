import { useState, type ReactNode } from 'react';
import { count } from '../../../../engine/words.ts';
import type { Site } from '../../../../kit/layout.ts';
import type { PileView } from '../../../../kit/zones/zone.ts';
import { classes } from '../../../parts/classes.ts';
import { variables } from '../../../parts/css-variables.ts';
import { isChosenFrom, PLATES } from '../choosing/places.ts';
import { useSeen, useTabletop } from '../context.ts';
import { fullTitleOf, pileInWords, titleOf } from '../words.ts';
import { fanOf, MOST_FACES } from './fan.ts';
import { LyingCard } from './LyingCard.tsx';
import styles from './Pile.module.css';
import { PileDialog } from './PileDialog.tsx';
import zoneStyles from './Zone.module.css';

/** Cards that lie on one another, with how many there are. A tap spreads them out. */
export function Pile({ site }: { readonly site: Site }): ReactNode {
  const { game, view, names, allViews, event, touching, onExplain } = useTabletop();
  const pile = useSeen<PileView>(site);
  // It closes when the screen changes hands.
  const [openFor, setOpenFor] = useState<number | null | undefined>();
  const { path, owner, zone } = site;
  const title = fullTitleOf(site, names);
  const size = pile.cards.length + pile.hidden;
  const isOwn = zone.seenBy === 'owner' && (owner === view.seat || allViews !== undefined);
  const isFaceUp = zone.seenBy === 'everybody' || isOwn;

  const shown = event?.type === 'shown' && event.from === path ? event.cards : null;
  // A deck whose every card can be worked out still lies face down.
  const isDeck = zone.seenBy === 'nobody' && (pile.hidden === 0 || pile.cards.length > MOST_FACES);
  const faces = isDeck ? (shown ?? []) : pile.cards;
  const { cards, breadth } = fanOf(faces, size - faces.length, {
    isSquared: zone.seenBy === 'nobody',
    isRoomy: !(isFaceUp && zone.kind === 'pile'),
  });

  const tap = (): void => {
    const seat = { area: PLATES, value: owner ?? -1 };
    if (touching.hasBegun && touching.isLit(seat)) touching.tap({ touch: seat, label: title });
    else if (pile.cards.length > 0) setOpenFor(view.seat);
    else onExplain(`${title}: ${pileInWords(game, pile)}.`);
  };
  const contents = pile.cards.length > MOST_FACES ? count(size, 'card') : pileInWords(game, pile);

  return (
    <>
      <button
        type="button"
        aria-label={`${title}: ${contents}`}
        className={classes(zoneStyles.zone, styles.pile, !isChosenFrom(game, site) && styles.aside)}
        onClick={tap}
      >
        <span className={styles.fan} style={variables({ reach: breadth })}>
          <span className={classes(styles.place, size === 0 && styles.empty)} data-anchor={path} />
          {cards.map(({ key, id, at }) => (
            <span
              key={key}
              className={styles.place}
              style={variables({ share: at && at / breadth })}
            >
              <LyingCard id={id} path={path} isRemembered={!isFaceUp && at === breadth} />
            </span>
          ))}
        </span>
        <span className={zoneStyles.label}>
          {titleOf(site)} <b className={styles.size}>{size}</b>
        </span>
      </button>
      {openFor === view.seat && (
        <PileDialog title={title} pile={pile} onClose={() => setOpenFor(undefined)} />
      )}
    </>
  );
}
