import type { ReactNode } from 'react';
import type { Option } from '../../../engine/options.ts';
import { findSetting, seatSettingNames } from '../../../lab/settings.ts';
import { seatingOf, settingsOf, type Draft } from './draft.ts';

/** An option or a seat's own setting, labelled with the seat's name. */
export function settingIn(draft: Draft, name: string): Option {
  return findSetting(draft.game, name, seatingOf(draft).names);
}

export function seatSettingsIn(draft: Draft): string[] {
  return seatSettingNames(draft.game, settingsOf(draft));
}

interface SettingSelectProps {
  readonly draft: Draft;
  readonly label: string;
  readonly names: readonly string[];
  readonly value: string;
  readonly onChange: (name: string) => void;
}

/** Options under their headings, and then each seat's settings under its name. */
export function SettingSelect(props: SettingSelectProps): ReactNode {
  const { draft, label, names, value, onChange } = props;
  const offered = (names.includes(value) ? names : [value, ...names]).map((name) => ({
    name,
    ...settingIn(draft, name),
  }));
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {[...new Set(offered.map(({ group }) => group))].map((group) => (
        <optgroup key={group} label={group}>
          {offered
            .filter((member) => member.group === group)
            .map((member) => (
              <option key={member.name} value={member.name}>
                {member.label}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
