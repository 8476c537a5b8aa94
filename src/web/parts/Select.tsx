import type { ReactNode } from 'react';
import type { Choice } from '../../engine/options.ts';

interface SelectProps<V extends string> {
  readonly label: string;
  readonly choices: readonly Choice<V>[];
  readonly value: V | undefined;
  /** What choosing nothing is called. Left out, something must be chosen. */
  readonly none?: string;
  readonly onChange: (value: V | undefined) => void;
}

/** One of many, where chips would take too much room. */
export function Select<V extends string>(props: SelectProps<V>): ReactNode {
  const { label, choices, value, none, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value ?? ''}
      onChange={({ target }) => onChange(choices.find((one) => one.value === target.value)?.value)}
    >
      {none !== undefined && <option value="">{none}</option>}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}
