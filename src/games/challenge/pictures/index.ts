import type { Picture } from '../../../web/house-rules/pictures.ts';
import type { ChallengeRules } from '../rules/options.ts';
import { cards, ending, table } from './basics.tsx';
import { allIn, elemental, switching, tie, turn } from './battles.tsx';

export default function pictures(rules: ChallengeRules): Picture[] {
  return [
    table(rules),
    cards(rules),
    turn(rules),
    tie(rules),
    ...(rules.itemSwitch ? [switching(rules)] : []),
    ...(rules.allIn ? [allIn(rules)] : []),
    ...(rules.elementalAttack ? [elemental(rules)] : []),
    ending(rules),
  ];
}
