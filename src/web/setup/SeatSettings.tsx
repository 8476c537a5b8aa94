import type { ReactNode } from 'react';
import type { Game, GameTypes } from '../../engine/game.ts';
import type { Rules, SeatNumber, SeatOption } from '../../engine/options.ts';
import { listed } from '../../engine/words.ts';
import { HeadStartField } from '../even/HeadStartField.tsx';
import { Disclosure } from '../parts/Disclosure.tsx';
import { Field } from '../parts/fields.tsx';
import type { SeatSetupProps, WebTable } from '../tables/table.ts';

interface SeatSettingsProps extends SeatSetupProps<GameTypes> {
  readonly game: Game;
  readonly table: WebTable;
  readonly settings: Readonly<Record<string, unknown>>;
}

/** One seat's toys, hero or team, its head start, and the numbers that it may set for itself. */
export function SeatSettings({ game, table, ...setup }: SeatSettingsProps): ReactNode {
  const { rules, settings, onChange } = setup;
  const shownElsewhere = [...(table.setsItself ?? []), ...(game.headStarts ? ['stars'] : [])];
  const numbers = Object.entries<SeatOption>(game.seatOptions).flatMap(([name, option]) =>
    option.type === 'number' && !shownElsewhere.includes(name) ? [{ name, ...option }] : [],
  );
  const amounts = numbers.filter(({ labelsGroup }) => !labelsGroup);
  const changed = amounts.flatMap(({ name, label }) =>
    typeof settings[name] === 'number' ? `${label} ${settings[name]}` : [],
  );
  const fieldOf = ({ name, ...option }: (typeof numbers)[number]): ReactNode => (
    <NumberField
      key={name}
      option={option}
      value={settings[name]}
      usual={rules[name]}
      onChange={(value) => onChange({ [name]: value })}
    />
  );

  return (
    <>
      {table.SeatSetup && <table.SeatSetup {...setup} />}
      {numbers.filter(({ labelsGroup }) => labelsGroup).map(fieldOf)}
      <HeadStartField
        {...{ game, rules, settings }}
        onChange={(headStart) => onChange(headStart?.settings ?? { stars: undefined })}
      />
      {amounts.length > 0 && (
        <Disclosure title={`More settings${changed.length > 0 ? `: ${listed(changed)}` : ''}`}>
          {amounts.map(fieldOf)}
        </Disclosure>
      )}
    </>
  );
}

interface NumberFieldProps {
  readonly option: SeatNumber;
  readonly value: unknown;
  readonly usual: Rules[string] | undefined;
  readonly onChange: (value: number | undefined) => void;
}

function NumberField({ option, value, usual, onChange }: NumberFieldProps): ReactNode {
  const { label, help, min, max, labelsGroup } = option;
  return (
    <Field label={label} help={help}>
      <select
        aria-label={label}
        value={typeof value === 'number' ? value : ''}
        onChange={({ target }) => onChange(target.value === '' ? undefined : Number(target.value))}
      >
        <option value="">{usual === undefined ? 'None' : `Usual (${String(usual)})`}</option>
        {Array.from({ length: max - min + 1 }, (_, index) => (
          <option key={index} value={min + index}>
            {labelsGroup ? `${label} ${index + 1}` : min + index}
          </option>
        ))}
      </select>
    </Field>
  );
}
