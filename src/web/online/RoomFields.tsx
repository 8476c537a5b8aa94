import type { ReactNode } from 'react';
import { count } from '../../engine/words.ts';
import { Field, Toggle } from '../parts/fields.tsx';
import type { RoomOptions } from './entering.ts';

const CLOCKS = [15, 30, 60, 120, 300, 3600, 86_400];

export function clockText(seconds: number): string {
  if (seconds % 3600 === 0) return count(seconds / 3600, 'hour');
  return seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
}

interface RoomFieldsProps {
  readonly options: RoomOptions;
  readonly onChange: (options: RoomOptions) => void;
}

/** What set-up also asks when a friend will join by link. */
export function RoomFields({ options, onChange }: RoomFieldsProps): ReactNode {
  return (
    <>
      <Field label="Turn clock" help="How long a person has for each move.">
        <select
          aria-label="Turn clock"
          value={options.clock ?? ''}
          onChange={({ target }) => onChange({ ...options, clock: Number(target.value) || null })}
        >
          <option value="">No clock</option>
          {CLOCKS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {clockText(seconds)}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Allow hints">
        <Toggle
          label="Allow hints"
          value={options.hints ?? false}
          onChange={(hints) => onChange({ ...options, hints })}
        />
      </Field>
    </>
  );
}
