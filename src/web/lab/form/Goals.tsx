import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { figuresOf, type Goal } from '../../../lab/index.ts';
import type { MeasureInfo } from '../../../lab/measures.ts';
import { Field, Stepper } from '../../parts/fields.tsx';
import { Aside, Panel } from '../../parts/Page.tsx';
import { Select } from '../../parts/Select.tsx';
import type { DraftProps } from './draft.ts';
import { Entries } from './Entries.tsx';

const FAIR_START = 'firstMover';
const EVEN_SEATS: MeasureInfo = {
  id: 'even',
  label: 'An even match between the seats',
  unit: 'score',
};
const FIRST_TARGETS = { mean: 20, score: 0.7, share: 0.1 };
const LARGEST_MEAN = 1000;

function goalFor({ id, unit }: MeasureInfo): Goal {
  return id === FAIR_START || id === EVEN_SEATS.id
    ? { figure: id }
    : { figure: id, target: FIRST_TARGETS[unit] };
}

export function Goals({ draft: { game, goals }, onChange }: DraftProps): ReactNode {
  const figures = [...figuresOf(game), EVEN_SEATS];
  const free = figures.filter(({ id }) => !goals.some(({ figure }) => figure === id));
  return (
    <Panel title="Your goal">
      <Entries
        noun="goal"
        entries={goals}
        next={free[0] && goalFor(free[0])}
        fieldsOf={(goal, change) => (
          <GoalFields
            goal={goal}
            figures={figures.filter((figure) => figure.id === goal.figure || free.includes(figure))}
            onChange={change}
          />
        )}
        onChange={(changed) => onChange({ goals: changed })}
      />
    </Panel>
  );
}

interface GoalProps {
  readonly goal: Goal;
  readonly figures: readonly MeasureInfo[];
  readonly onChange: (goal: Goal) => void;
}

function GoalFields({ goal, figures, onChange }: GoalProps): ReactNode {
  const find = (id?: string): MeasureInfo => must(figures.find((figure) => figure.id === id));
  const isMean = find(goal.figure).unit === 'mean';
  const scale = isMean ? 1 : 100;
  const label = isMean ? 'Aim for about' : 'Aim for about, in per cent';
  return (
    <>
      <Select
        label="Goal"
        choices={figures.map((figure) => ({
          value: figure.id,
          label: figure.id === FAIR_START ? 'A fair start' : figure.label,
        }))}
        value={goal.figure}
        onChange={(id) => onChange(goalFor(find(id)))}
      />
      {goal.target === undefined ? (
        <Aside>
          {goal.figure === FAIR_START
            ? 'Going first should neither help nor hurt.'
            : 'Each seat should win as often, with its own toys and settings.'}
        </Aside>
      ) : (
        <Field label={label}>
          <Stepper
            label={label}
            value={Math.round(goal.target * scale)}
            min={0}
            max={isMean ? LARGEST_MEAN : scale}
            step={isMean ? 1 : 5}
            onChange={(target) => onChange({ ...goal, target: target / scale })}
          />
        </Field>
      )}
    </>
  );
}
