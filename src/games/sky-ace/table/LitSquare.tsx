import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { seatColour } from '../../../web/parts/paints.ts';
import { SuitMark } from '../../../web/parts/PlayingCard.tsx';
import { marks } from '../../../web/tables/marks.ts';
import { Emblem, FrequencyTag, PowerMark, tintOf } from '../heroes/powers.tsx';
import { colourOfSquare, type AttackStakes } from '../rules/stakes.ts';
import board from './Board.module.css';
import styles from './LitSquare.module.css';
import type { SquareOffer } from './offers.ts';
import { placedAt } from './places.ts';
import { useRoof } from './roof-context.ts';
import { explainLay, shortName, signed } from './words.ts';

const DEEDS = { setup: 'Place', move: 'Move', knockback: 'Push' };
const SUITS_OF = { red: ['hearts', 'diamonds'], black: ['spades', 'clubs'] } as const;

/** A place for a card, and the best attack that it opens. The smaller it is, the less it says. */
export function LitSquare({ offer }: { readonly offer: SquareOffer }): ReactNode {
  const { view, names, selection, select } = useRoof();
  const { lay, picked, lit, hinted, tap } = offer;
  const colour = colourOfSquare(view, lay.square);
  const [best] = lay.attacks;
  const peek = (): void => select({ ...selection, peek: lay.square });
  const lookAway = (): void => select({ ...selection, peek: undefined });

  return (
    <button
      type="button"
      className={classes(board.square, styles.offer, styles[colour])}
      style={placedAt(lay.square)}
      aria-label={explainLay(view, names, lay)}
      aria-pressed={picked}
      data-drop={lay.square}
      data-thing={lay.square}
      {...marks(lit, hinted)}
      onClick={tap}
      onMouseEnter={peek}
      onMouseLeave={lookAway}
      onFocus={peek}
      onBlur={lookAway}
    >
      <span className={styles.face}>
        <span className={styles.deed}>
          <SuitMark suit={SUITS_OF[colour][0]} />
          {DEEDS[lay.verb]}
          <SuitMark suit={SUITS_OF[colour][1]} />
        </span>
        {best ? <Stakes attack={best} /> : <span className={styles.quiet}>No attack</span>}
      </span>
    </button>
  );
}

function Stakes({ attack }: { readonly attack: AttackStakes }): ReactNode {
  const { view } = useRoof();
  const { target, frequency, hits, defences } = attack;

  return (
    <>
      <span className={classes(styles.attack, tintOf(frequency))}>
        <PowerMark power={attack.attack} />
        {shortName(attack.attack)}
      </span>
      <span className={styles.hits} style={variables({ colour: seatColour(target) })}>
        <b>{hits}</b>
        <span>
          {view.seats.length > 2 && (
            <Emblem hero={must(view.seats[target]).hero} className={styles.target} />
          )}
          {hits === 1 ? 'hit' : 'hits'}
        </span>
      </span>
      <span className={classes(styles.defence, defences.length > 1 && styles.either)}>
        {defences.length === 1 && <Icon name="checked-shield" />}
        {defences.map((defence) => (
          <span key={defence.defence}>
            <FrequencyTag frequency={defence.frequency} />
            {defences.length === 1 && defence.bonus !== 0 && signed(defence.bonus)}
          </span>
        ))}
      </span>
    </>
  );
}
