import type { ReactNode } from 'react';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { classes } from '../../../web/parts/classes.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import { textOf } from '../rules/moves.ts';
import { nameOf, squareOf, STEPS, type SquareName } from '../rules/squares.ts';
import board from './Board.module.css';
import { placedAt } from './places.ts';
import { useRoof } from './roof-context.ts';
import styles from './Tiles.module.css';
import { explainSquare } from './words.ts';

interface TilesProps {
  readonly around: { readonly x: number; readonly y: number };
  readonly canTap: (square: SquareName) => boolean;
}

/** The painted chequerboard near a point, and the cards that lie on it. */
export function Tiles({ around, canTap }: TilesProps): ReactNode {
  const { view, selection, offers } = useRoof();
  // The paint moves two squares at a time, which cannot be seen.
  const [x, y] = [around.x, around.y].map((middle) => 2 * Math.round(middle / 2));
  const mover = view.seats[view.turn]?.at;
  const besideMover =
    selection.card && view.phase === 'lay' && mover
      ? STEPS.map((step) => nameOf(squareOf(mover) + step))
      : [];
  const covered = new Set([
    ...view.seats.map(({ at }) => at),
    ...(offers.squares ?? []).map(({ lay }) => lay.square),
  ]);
  const spare = [...new Set([...view.board.map(({ square }) => square), ...besideMover])].filter(
    (square) => !covered.has(square) && canTap(square),
  );

  return (
    <>
      <div
        className={classes(board.square, styles.paint, view.coloursFixed && styles[view.origin])}
        style={placedAt(`${x},${y}`)}
      />
      {view.board.map(({ square, card }) => (
        <Tile key={`${square} ${card}`} square={square} card={card} />
      ))}
      {spare.map((square) => (
        <SpareSquare key={square} square={square} />
      ))}
    </>
  );
}

function Tile({ square, card }: { square: SquareName; card: CardCode }): ReactNode {
  const { view, happening } = useRoof();
  const isStoodOn = view.seats.some(({ at }) => at === square);
  const event = happening?.event;
  const isNew = event && 'to' in event && event.to === square;

  return (
    <div
      className={classes(board.square, !isStoodOn && styles.left, isNew && styles.dealt)}
      style={placedAt(square)}
    >
      <PlayingCard card={card} fill plain={isStoodOn} />
    </div>
  );
}

/** Says what lies there, or why the picked card cannot go there. It is no use, so no tab stop. */
function SpareSquare({ square }: { readonly square: SquareName }): ReactNode {
  const { view, names, selection, onExplain, onRefused } = useRoof();
  const card = view.board.find((laid) => laid.square === square)?.card;
  const words = explainSquare(view, names, square, card);

  const tap = (): void => {
    if (!selection.card || view.phase !== 'lay') onExplain(words);
    else onRefused(textOf({ verb: 'move', card: selection.card, square }));
  };

  return (
    <button
      type="button"
      tabIndex={-1}
      className={board.square}
      style={placedAt(square)}
      aria-label={words}
      onClick={tap}
    />
  );
}
