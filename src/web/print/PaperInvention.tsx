import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import type { Invention } from '../../engine/invention.ts';
import { PLAIN_ICON } from '../inventions/icons.ts';
import { colourOf } from '../inventions/InventionIcon.tsx';
import { wordsOf } from '../inventions/wording.ts';
import { variables } from '../parts/css-variables.ts';
import { Icon } from '../parts/Icon.tsx';
import { FitText } from './FitText.tsx';
import styles from './PaperInvention.module.css';

/** A longer rule takes room from the picture. */
const LONG_RULE = 260;

export interface PaperInventionProps {
  readonly game: GameInfo;
  readonly invention: Invention;
}

/** An invention's card in little ink, with a box to tick for each use that a game allows. */
export function PaperInvention({ game, invention }: PaperInventionProps): ReactNode {
  const { name, icon, flavour, clauses } = invention;
  const { holder, rule } = wordsOf(game, invention);
  const uses = clauses.find(({ limit }) => limit?.per === 'game')?.limit?.times ?? 0;

  return (
    <div
      className={styles.card}
      style={variables({ paint: colourOf(invention) })}
      data-long={rule.length > LONG_RULE || undefined}
    >
      <FitText points={16} className={styles.name}>
        <span>{name}</span>
      </FitText>
      <Icon name={icon} otherwise={PLAIN_ICON} className={styles.picture} />
      <FitText points={10.5} className={styles.words}>
        <strong>{holder}</strong>
        <p>{rule}</p>
        {flavour && <em>{flavour}</em>}
        {uses > 0 && (
          <p className={styles.uses}>
            {Array.from({ length: uses }, (_, use) => (
              <span key={use} />
            ))}
          </p>
        )}
      </FitText>
      <small>{game.name}</small>
    </div>
  );
}
