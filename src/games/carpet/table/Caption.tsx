import type { ReactNode } from 'react';
import { sentence } from '../../../engine/names.ts';
import { capitalised, listed } from '../../../engine/words.ts';
import { stakesOf } from '../rules/index.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { seatColour } from '../../../web/parts/paints.ts';
import { useCarpet } from './carpet-context.ts';
import styles from './Caption.module.css';
import { firstTurnLimits } from './words.ts';

/** Whose turn has begun, who is out, or what is at stake in the move that is being aimed. */
export function Caption(): ReactNode {
  const { view, names, layout, camera, aim, happening } = useCarpet();
  if (happening?.event.type === 'turn' || happening?.event.type === 'out') {
    const { type, seat } = happening.event;
    const limits = type === 'turn' && listed(firstTurnLimits(view));
    return (
      <p className={styles.turn} style={variables({ team: seatColour(seat) })} aria-hidden>
        {sentence(`${names.whose(seat)} ${type === 'turn' ? 'turn' : 'side is out!'}`)}
        {limits && <small>{capitalised(limits)}, for going early</small>}
      </p>
    );
  }

  const stakes = aim && stakesOf(view, aim.move);
  if (!stakes || aim.hex === null) return null;
  const low = layout.at(aim.hex).y < camera.picture.y + camera.picture.height / 2;
  return (
    <p className={styles.stakes} data-low={low || undefined} aria-hidden>
      {capitalised(aim.verb)}: {stakes}
    </p>
  );
}
