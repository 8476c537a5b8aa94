import type { ReactNode } from 'react';
import { studyOf } from '../../../lab/index.ts';
import { Chips } from '../../parts/fields.tsx';
import { Aside, Panel } from '../../parts/Page.tsx';
import type { DraftProps } from './draft.ts';

export function Subject({ draft, onChange }: DraftProps): ReactNode {
  const { subjects } = studyOf(draft.game);
  return (
    <Panel title="What to rank">
      <Chips
        label="What to rank"
        choices={subjects.map(({ id, label }) => ({ value: id, label }))}
        value={draft.subject}
        onChange={(subject) => onChange({ subject })}
      />
      <Aside>{subjects.find(({ id }) => id === draft.subject)?.method}</Aside>
    </Panel>
  );
}
