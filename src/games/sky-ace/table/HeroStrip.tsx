import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { seatColour } from '../../../web/parts/paints.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import { nameOfHero } from '../../../web/storage/heroes.ts';
import { Stars } from '../../../web/parts/Stars.tsx';
import type { Power } from '../heroes/designs.ts';
import { Emblem, FREQUENCY_RANKS, PowerMark, tintOf } from '../heroes/powers.tsx';
import { FREQUENCIES, MOST_LIFE, POWER_NAMES } from '../rules/hero.ts';
import { fullLifeOf } from '../rules/view.ts';
import styles from './HeroStrip.module.css';
import { cardsHeld, useRoof, type Roof } from './roof-context.ts';
import { explainHero, teamName } from './words.ts';

interface HeroStripProps {
  readonly seat: Seat;
  /** The near seat's, whose hand is drawn elsewhere. */
  readonly own?: boolean;
  readonly className?: string;
  readonly onOpen: (seat: Seat) => void;
}

/** What this hero would use in the attack that is being weighed up. */
function powersInPlay({ view, offers: { aim } }: Roof, seat: Seat): Power[] {
  if (seat === aim?.target) return aim.defences.map(({ defence }) => defence);
  return aim && seat === view.turn ? [aim.attack] : [];
}

/** A heart for each, as far as there is room. */
function Life({ life, full }: { readonly life: number; readonly full: number }): ReactNode {
  const isFigure = full > MOST_LIFE;
  return (
    <span className={styles.life}>
      {Array.from({ length: isFigure ? 1 : full }, (_, pip) => (
        <Icon key={pip} name="hearts" className={classes(pip >= life && styles.lost)} />
      ))}
      {isFigure && <b>{`${life}/${full}`}</b>}
    </span>
  );
}

/** A hero's sheet in little. Tapping it opens the whole sheet and the discard pile. */
export function HeroStrip({ seat, own, className, onOpen }: HeroStripProps): ReactNode {
  const roof = useRoof();
  const { view, names } = roof;
  const shown = must(view.seats[seat]);
  const { hero, team, life, deckCount } = shown;
  const inPlay = powersInPlay(roof, seat);
  const lists = view.rules.defence === 'suits' ? [hero.attacks, hero.defences] : [hero.attacks];

  return (
    <button
      type="button"
      className={classes(styles.strip, className)}
      style={variables({ colour: seatColour(seat), back: seatColour(seat) })}
      aria-label={`Hero sheet. ${explainHero(view, names, seat)}`}
      aria-haspopup="dialog"
      onClick={() => onOpen(seat)}
    >
      <span className={styles.banner}>
        <Emblem hero={hero} className={styles.emblem} />
        <span className={styles.names}>
          <span>{nameOfHero(hero)}</span>
          <small>
            {team !== null && `${teamName(team)} · `}
            {names.label(seat)} · deck {deckCount}
          </small>
        </span>
        <Stars stars={shown.stars} />
        <Life life={life} full={fullLifeOf(shown)} />
        {!own && (
          <span className={styles.cards}>
            {cardsHeld(roof, seat).map((code, index) => (
              <PlayingCard key={code ?? index} card={code} className={classes(code && styles.up)} />
            ))}
          </span>
        )}
      </span>
      <span className={styles.powers}>
        {FREQUENCIES.map((frequency, rank) => (
          <span key={frequency} className={tintOf(frequency)}>
            <small>{FREQUENCY_RANKS[frequency]}</small>
            {lists
              .map((list) => must<Power>(list[rank]))
              .map((power) => (
                <span key={power} className={classes(inPlay.includes(power) && styles.inPlay)}>
                  <PowerMark power={power} />
                  {POWER_NAMES[power]}
                </span>
              ))}
          </span>
        ))}
      </span>
    </button>
  );
}
