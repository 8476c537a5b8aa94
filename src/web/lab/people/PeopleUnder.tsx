import type { ReactNode } from 'react';
import type { PlaytestSet } from '../../../playtests/sets.ts';
import { Comparison, type BotFigures } from '../../playtests/Comparison.tsx';
import type { Conditions } from '../../storage/runs/evidence.ts';
import { KeyFigures } from '../results/KeyFigures.tsx';
import { isComparable } from './bot-figures.ts';

interface PeopleUnderProps {
  /** People's games under one set of rules. */
  readonly sets: readonly PlaytestSet[];
  readonly bots: (BotFigures & Pick<Conditions, 'bots' | 'seats'>) | undefined;
}

/** The bots' figures for some rules, with people's beside them where there are any. */
export function PeopleUnder({ sets, bots }: PeopleUnderProps): ReactNode {
  const measured = bots && bots.figures.length > 0 ? bots : undefined;
  const beside = measured && sets.find((set) => isComparable(set, measured));
  return (
    <>
      {measured && !beside && <KeyFigures figures={measured.figures} />}
      {sets.map((set) => (
        <Comparison key={set.key} set={set} bots={set === beside ? measured : undefined} />
      ))}
    </>
  );
}
