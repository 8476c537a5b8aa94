import { useState, type ReactNode } from 'react';
import { count } from '../../../../engine/words.ts';
import type { Site } from '../../../../kit/layout.ts';
import type { PileView } from '../../../../kit/zones.ts';
import { classes } from '../../../parts/classes.ts';
import { variables } from '../../../parts/css-variables.ts';
import { isLaidOut, PLATES } from '../choosing/places.ts';
import { useSeen, useTabletop } from '../context.ts';
import { fullTitleOf, pileInWords, titleOf } from '../words.ts';
import { copiesIn } from './copies.ts';
import { LyingCard } from './LyingCard.tsx';
import styles from './Pile.module.css';
import { PileDialog } from './PileDialog.tsx';
import zoneStyles from './Zone.module.css';

const MOST_BACKS = 5;
const MOST_FACES = 6;
/** In card widths: how far a fan's faces may reach past the first, and the step between backs. */
const [REACH, HELD_STEP, DECK_STEP] = [1.1, 0.2, 0.035];

/** Cards that lie on one another, with how many there are. A tap spreads them out. */
export function Pile({ site }: { readonly site: Site }): ReactNode {
  const { game, view, names, allViews, touching, onExplain } = useTabletop();
  const pile = useSeen<PileView>(site);
  // It closes when the screen changes hands.
  const [openFor, setOpenFor] = useState<number | null | undefined>();
  const { path, owner, zone } = site;
  const title = fullTitleOf(site, names);
  const size = pile.cards.length + pile.hidden;
  const isOwn = zone.seenBy === 'owner' && (owner === view.seat || allViews !== undefined);
  const isFaceUp = zone.seenBy === 'everybody' || isOwn;

  // A face-down deck shows no faces, though its cards may be known from where they came.
  const isDeck = zone.seenBy === 'nobody' && pile.cards.length > MOST_FACES;
  const faces = isDeck ? [] : copiesIn(pile.cards).slice(-MOST_FACES);
  const unseen = isDeck ? size : pile.hidden;
  const backs = Array.from(
    { length: Math.min(unseen, MOST_BACKS) },
    (_, under) => `back ${unseen - under}`,
  ).reverse();
  const backStep = zone.seenBy === 'nobody' ? DECK_STEP : HELD_STEP;
  const reach = isFaceUp && zone.kind === 'pile' ? REACH : 2 * REACH;
  const faceStep = Math.min(1.06, reach / Math.max(1, faces.length - 1));
  const firstFace = backs.length === 0 ? 0 : (backs.length - 1) * backStep + 2 * HELD_STEP;
  const cards = [
    ...backs.map((key, place) => ({ key, id: null, at: place * backStep })),
    ...faces.map(({ key, thing }, place) => ({ key, id: thing, at: firstFace + place * faceStep })),
  ];

  const breadth = cards.at(-1)?.at ?? 0;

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
        className={classes(zoneStyles.zone, styles.pile, !isLaidOut(game, site) && styles.aside)}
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
              <LyingCard id={id} path={path} isRemembered={!isFaceUp} />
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
