import { memo, type ReactNode } from 'react';
import { ranksOf, rankText } from '../../collection/ranks.ts';
import { hasPowers, hasRanks, ITEM_STAT, SIDES, STATS, type Toy } from '../../collection/toy.ts';
import { capitalised } from '../../engine/words.ts';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { Icon } from '../parts/Icon.tsx';
import { elementLook } from '../parts/paints.ts';
import { ToyArt } from '../parts/ToyArt.tsx';
import { STAT_ICONS } from '../parts/ToyCard.tsx';
import { FitText } from './FitText.tsx';
import styles from './PaperCard.module.css';
import { PaperPowers } from './PaperPowers.tsx';

/** A toy's card in little ink. A figure that the toy lacks is left blank, for a pencil. */
export const PaperCard = memo(function PaperCard({ toy }: { readonly toy: Toy }): ReactNode {
  const isItem = toy.kind === 'item';
  const element = isItem ? 'adventure' : toy.element;
  const look = elementLook(element);
  const ranks = ranksOf(toy);
  const detail = isItem ? toy.effect : toy.weapon;

  return (
    <div
      className={classes(styles.card, hasPowers(toy) && styles.powerful)}
      style={variables({ element: look.colour })}
    >
      <div className={styles.strip}>
        <span className={styles.element}>
          {element && <Icon name={look.icon} />} {capitalised(element ?? '')}
        </span>
        <span>{capitalised(toy.kind)}</span>
      </div>
      <FitText points={16} className={styles.name}>
        <span>{toy.name}</span>
      </FitText>
      <div className={styles.art}>
        <ToyArt id={toy.id} card={{ ...toy, element }} />
      </div>
      {hasPowers(toy) && <PaperPowers owner={toy} points={8} className={styles.powers} />}
      <div className={styles.stats}>
        {STATS.map((stat) => (
          <div key={stat}>
            <small>
              <Icon name={STAT_ICONS[stat]} />
              {capitalised(stat)}
            </small>
            {isItem ? ITEM_STAT : toy[stat]}
          </div>
        ))}
      </div>
      <div className={styles.strip}>
        <span>{capitalised(detail ?? '')}</span>
        <em>{originOfFigures(toy)}</em>
      </div>
      {SIDES.map((side) => (
        <span key={side} className={classes(styles.rank, styles[side])}>
          <span className="unseen">Triad rank, {side}: </span>
          {ranks && rankText(ranks[side])}
        </span>
      ))}
    </div>
  );
});

function originOfFigures(toy: Toy): string {
  if (toy.kind === 'item') return '';
  if (toy.madeUp) return 'Made-up figures';
  return !hasRanks(toy) && ranksOf(toy) ? 'Ranks from stats' : '';
}
