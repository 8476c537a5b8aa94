import type { Random } from '../../../engine/random.ts';
import { houseRules, type Table } from '../../../bots/fitting/tables.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeSeat } from '../rules/setup.ts';
import { lopsided } from './lopsided.ts';

function pairOf(random: Random): ChallengeSeat[] {
  return random.below(3) === 0 ? lopsided(random) : [{}, {}];
}

export function tableForTwo(random: Random): Table {
  const seats = pairOf(random);
  return random.below(2) === 0 ? { seats } : houseRules(challenge, random, seats);
}

export function tableForMore(random: Random): Table {
  const others = Array.from({ length: 1 + random.below(3) }, () => ({}));
  return houseRules(challenge, random, random.shuffle([...pairOf(random), ...others]));
}
