import type { ReactNode } from 'react';
import type { Game, GameTypes } from '../../engine/game.ts';
import type { SeatOption } from '../../engine/options.ts';
import { Field } from '../parts/fields.tsx';
import type { SeatSetupProps, WebTable } from '../tables/table.ts';

interface SeatSettingsProps extends SeatSetupProps<GameTypes> {
  readonly game: Game;
  readonly table: WebTable;
  readonly settings: Readonly<Record<string, unknown>>;
}

/** One seat's toys, hero or team, and the numbers that it may set for itself. */
export function SeatSettings({ game, table, ...setup }: SeatSettingsProps): ReactNode {
  const { rules, settings, onChange } = setup;
  const numbers = Object.entries<SeatOption>(game.seatOptions).flatMap(([name, option]) =>
    option.type === 'number' && !table.setsItself?.includes(name) ? [{ name, ...option }] : [],
  );

  return (
    <>
      {table.SeatSetup && <table.SeatSetup {...setup} />}
      {numbers.map(({ name, label, help, min, max, labelsGroup }) => {
        const value = settings[name];
        const usual = rules[name];
        const shown = (number: number): string | number =>
          labelsGroup ? `${label} ${number - min + 1}` : number;
        return (
          <Field key={name} label={label} help={help}>
            <select
              aria-label={label}
              value={typeof value === 'number' ? value : ''}
              onChange={({ target }) =>
                onChange({ [name]: target.value === '' ? undefined : Number(target.value) })
              }
            >
              <option value="">{usual === undefined ? 'None' : `Usual (${String(usual)})`}</option>
              {Array.from({ length: max - min + 1 }, (_, index) => (
                <option key={index} value={min + index}>
                  {shown(min + index)}
                </option>
              ))}
            </select>
          </Field>
        );
      })}
    </>
  );
}
