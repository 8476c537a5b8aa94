import { exp, log } from './arithmetic.ts';

export function logOddsOf(chance: number): number {
  return log(chance / (1 - chance));
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + exp(-logOdds));
}
