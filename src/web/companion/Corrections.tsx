import type { ReactNode } from 'react';
import { Dialog } from '../parts/Dialog.tsx';
import { Disclosure } from '../parts/Disclosure.tsx';
import { Field, Stepper, Toggle } from '../parts/fields.tsx';
import { Select } from '../parts/Select.tsx';
import type { Dial } from './model/companion.ts';

interface CorrectionsProps {
  readonly dials: readonly Dial[];
  readonly onSet: (dial: string, value: number) => void;
  readonly onClose: () => void;
}

function Control({ dial, onSet }: { dial: Dial; onSet: (value: number) => void }): ReactNode {
  const { label, value, takes } = dial;
  if (takes === 'switch') {
    return <Toggle label={label} value={value === 1} onChange={(isOn) => onSet(Number(isOn))} />;
  }
  if ('max' in takes) return <Stepper label={label} value={value} {...takes} onChange={onSet} />;
  const choices = takes.map((words, place) => ({ value: `${place}`, label: words }));
  return (
    <Select
      label={label}
      value={`${value}`}
      choices={choices}
      onChange={(at) => onSet(Number(at))}
    />
  );
}

export function Corrections({ dials, onSet, onClose }: CorrectionsProps): ReactNode {
  const groups = [...new Set(dials.map(({ group }) => group))];
  return (
    <Dialog title="Correct anything" onClose={onClose}>
      {groups.map((group) => (
        <Disclosure key={group} title={group}>
          {dials
            .filter((dial) => dial.group === group)
            .map((dial) => (
              <Field key={dial.id} label={dial.label}>
                <Control dial={dial} onSet={(value) => onSet(dial.id, value)} />
              </Field>
            ))}
        </Disclosure>
      ))}
    </Dialog>
  );
}
