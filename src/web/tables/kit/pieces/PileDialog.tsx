import type { ReactNode } from 'react';
import { count } from '../../../../engine/words.ts';
import type { PileView } from '../../../../kit/zones/zone.ts';
import { Dialog } from '../../../parts/Dialog.tsx';
import { useTabletop } from '../context.ts';
import { looksOf } from './card-looks.ts';
import { CardFace } from './CardFace.tsx';
import { copiesIn } from './copies.ts';
import styles from './PileDialog.module.css';

interface PileDialogProps {
  readonly title: string;
  readonly pile: PileView;
  readonly onClose: () => void;
}

/** All the cards of a pile that the viewer knows, from the top down. */
export function PileDialog({ title, pile, onClose }: PileDialogProps): ReactNode {
  const { game } = useTabletop();
  return (
    <Dialog title={title} onClose={onClose}>
      <ul className={styles.cards}>
        {copiesIn(pile.cards.toReversed()).map(({ thing: id, key }) => {
          const { about, hasSmallPrint } = looksOf(game.kit.cards, id);
          return (
            <li key={key} className={hasSmallPrint ? styles.explained : undefined}>
              <CardFace id={id} />
              <span className={hasSmallPrint ? undefined : 'unseen'}>{about}</span>
            </li>
          );
        })}
      </ul>
      {pile.hidden > 0 && <p>And {count(pile.hidden, 'card')} that you do not know.</p>}
    </Dialog>
  );
}
