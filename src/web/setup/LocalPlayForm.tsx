import type { ReactNode } from 'react';
import { Field, Toggle } from '../parts/fields.tsx';
import type { LocalPlayOptions } from '../storage/saved-games.ts';
import type { WebTable } from '../tables/table.ts';

interface LocalPlayFormProps {
  readonly table: WebTable;
  /** How many people play at this screen. */
  readonly people: number;
  readonly options: LocalPlayOptions;
  readonly onChange: (changes: LocalPlayOptions) => void;
}

export function LocalPlayForm({ table, people, options, onChange }: LocalPlayFormProps): ReactNode {
  return (
    <>
      {people > 1 && (
        <Field
          label="Open hands"
          help="No curtain between players: good for helping a small child."
        >
          <Toggle
            label="Open hands"
            value={options.openHands ?? false}
            onChange={(openHands) => onChange({ openHands })}
          />
        </Field>
      )}
      {people > 0 && table.realDice && (
        <Field label="Real dice and coins" help="Throw your own, and tap in what they show.">
          <Toggle
            label="Real dice and coins"
            value={options.realDice ?? false}
            onChange={(realDice) => onChange({ realDice })}
          />
        </Field>
      )}
    </>
  );
}
