import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { FigureView, Rank } from '../rules/index.ts';
import { ToyArt } from '../../../web/parts/ToyArt.tsx';
import styles from './Portrait.module.css';
import { sideLook } from './side-look.ts';

/** For a figure that has no toy. */
const STAND_INS: Readonly<Record<Rank, string>> = {
  boss: 'chess-king',
  general: 'chess-knight',
  normal: 'chess-pawn',
};

export function artOf({ id, toy, rank }: FigureView): ReactNode {
  return <ToyArt id={toy?.id ?? id} card={toy ?? { icon: STAND_INS[rank] }} />;
}

interface PortraitProps {
  readonly piece: FigureView & { readonly seat: Seat };
  readonly lying?: boolean;
}

/** A toy's picture on a plaque in its side's colour and shape. It fills its parent. */
export function Portrait({ piece, lying }: PortraitProps): ReactNode {
  return (
    <span className={styles.portrait} data-lying={lying || undefined} style={sideLook(piece.seat)}>
      {artOf(piece)}
    </span>
  );
}
