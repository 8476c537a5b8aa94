import type { ReactNode } from 'react';
import { marks } from '../../tables/marks.ts';
import styles from './Overlays.module.css';
import { placed, selectorOf, type Box } from './use-boxes.ts';
import type { Inventions } from './use-inventions.ts';

interface AnswersProps {
  readonly inventions: Inventions;
  readonly onMove: (move: string) => void;
}

/** A lit button over each thing that an invention lets the viewer choose. */
export function Answers({ inventions, onMove }: AnswersProps): ReactNode {
  const { answers, answerBoxes, hinted } = inventions;
  const found = [...answers].flatMap(([thing, offer]) => {
    const boxes = answerBoxes[selectorOf('thing', thing)] ?? [];
    const box = boxes.find(({ isInSight }) => isInSight);
    return box && !boxes.some(({ isLit }) => isLit) ? { offer, box } : [];
  });
  const all = found.map(({ box }) => box);

  return (
    <div className={styles.answers}>
      {found.map(({ offer, box }) => (
        <button
          key={offer.move}
          type="button"
          aria-label={offer.inWords}
          className={styles.answer}
          style={placed(uncovered(box, all))}
          data-round={box.isRound || undefined}
          {...marks(true, offer.move === hinted)}
          onClick={() => onMove(offer.move)}
        />
      ))}
    </div>
  );
}

/** In a fan of cards, the part that shows. */
function uncovered(box: Box, all: readonly Box[]): Box {
  const later = all.filter(({ x, y }) => x > box.x && Math.abs(y - box.y) < box.height / 2);
  return { ...box, width: Math.min(box.width, ...later.map(({ x }) => x - box.x)) };
}
