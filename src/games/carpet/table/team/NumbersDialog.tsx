import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Weapon } from '../../../../collection/toy.ts';
import type { Choice, SeatNumber } from '../../../../engine/options.ts';
import { Button } from '../../../../web/parts/Button.tsx';
import { Dialog } from '../../../../web/parts/Dialog.tsx';
import { Field } from '../../../../web/parts/fields.tsx';
import { Row } from '../../../../web/parts/Page.tsx';
import { Select } from '../../../../web/parts/Select.tsx';
import type { CarpetRules } from '../../rules/index.ts';
import type { OwnNumbers, Role } from '../../rules/kit.ts';
import { OWN_NUMBERS } from '../../rules/seats.ts';
import { NUMBER_WORDS, type NumberName } from './own-numbers.ts';
import styles from './TeamSetup.module.css';

interface NumbersDialogProps {
  /** What the figure is called. */
  readonly name: string;
  readonly rules: CarpetRules;
  readonly role: Role;
  readonly weapon: Weapon;
  readonly onChange: (own: OwnNumbers) => void;
  readonly onClose: () => void;
}

function usualInWords({ rules, role, weapon }: NumbersDialogProps, name: NumberName): string {
  if (name === 'range' && weapon !== 'gun') return weapon === 'melee' ? 'touching' : 'any distance';
  const usual = {
    die: rules[`${role.rank}Die`],
    hitOn: rules[`${role.rank}HitOn`],
    move: 1,
    moveCost: rules[`${role.rank}MoveCost`],
    range: rules.gunRange,
  };
  return NUMBER_WORDS[name].alone(usual[name]);
}

function choicesFor(name: NumberName, { min, max, step = 1 }: SeatNumber): Choice<string>[] {
  return Array.from({ length: (max - min) / step + 1 }, (_, index) => {
    const value = min + index * step;
    return { value: String(value), label: NUMBER_WORDS[name].alone(value) };
  });
}

/** One figure's own die, number to be hit, move and range. */
export function NumbersDialog(props: NumbersDialogProps): ReactNode {
  const { role, onChange, onClose } = props;
  const options = Object.entries(OWN_NUMBERS) as [NumberName, SeatNumber][];

  return (
    <Dialog title={`${props.name}’s numbers`} onClose={onClose}>
      {options.map(([name, option]) => (
        <Field key={name} label={option.label} help={option.help}>
          <span className={styles.number} data-own={role.own?.[name] !== undefined || undefined}>
            <Select
              label={option.label}
              choices={choicesFor(name, option)}
              value={role.own?.[name]?.toString()}
              none={`Usual: ${usualInWords(props, name)}`}
              onChange={(value) => onChange({ ...role.own, [name]: value && Number(value) })}
            />
          </span>
        </Field>
      ))}
      <Row>
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
        {role.own && (
          <Button look="quiet" onClick={() => onChange({})}>
            <RotateCcw /> Back to the usual
          </Button>
        )}
      </Row>
    </Dialog>
  );
}
