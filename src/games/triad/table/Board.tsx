import type { ReactNode } from 'react';
import { sentence } from '../../../engine/names.ts';
import { RULE_NAMES, type Capture } from '../rules/events.ts';
import { CELLS } from '../rules/grid.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import styles from './Board.module.css';
import { Cell } from './Cell.tsx';
import { columnOf, rowOf } from './geometry.ts';
import type { Triad } from './use-placing.ts';
import { clashText } from './words.ts';

export function Board({ triad, className }: { triad: Triad; className?: string }): ReactNode {
  const { placing, happening } = triad;
  const foreseen = placing.previews.get(placing.aim ?? 0)?.captures ?? [];
  const clashes = happening?.event.type === 'captured' ? [happening.event] : foreseen;
  const callout = calloutOf(triad);

  return (
    <div className={classes(styles.room, className)}>
      <div role="group" aria-label="Board" className={styles.board}>
        {CELLS.map((index) => (
          <Cell
            key={index}
            triad={triad}
            cell={index + 1}
            threat={foreseen.find(({ cell }) => cell === index + 1)}
          />
        ))}
        {clashes.map((capture) => (
          <Clash key={capture.cell} capture={capture} />
        ))}
        {callout !== null && (
          <strong
            key={`callout ${happening?.key}`}
            className={classes(styles.callout, styles[calloutPlace(clashes[0])])}
            aria-hidden
          >
            {callout}
          </strong>
        )}
      </div>
    </div>
  );
}

/** The two numbers, on the edge where they meet. */
function Clash({ capture }: { readonly capture: Capture }): ReactNode {
  const { from, cell } = capture;
  const column = (columnOf(from) + columnOf(cell)) / 2;
  const row = (rowOf(from) + rowOf(cell)) / 2;
  return (
    <span className={styles.clash} style={variables({ column, row })} aria-hidden>
      {clashText(capture)}
    </span>
  );
}

/** Clear of the card that is turning over. */
function calloutPlace(capture: Capture | undefined): 'middle' | 'high' | 'low' {
  if (!capture) return 'middle';
  return Math.min(rowOf(capture.cell), rowOf(capture.from)) === 0 ? 'low' : 'high';
}

function calloutOf({ happening, names, near }: Triad): string | null {
  const event = happening?.event;
  switch (event?.type) {
    case 'captured':
      return event.rule === 'plain' ? null : `${RULE_NAMES[event.rule]}!`;
    case 'started':
      return sentence(`${names.who(event.seat)} first!`);
    case 'counted':
      return `${event.scores[near]} – ${event.scores[1 - near]}`;
    case 'sudden-death':
      return 'Sudden Death!';
    default:
      return null;
  }
}
