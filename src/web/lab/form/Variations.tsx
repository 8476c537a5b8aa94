import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Option } from '../../../engine/options.ts';
import { listed } from '../../../engine/words.ts';
import { usualValues, valuesBetween, type Variation } from '../../../lab/index.ts';
import { valueText } from '../../house-rules/rules-text.ts';
import { Stepper } from '../../parts/fields.tsx';
import { Aside, Panel } from '../../parts/Page.tsx';
import { variableOptions, type Draft, type DraftProps } from './draft.ts';
import { Entries } from './Entries.tsx';
import styles from './form.module.css';
import { seatSettingsIn, settingIn, SettingSelect } from './SettingSelect.tsx';

/** The options, and then the seats' own settings. */
function variablesIn(draft: Draft): string[] {
  const options = variableOptions(draft.game, draft.rules).map(([name]) => name);
  return [...options, ...seatSettingsIn(draft)];
}

export function SweptRule({ draft, onChange }: DraftProps): ReactNode {
  const [first, ...others] = draft.vary;
  const change = (changed: Variation): void =>
    onChange({ vary: [changed, ...others.filter(({ option }) => option !== changed.option)] });
  return (
    <Panel title="The rule to vary">
      <VariationFields draft={draft} taken={[]} variation={must(first)} onChange={change} />
    </Panel>
  );
}

export function TunedRules({ draft, onChange }: DraftProps): ReactNode {
  const taken = draft.vary.map(({ option }) => option);
  const free = variablesIn(draft).find((name) => !taken.includes(name));
  return (
    <Panel title="The rules that it may change">
      <Entries<Variation>
        noun="rule"
        entries={draft.vary}
        next={free === undefined ? undefined : { option: free }}
        fieldsOf={(variation, change) => (
          <VariationFields {...{ draft, taken, variation }} onChange={change} />
        )}
        onChange={(vary) => onChange({ vary })}
      />
    </Panel>
  );
}

interface VariationProps {
  readonly draft: Draft;
  /** The options that are varied already. */
  readonly taken: readonly string[];
  readonly variation: Variation;
  readonly onChange: (variation: Variation) => void;
}

function VariationFields({ draft, taken, variation, onChange }: VariationProps): ReactNode {
  const name = variation.option;
  const option = settingIn(draft, name);
  const values = variation.values ?? usualValues(draft.game, name);

  return (
    <>
      <SettingSelect
        draft={draft}
        label="Rule to vary"
        names={variablesIn(draft).filter((other) => other === name || !taken.includes(other))}
        value={name}
        onChange={(chosen) => onChange({ option: chosen })}
      />
      <Range
        option={option}
        values={values}
        onChange={(to) => onChange({ option: name, values: to })}
      />
      <Aside>
        {option.help} It will try {listed(values.map((value) => valueText(option, value)))}.
      </Aside>
    </>
  );
}

interface RangeProps {
  readonly option: Option;
  readonly values: NonNullable<Variation['values']>;
  readonly onChange: (values: number[]) => void;
}

/** Nothing for a switch or a choice, whose every value is tried. */
function Range({ option, values, onChange }: RangeProps): ReactNode {
  if (option.type !== 'number') return null;
  const { min, max, step } = option;
  const [low, high] = [Number(values[0]), Number(values.at(-1))];
  return (
    <div className={styles.range}>
      <strong>From</strong>
      <Stepper
        {...{ label: 'From', value: low, min, max: high - 1, step }}
        onChange={(from) => onChange(valuesBetween(option, from, high))}
      />
      <strong>To</strong>
      <Stepper
        {...{ label: 'To', value: high, min: low + 1, max, step }}
        onChange={(to) => onChange(valuesBetween(option, low, to))}
      />
    </div>
  );
}
