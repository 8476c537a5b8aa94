import type { ReactNode } from 'react';
import { nameOfHero } from '../../../web/storage/heroes.ts';
import { FREQUENCIES, FREQUENCY_NAMES, POWER_NAMES, type Hero } from '../rules/hero.ts';
import { must } from '../../../engine/errors.ts';
import { classes } from '../../../web/parts/classes.ts';
import { type Power } from './designs.ts';
import styles from './HeroSheet.module.css';
import { Emblem, FREQUENCY_RANKS, PowerMark, tintOf } from './powers.tsx';

interface HeroSheetProps {
  readonly hero: Hero;
  readonly className?: string;
}

/** A hero's whole sheet, as wide as its parent. Its banner is painted in `--colour`. */
export function HeroSheet({ hero, className }: HeroSheetProps): ReactNode {
  return (
    <div className={classes(styles.sheet, className)}>
      <div className={styles.banner}>
        <Emblem hero={hero} className={styles.emblem} />
        <span className={styles.name}>{nameOfHero(hero)}</span>
        {hero.life !== undefined && <span className={styles.life}>{hero.life} life</span>}
      </div>
      <table aria-label={`${nameOfHero(hero)}: attacks and defences`}>
        <thead>
          <tr>
            <th scope="col">Cards</th>
            <th scope="col">Attack</th>
            <th scope="col">Defence</th>
          </tr>
        </thead>
        <tbody>
          {FREQUENCIES.map((frequency, rank) => (
            <tr key={frequency}>
              <th scope="row" className={tintOf(frequency)}>
                {FREQUENCY_RANKS[frequency]}
                <small>{FREQUENCY_NAMES[frequency]}</small>
              </th>
              <PowerCell hero={hero} power={must(hero.attacks[rank])} />
              <PowerCell hero={hero} power={must(hero.defences[rank])} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PowerCell({ hero, power }: { readonly hero: Hero; readonly power: Power }): ReactNode {
  return (
    <td>
      <PowerMark power={power} /> {POWER_NAMES[power]}
      <small>{hero.flavour?.[power]}</small>
    </td>
  );
}
