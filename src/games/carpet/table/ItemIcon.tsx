import type { ReactNode } from 'react';
import { PLAIN_ICON } from '../../../web/inventions/icons.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { itemIcon, kindOfItem, type CarpetRules } from '../rules/index.ts';

interface ItemIconProps {
  readonly id: string;
  readonly rules: CarpetRules;
}

export function ItemIcon({ id, rules }: ItemIconProps): ReactNode {
  return <Icon name={itemIcon(kindOfItem(id), rules)} otherwise={PLAIN_ICON} />;
}
