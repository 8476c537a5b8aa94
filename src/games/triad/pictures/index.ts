import type { Picture } from '../../../web/house-rules/pictures.ts';
import type { TriadRules } from '../rules/options.ts';
import { card, ending, table, turn } from './basics.tsx';
import { elements, sameAndPlus } from './captures.tsx';

export default function pictures(rules: TriadRules): Picture[] {
  return [
    table(rules),
    card(rules),
    ending(),
    turn(rules),
    ...sameAndPlus(rules),
    ...(rules.elemental ? [elements(rules)] : []),
  ];
}
