import type { ReactNode } from 'react';
import { nameOfHero } from '../../../web/storage/heroes.ts';
import { hasPowers } from '../../../collection/toy.ts';
import { FREQUENCIES, FREQUENCY_NAMES, MOST_LIFE, POWER_NAMES, type Hero } from '../rules/hero.ts';
import { must } from '../../../engine/errors.ts';
import { listed } from '../../../engine/words.ts';
import { OPTIONS } from '../rules/options.ts';
import { attackBetween, CENTRE, STEPS } from '../rules/squares.ts';
import { frequencyIn, PLAIN_EMBLEM } from './designs.ts';
import { FREQUENCY_RANKS, PowerMark } from './powers.tsx';
import { classes } from '../../../web/parts/classes.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { FitText } from '../../../web/print/FitText.tsx';
import { PaperPowers } from '../../../web/print/PaperPowers.tsx';
import styles from './PaperHero.module.css';

interface HeroProps {
  readonly hero: Hero;
}

export function PaperHero({ hero }: HeroProps): ReactNode {
  return (
    <div className={classes(styles.hero, hasPowers(hero) && styles.powerful)}>
      <FitText points={28} className={styles.name}>
        <Icon name={hero.emblem ?? PLAIN_EMBLEM} />
        <h2>{nameOfHero(hero)}</h2>
      </FitText>
      {hasPowers(hero) && <PaperPowers owner={hero} points={11} className={styles.invented} />}
      <FitText points={12} className={styles.powers}>
        <table>
          <thead>
            <tr>
              <th scope="col">Matching cards</th>
              <th scope="col">Attack</th>
              <th scope="col">Defence</th>
            </tr>
          </thead>
          <tbody>
            {FREQUENCIES.map((frequency, rank) => (
              <tr key={frequency}>
                <th scope="row">
                  {FREQUENCY_RANKS[frequency]}
                  <small>{FREQUENCY_NAMES[frequency]}</small>
                </th>
                {[must(hero.attacks[rank]), must(hero.defences[rank])].map((power) => (
                  <td key={power}>
                    <PowerMark power={power} /> {POWER_NAMES[power]}
                    <small>{hero.flavour?.[power]}</small>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </FitText>
      <Compass hero={hero} />
      <LifeTrack hero={hero} />
    </div>
  );
}

/** The eight squares round the hero, each with the attack that it gives. */
function Compass({ hero }: HeroProps): ReactNode {
  const squares = STEPS.map((step) => {
    const attack = attackBetween(CENTRE, CENTRE + step);
    return (
      <div key={step}>
        <small>{POWER_NAMES[attack]}</small>
        {FREQUENCY_RANKS[frequencyIn(hero.attacks, attack)]}
      </div>
    );
  });
  const middle = (
    <div key="you" className={styles.you}>
      <Icon name={hero.emblem ?? PLAIN_EMBLEM} />
    </div>
  );
  return (
    <figure className={styles.compass}>
      <figcaption>Where is your enemy?</figcaption>
      {squares.toSpliced(squares.length / 2, 0, middle)}
    </figure>
  );
}

function LifeTrack({ hero }: HeroProps): ReactNode {
  const start = hero.life ?? OPTIONS.life.default;
  const overruled = [
    ...(hero.life === undefined ? ['your rules'] : []),
    ...(hasPowers(hero) ? ['its powers'] : []),
  ];
  return (
    <div className={styles.life}>
      <p>
        <strong>Life</strong> Start on {start}
        {overruled.length > 0 && `, unless ${listed(overruled, 'or')} say otherwise`}
      </p>
      {Array.from({ length: hero.life ?? MOST_LIFE }, (_, index) => (
        <span key={index} className={classes(index + 1 === start && styles.start)}>
          {index + 1}
        </span>
      ))}
    </div>
  );
}
