import type { Picture } from '../../../web/house-rules/pictures.ts';
import type { SkyAceRules } from '../rules/options.ts';
import { frequencies, hitsAndBlocks, suitDefences } from './cards.tsx';
import { fightOf } from './fight.ts';
import { directions, knockback, table, turn } from './rooftop.tsx';

export default function pictures(rules: SkyAceRules): Picture[] {
  const fight = fightOf(rules);
  return [
    table(rules, fight),
    frequencies(),
    turn(rules, fight),
    directions(fight),
    hitsAndBlocks(rules, fight),
    ...(rules.knockback ? [knockback(rules, fight)] : []),
    ...(rules.defence === 'suits' ? [suitDefences(fight)] : []),
  ];
}
