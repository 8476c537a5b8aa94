import type { ReactNode } from 'react';
import { isSameData } from '../../collection/fingerprint.ts';
import type { Rules } from '../../engine/options.ts';
import type { RulesProps } from '../house-rules/PresetChips.tsx';
import { Button } from '../parts/Button.tsx';
import { Aside } from '../parts/Page.tsx';
import type { WebTable } from '../tables/table.ts';
import { isPhone, presetForPhone } from './phone.ts';

interface PhoneOfferProps extends RulesProps {
  readonly table: WebTable;
}

/** Offers rules that fit a phone, and says what they change, unless they are in use. */
export function PhoneOffer({ game, table, rules, onChange }: PhoneOfferProps): ReactNode {
  const preset = isPhone() && presetForPhone(game, table, rules);
  if (!preset) return null;
  const fitted = { ...rules, ...(preset.rules as Rules) };
  if (isSameData(fitted, rules)) return null;

  return (
    <>
      <Button onClick={() => onChange(fitted)}>On a phone? Try {preset.name}</Button>
      <Aside>{preset.help}</Aside>
    </>
  );
}
