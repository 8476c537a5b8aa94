import { useState, type ReactNode } from 'react';
import { sentence } from '../../../../engine/names.ts';
import { count } from '../../../../engine/words.ts';
import { Die, ROLLING_MS } from '../../../../web/tables/Die.tsx';
import { Fighting, type Deed } from '../../../../web/tables/Fighting.tsx';
import type { CarpetEvent, FigureTag } from '../../rules/index.ts';
import { DRIVE_DIE } from '../../rules/reach.ts';
import { useCarpet } from '../carpet-context.ts';
import { figureOf, isSame } from '../pieces.ts';
import { Portrait } from '../Portrait.tsx';
import styles from './Duel.module.css';

type Roll = Extract<CarpetEvent, { type: 'attack' | 'drive' }>;

const VERDICTS = ['Miss', 'Hit!', 'Two hits!'];
const BLOWS: Partial<Record<CarpetEvent['type'], string>> = {
  warded: 'Blocked!',
  felled: 'Down!',
  restored: 'Saved!',
  removed: 'Out!',
};

function wordsFor(roll: Roll): { readonly wanted: string; readonly verdict?: string } {
  if (roll.type === 'drive')
    return { wanted: 'How far?', verdict: `${count(roll.lengths, 'card')}!` };
  return { wanted: `Needs ${Math.max(1, roll.hitOn - roll.bonus)}`, verdict: VERDICTS[roll.hits] };
}

/** A roll in close-up, with the toys that it is about. It covers the dock, never the carpet. */
export function Duel(): ReactNode {
  const { happening } = useCarpet();
  const [last, setLast] = useState<{ readonly key: number; readonly roll: Roll } | null>(null);
  const event = happening?.event;
  const rolling = event?.type === 'attack' || event?.type === 'drive';
  if (rolling && happening && last?.key !== happening.key)
    setLast({ key: happening.key, roll: event });
  // An invention's hit has no roll of its own, and must not bring the last one back.
  const isStruck =
    last?.roll.type === 'attack' &&
    event &&
    'figure' in event &&
    isSame(event.figure, last.roll.target);
  const blow = isStruck ? BLOWS[event.type] : undefined;
  if (last && !rolling && !blow) setLast(null);
  if (!last || !event || !(rolling || blow)) return null;

  const { roll } = last;
  const { wanted, verdict } = wordsFor(roll);
  const beaten = event.type === 'felled' || event.type === 'removed';
  const struck = roll.type === 'attack' && rolling && roll.hits > 0;
  const wait = rolling ? ROLLING_MS : 0;
  const afterwards = beaten ? 'cheers' : null;

  return (
    <div key={last.key} className={styles.duel} aria-hidden>
      <Fighter figure={roll.figure} deed={rolling ? 'lunges' : afterwards} facing={1} wait={wait} />
      <Die
        seat={roll.figure.seat}
        sides={roll.type === 'drive' ? DRIVE_DIE : roll.die}
        roll={roll.roll}
        wanted={wanted}
        verdict={blow ?? verdict}
      />
      {roll.type === 'attack' && (
        <Fighter
          figure={roll.target}
          deed={struck ? 'flinches' : null}
          facing={-1}
          wait={wait}
          gone={event.type === 'removed'}
        />
      )}
    </div>
  );
}

interface FighterProps {
  readonly figure: FigureTag;
  readonly deed: Deed | null;
  readonly facing: number;
  readonly wait: number;
  readonly gone?: boolean;
}

function Fighter({ figure, deed, facing, wait, gone }: FighterProps): ReactNode {
  const { view, names } = useCarpet();
  const piece = { ...figureOf(view, figure), seat: figure.seat };
  return (
    <div className={styles.fighter}>
      <Fighting deed={deed} toward={[facing, 0]} wait={wait}>
        <span className={styles.toy} data-gone={gone || undefined}>
          <Portrait piece={piece} lying={piece.prone} />
        </span>
      </Fighting>
      {view.seats.length > 2 && <small>{sentence(names.whose(figure.seat))}</small>}
      <strong>{figure.name}</strong>
    </div>
  );
}
