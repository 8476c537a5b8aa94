import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { sentence } from '../../../engine/names.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { draggable } from '../../../web/parts/drag.ts';
import { marks } from '../../../web/tables/marks.ts';
import { textOf } from '../rules/notation.ts';
import { answerStakes } from '../rules/stakes.ts';
import { Card, StowedCard } from './Card.tsx';
import styles from './Hand.module.css';
import { holdingOf, piecesOf } from './knowledge.ts';
import { OutlookBar } from './OutlookBar.tsx';
import { useChallenge } from './table-context.ts';
import { describeHeld, shortOutlook } from './words.ts';

/** The most cards that a narrow table shows in one row. */
export const ROW = 6;
/** Only a written position has more, and then the hand scrolls. */
const LARGEST_DECK = 12;

/** The nearest seat's deck. */
export function Hand({ className }: { readonly className?: string }): ReactNode {
  const table = useChallenge();
  const { view, near, names } = table;
  const { known, unknown } = holdingOf(table, near);
  const size = must(view.seats[near]).deckCount;
  const room = Math.min(Math.max(size, 4), LARGEST_DECK);

  return (
    <div
      role="group"
      aria-label={sentence(`${names.whose(near)} deck`)}
      className={classes(styles.hand, className)}
      style={variables({ size: room, half: size > ROW ? Math.ceil(room / 2) : room })}
      data-anchor={`deck ${near}`}
      data-hand
    >
      <div
        className={classes(styles.cards, size > LARGEST_DECK && styles.endless)}
        data-scrolls={size > LARGEST_DECK || undefined}
      >
        {piecesOf(view, near, known, false).map((piece, place) => (
          <HeldCard key={piece} id={must(known[place])} piece={piece} />
        ))}
        {Array.from({ length: unknown }, (_, index) => (
          <span key={index} role="img" aria-label="A face-down card" className={styles.held}>
            <Card seat={near} id={null} />
          </span>
        ))}
      </div>
    </div>
  );
}

function HeldCard({ id, piece }: { readonly id: string; readonly piece: string }): ReactNode {
  const { view, near, choosing, onExplain, onRefused } = useChallenge();
  const { selection, all, hinted, select } = choosing;
  const [someMove] = all;
  const usable = all.some(({ card }) => card === id);
  const chosen = selection.card === id;
  const isSeen = piecesOf(view, near, must(view.seats[near]).shown, false).includes(piece);
  const words = describeHeld(view, near, id, isSeen);
  const stakes =
    usable && view.challenge && answerStakes(view, { card: id, allIn: false, elemental: false });

  const tap = (): void => {
    if (!someMove || chosen) onExplain(words);
    else if (usable) select({ card: id });
    else onRefused(textOf({ ...someMove, card: id }));
  };
  const drag = draggable({
    onLift: () => select({}),
    onDrop: (place) => place !== null && select({ card: id }),
  });

  return (
    <button
      type="button"
      className={styles.held}
      aria-label={stakes ? `${words} As an answer it ${shortOutlook(stakes)}.` : words}
      aria-pressed={usable ? chosen : undefined}
      data-anchor={`held ${id}`}
      data-thing={`held ${id}`}
      {...marks(usable && selection.card === undefined, hinted?.card === id && !chosen)}
      {...(usable && must(view.seats[near]).deckCount <= LARGEST_DECK && drag)}
      onClick={tap}
    >
      <StowedCard seat={near} id={id} />
      <span className={styles.piece} data-thing={`piece ${piece}`} />
      {isSeen && <Eye className={classes(styles.seen, view.invented && styles.aside)} />}
      {stakes && <OutlookBar outlook={stakes} className={styles.outlook} />}
    </button>
  );
}
