import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { sameValue, type ListOption, type Option, type OptionValue } from '../../engine/options.ts';
import { Chips, Field, Stepper, Toggle } from '../parts/fields.tsx';
import { OursBadge } from './Rulebook.tsx';
import { settingsText, valueText } from './rules-text.ts';
import styles from './RulesForm.module.css';

interface ControlProps<O extends Option = Option> {
  readonly option: O;
  readonly value: OptionValue;
  readonly onChange: (value: OptionValue) => void;
}

interface OptionFieldProps extends ControlProps {
  readonly game: GameInfo;
  readonly applies: boolean;
}

export function OptionField({ game, applies, ...control }: OptionFieldProps): ReactNode {
  const { option, value } = control;
  const needs = [option.dependsOn, option.orDependsOn].flatMap((rules) =>
    rules ? settingsText(game, rules) : [],
  );
  const help = [
    option.help,
    !sameValue(value, option.default) && `Usually ${valueText(option, option.default)}.`,
    !applies && `It needs ${needs.join(', or ')}.`,
  ];
  const label = (
    <>
      {option.label} {option.source === 'ours' && <OursBadge />}
    </>
  );

  return (
    <Field label={label} help={help.filter(Boolean).join(' ')}>
      <Control {...control} />
    </Field>
  );
}

function Control({ option, value, onChange }: ControlProps): ReactNode {
  const { label } = option;
  switch (option.type) {
    case 'number': {
      const { min, max, step } = option;
      return <Stepper {...{ label, min, max, step, onChange }} value={Number(value)} />;
    }
    case 'boolean':
      return <Toggle label={label} value={value === true} onChange={onChange} />;
    case 'choice':
      return (
        <Chips label={label} choices={option.choices} value={String(value)} onChange={onChange} />
      );
    case 'list':
      return <Counts option={option} value={value} onChange={onChange} />;
  }
}

/** A list, as how many it holds of each choice. */
function Counts({ option, value, onChange }: ControlProps<ListOption>): ReactNode {
  const list = [value].flat();
  const countOf = (member: string): number => list.filter((held) => held === member).length;
  const change = (changed: string, copies: number): void =>
    onChange(
      option.choices.flatMap(({ value: member }) =>
        Array<string>(member === changed ? copies : countOf(member)).fill(member),
      ),
    );

  return (
    <div className={styles.counts}>
      {option.choices.map(({ value: member, label }) => (
        <Field key={member} label={label}>
          <Stepper
            label={label}
            min={0}
            max={countOf(member) + option.maxLength - list.length}
            value={countOf(member)}
            onChange={(copies) => change(member, copies)}
          />
        </Field>
      ))}
    </div>
  );
}
