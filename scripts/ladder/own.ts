import { trainingOf } from '../training.ts';
import type { Check } from './run.ts';

export const own: Check = async (game, flags) => {
  for (const [name, check] of Object.entries((await trainingOf(game))?.checks ?? {})) {
    for (const line of check(flags)) console.log(`  ${name}: ${line}`);
  }
};
