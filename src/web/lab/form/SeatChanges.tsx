import type { ReactNode } from 'react';
import type { Option, OptionValue } from '../../../engine/options.ts';
import { valueText } from '../../house-rules/rules-text.ts';
import { Aside, Panel } from '../../parts/Page.tsx';
import { Select } from '../../parts/Select.tsx';
import { ownNumberOf, type Draft, type DraftProps, type SeatChange } from './draft.ts';
import { Entries } from './Entries.tsx';
import styles from './form.module.css';
import { seatSettingsIn, settingIn, SettingSelect } from './SettingSelect.tsx';

const SIDES = { before: 'Before', after: 'After' } as const;

/** Seats' own settings that differ between the two sides of a comparison. */
export function SeatChanges({ draft, onChange }: DraftProps): ReactNode {
  const { seatChanges } = draft;
  const free = seatSettingsIn(draft).filter(
    (name) => !seatChanges.some(({ option }) => option === name),
  );
  if (free.length + seatChanges.length === 0) return null;
  // A head start that a seat has already is the thing to test.
  const next = free.find((name) => ownNumberOf(draft, name) !== undefined) ?? free[0];
  const changeOf = (option: string): SeatChange => ({ option, after: ownNumberOf(draft, option) });

  return (
    <Panel title="Or change one player">
      <Aside>See what a head start, a handicap or another hero does, with or without a rule.</Aside>
      <Entries
        noun="player’s setting"
        least={0}
        entries={seatChanges}
        next={next === undefined ? undefined : changeOf(next)}
        fieldsOf={(entry, change) => (
          <>
            <SettingSelect
              draft={draft}
              label="Setting to compare"
              names={free}
              value={entry.option}
              onChange={(option) => change(changeOf(option))}
            />
            <Values draft={draft} entry={entry} onChange={change} />
          </>
        )}
        onChange={(changed) => onChange({ seatChanges: changed })}
      />
    </Panel>
  );
}

interface ValuesProps {
  readonly draft: Draft;
  readonly entry: SeatChange;
  readonly onChange: (entry: SeatChange) => void;
}

function Values({ draft, entry, onChange }: ValuesProps): ReactNode {
  const option = settingIn(draft, entry.option);
  const values = everyValueOf(option);
  return (
    <div className={styles.sides}>
      {(['before', 'after'] as const).map((side) => (
        <div key={side}>
          <strong>{SIDES[side]}</strong>
          <Select
            label={SIDES[side]}
            none={ownNumberOf(draft, entry.option) === undefined ? 'As it is' : 'Without it'}
            choices={values.map((value) => ({
              value: String(value),
              label: valueText(option, value),
            }))}
            value={entry[side]?.toString()}
            onChange={(text) =>
              onChange({ ...entry, [side]: values.find((value) => String(value) === text) })
            }
          />
        </div>
      ))}
    </div>
  );
}

function everyValueOf(option: Option): OptionValue[] {
  if (option.type !== 'number')
    return 'choices' in option ? option.choices.map(({ value }) => value) : [];
  const { min, max, step = 1 } = option;
  return Array.from(
    { length: Math.floor((max - min) / step) + 1 },
    (_, place) => min + place * step,
  );
}
