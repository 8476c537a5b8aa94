import type { Picture } from '../../../web/house-rules/pictures.ts';
import { kitOf } from '../rules/kit.ts';
import type { CarpetRules } from '../rules/options.ts';
import { ranksInPlay } from '../rules/sentences.ts';
import { hits, reach } from './fighting.tsx';
import { escorts, measuring, turn } from './moving.tsx';
import { floor, furniture, ranks, taking } from './teams.tsx';

export default function pictures(rules: CarpetRules): Picture[] {
  const inPlay = ranksInPlay(rules);
  const [highest, lowest] = [inPlay[0], inPlay.at(-1)];
  // A form may hold a team of nobody for a while.
  if (!highest || !lowest) return [];
  const [item] = kitOf(rules).kinds;
  const carrier = inPlay.find((rank) => rules[`${rank}Carries`] > 0);
  return [
    floor(rules),
    ranks(rules),
    ...(item && carrier ? [taking(rules, carrier, item)] : []),
    turn(rules, lowest),
    measuring(lowest),
    ...escorts(rules),
    reach(rules),
    ...furniture(rules),
    hits(rules, highest, lowest),
  ];
}
