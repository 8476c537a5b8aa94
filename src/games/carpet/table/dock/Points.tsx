import type { ReactNode } from 'react';
import { must } from '../../../../engine/errors.ts';
import { count } from '../../../../engine/words.ts';
import { costOf } from '../../rules/index.ts';
import { variables } from '../../../../web/parts/css-variables.ts';
import { seatColour } from '../../../../web/parts/paints.ts';
import { useCarpet } from '../carpet-context.ts';
import { explainPoints, pointsWithheld } from '../words.ts';
import styles from './Points.module.css';

/** More than this many pips would not fit, and the number beside them says the rest. */
const MOST_PIPS = 9;

/** The points left this turn. Those that the aimed move would spend are hollowed out, and a slow start's are crossed. */
export function Points(): ReactNode {
  const { view, aim, onExplain } = useCarpet();
  const { actions, turn } = view;
  const { allowance } = must(view.seats[turn]);
  const pips = Math.min(MOST_PIPS, Math.max(actions, allowance));
  const kept = actions - (aim ? costOf(view, aim.move) : 0);
  const stateOf = (pip: number): string => {
    if (pip >= actions) return pip >= allowance - pointsWithheld(view) ? 'withheld' : 'spent';
    return pip >= kept ? 'at stake' : 'left';
  };

  return (
    <button
      type="button"
      className={styles.points}
      style={variables({ team: seatColour(turn) })}
      aria-label={`${count(actions, 'action point')} left`}
      data-thing="points"
      onClick={() => onExplain(explainPoints(view))}
    >
      <strong>{actions}</strong>
      <span className={styles.pips}>
        {Array.from({ length: pips }, (_, pip) => (
          <i key={pip} data-state={stateOf(pip)} />
        ))}
      </span>
    </button>
  );
}
