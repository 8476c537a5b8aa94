import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import type { Invention } from '../../engine/invention.ts';
import type { Names } from '../../engine/names.ts';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import styles from './InventionCard.module.css';
import { colourOf, InventionIcon } from './InventionIcon.tsx';
import { wordsOf } from './wording.ts';

interface Extras {
  readonly className?: string;
  /** Its foot: buttons, or how often it has been used. */
  readonly children?: ReactNode;
}

interface InventionFaceProps extends Extras, Pick<Invention, 'name' | 'icon' | 'flavour'> {
  readonly holder: ReactNode;
  readonly rule: ReactNode;
}

/** A card with any words on it, as for an invention that is not finished. It fills its width. */
export function InventionFace(props: InventionFaceProps): ReactNode {
  const { name, flavour, holder, rule, className, children } = props;
  return (
    <article
      aria-label={name}
      className={classes(styles.card, className)}
      style={variables({ paint: colourOf(props) })}
    >
      <header className={styles.head}>
        <InventionIcon invention={props} className={styles.picture} />
        <strong className={styles.name}>{name}</strong>
        <span className={styles.holder}>{holder}</span>
      </header>
      <div className={styles.words}>
        <p>{rule}</p>
        {flavour && <p className={styles.flavour}>{flavour}</p>}
      </div>
      {children && <footer className={styles.foot}>{children}</footer>}
    </article>
  );
}

interface InventionCardProps extends Extras {
  readonly game: GameInfo;
  /** One that the game can read. */
  readonly invention: Invention;
  readonly names?: Names;
}

export function InventionCard({
  game,
  invention,
  names,
  ...extras
}: InventionCardProps): ReactNode {
  const { name, icon, flavour } = invention;
  return (
    <InventionFace {...{ name, icon, flavour }} {...wordsOf(game, invention, names)} {...extras} />
  );
}

/** Cards side by side, as many as fit. */
export function InventionGrid({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}
