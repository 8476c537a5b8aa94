import type { ReactNode } from 'react';
import { Field, Toggle } from '../parts/fields.tsx';
import type { TableManners } from '../storage/saved-games.ts';
import type { WebTable } from '../tables/table.ts';

interface MannersFormProps {
  readonly table: WebTable;
  /** How many people play at this screen. */
  readonly people: number;
  readonly manners: TableManners;
  readonly onChange: (changes: TableManners) => void;
}

export function MannersForm({ table, people, manners, onChange }: MannersFormProps): ReactNode {
  return (
    <>
      {people > 1 && (
        <Field
          label="Open hands"
          help="No curtain between players: good for helping a small child."
        >
          <Toggle
            label="Open hands"
            value={manners.openHands ?? false}
            onChange={(openHands) => onChange({ openHands })}
          />
        </Field>
      )}
      {people > 0 && table.realDice && (
        <Field label="Real dice and coins" help="Throw your own, and tap in what they show.">
          <Toggle
            label="Real dice and coins"
            value={manners.realDice ?? false}
            onChange={(realDice) => onChange({ realDice })}
          />
        </Field>
      )}
    </>
  );
}
