import type { Picture } from '../../../web/house-rules/pictures.ts';
import type { ColosseumRules } from '../rules/options.ts';
import { creatures, table, trainers, turn } from './arena.tsx';
import { attacking, types } from './fighting.tsx';
import { energy, evolving } from './growing.tsx';

export default function pictures(rules: ColosseumRules): Picture[] {
  return [
    table(rules),
    creatures(rules),
    turn(rules),
    energy(rules),
    ...(rules.weakness > 0 || rules.resistance > 0 ? [types(rules)] : []),
    evolving(rules),
    attacking(rules),
    ...(rules.trainersPerTurn > 0 ? [trainers(rules)] : []),
  ];
}
