import type { ReactNode } from 'react';
import { POWER_NAMES } from '../rules/hero.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import { attackBetween, squareOf } from '../rules/squares.ts';
import type { Power } from '../heroes/designs.ts';
import { Emblem } from '../heroes/powers.tsx';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { seatColour } from '../../../web/parts/paints.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import styles from './Clash.module.css';
import { useRoof } from './roof-context.ts';
import { signed } from './words.ts';

/** The attack under way, and then its answer, as a comic's panel. The log says the same. */
export function Clash({ className }: { readonly className?: string }): ReactNode {
  const { view, happening, asked } = useRoof();
  const { attack, turn, seats } = view;
  const event = happening?.event;
  const [from, to] = [seats[turn]?.at, attack && seats[attack.target]?.at];
  if (asked || view.phase !== 'block' || !attack || !from || !to) return null;
  if (event && event.type !== 'attacked' && event.type !== 'blocked') return null;

  return (
    <div className={classes(styles.clash, className)} aria-hidden>
      {event?.type === 'blocked' ? (
        <Blow
          key="answer"
          seat={event.seat}
          power={event.blocks > 0 ? event.defence : null}
          cards={event.cards}
          bonus={event.bonus}
          total={count(event.blocks, 'block')}
        />
      ) : (
        <Blow
          seat={turn}
          power={attackBetween(squareOf(from), squareOf(to))}
          cards={attack.cards}
          bonus={attack.hits - attack.cards.length}
          total={count(attack.hits, 'hit')}
        />
      )}
    </div>
  );
}

interface BlowProps {
  readonly seat: Seat;
  /** Null when nothing was put in the way. */
  readonly power: Power | null;
  readonly cards: readonly CardCode[];
  readonly bonus: number;
  readonly total: string;
}

function Blow({ seat, power, cards, bonus, total }: BlowProps): ReactNode {
  const { hero } = must(useRoof().view.seats[seat]);
  return (
    <div className={styles.blow} style={variables({ colour: seatColour(seat) })}>
      <Emblem hero={hero} className={styles.emblem} />
      <span className={styles.words}>
        {power ? `${POWER_NAMES[power]}! ${total}` : 'No block!'}
        {power && <small>{hero.flavour?.[power]}</small>}
      </span>
      {cards.map((card) => (
        <PlayingCard key={card} card={card} className={styles.card} />
      ))}
      {bonus !== 0 && <span className={styles.bonus}>{signed(bonus)}</span>}
    </div>
  );
}
