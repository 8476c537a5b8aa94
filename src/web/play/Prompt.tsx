import type { ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import { sentence } from '../../engine/names.ts';
import { headlineOf, reasonOf } from '../../engine/results.ts';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { seatColour } from '../parts/paints.ts';
import styles from './Prompt.module.css';
import type { Session } from './session.ts';
import type { Scene } from './stage.ts';

/** About as many letters as the smallest phone shows at the full size. */
const TWO_LINES = 72;
const TWO_LINES_BESIDE_RACK = 54;

interface PromptWords {
  readonly seat: Seat | null;
  readonly who: string;
  readonly wanted: string;
}

export function promptOf({ game, names }: Session, scene: Scene): PromptWords {
  const { view, settled, happening, deed, log } = scene;
  if (view.result && !happening && !deed) {
    const wanted = `${headlineOf(view.result, names)} ${reasonOf(game, view.result, names)}`;
    return { seat: null, who: 'The end', wanted };
  }

  // Until a move has been acted out, it is still the mover's.
  const { toMove, turn, turnNumber } = scene.before;
  const seat = toMove ?? turn;
  const whose = sentence(names.whose(seat));
  const who = seat === turn && turnNumber > 0 ? `${whose} turn` : `${whose} choice`;
  if (!settled) return { seat, who, wanted: log.at(-1) ?? '' };
  if (view.seat === seat) return { seat, who, wanted: game.prompt(view, names) };
  return { seat, who, wanted: `Waiting for ${names.who(seat)}…` };
}

interface PromptProps extends PromptWords {
  readonly yours: boolean;
  readonly isBesideRack: boolean;
}

/** The line that always says whose turn it is, and what is wanted. */
export function Prompt({ seat, who, wanted, yours, isBesideRack }: PromptProps): ReactNode {
  const isLong = wanted.length > (isBesideRack ? TWO_LINES_BESIDE_RACK : TWO_LINES);
  const colour = seat === null ? 'var(--teal)' : seatColour(seat);
  return (
    <div className={classes(styles.prompt, yours && styles.yours)} style={variables({ colour })}>
      <strong aria-hidden>
        <span>{who}</span>
      </strong>
      <p aria-hidden className={classes(isLong && styles.long)}>
        {wanted}
      </p>
      {/* Events are announced by the log, so only a question is announced here. */}
      <span role="status" className="unseen">
        {yours || seat === null ? `${who}. ${wanted}` : `${who}.`}
      </span>
    </div>
  );
}
