import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { sentence } from '../../../engine/names.ts';
import { theCards, type CardCode } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { seatColour } from '../../../web/parts/paints.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import { Stars } from '../../../web/parts/Stars.tsx';
import { starsInWords } from '../rules/head-starts.ts';
import { cardsHeld, useArena } from './arena-context.ts';
import styles from './Corner.module.css';
import { sideThing } from './things.tsx';

/** A player's name and prizes, and for the far player the hand. */
export function Corner({ seat, className }: { seat: Seat; className?: string }): ReactNode {
  const arena = useArena();
  const { view, near, names, onExplain } = arena;
  const { prizes, stars } = must(view.seats[seat]);
  const hand = seat === near ? null : cardsHeld(arena, seat);
  const known = theCards(hand?.filter((code) => code !== null) ?? []);
  const whose = sentence(names.whose(seat));

  const words = [
    hand && `${whose} hand: ${count(hand.length, 'card')}.`,
    known && `You know of ${known}.`,
    stars && `${whose} ${count(stars, 'star')}: ${starsInWords(stars)}.`,
    `${whose} prizes: ${prizes} left.`,
  ]
    .filter(Boolean)
    .join(' ');

  return (
    <button
      type="button"
      className={classes(styles.corner, className)}
      style={variables({ back: seatColour(seat) })}
      aria-label={words}
      data-thing={sideThing(seat)}
      onClick={() => onExplain(`${words} Each knock-out takes one, and taking the last one wins.`)}
    >
      <span className={styles.layout}>
        <span className={styles.name}>
          <span>{names.label(seat)}</span>
          <Stars stars={stars} className={styles.stars} />
        </span>
        <Tally icon="trophy-cup" unit="prize" cards={Array<null>(prizes).fill(null)} />
        {hand && <Tally icon="poker-hand" unit="card" cards={hand} />}
      </span>
    </button>
  );
}

interface TallyProps {
  readonly icon: string;
  readonly unit: string;
  readonly cards: readonly (CardCode | null)[];
}

/** The cards themselves where there is room, or else an icon. */
function Tally({ icon, unit, cards }: TallyProps): ReactNode {
  return (
    <span className={styles.tally} style={variables({ cards: cards.length })}>
      <span className={styles.fan}>
        {cards.map((code, index) => (
          <span key={code ?? index}>
            <PlayingCard card={code} />
          </span>
        ))}
      </span>
      <span className={styles.caption}>
        <Icon name={icon} />
        {count(cards.length, unit)}
      </span>
    </span>
  );
}
