import { count } from '../../../../engine/words.ts';
import type { OwnNumbers } from '../../rules/kit.ts';

export type NumberName = keyof OwnNumbers;

const cards = (lengths: number): string => count(lengths, 'card length');

/** Each of a figure's numbers: by itself, and among others under the figure's name. */
export const NUMBER_WORDS: Readonly<
  Record<NumberName, Record<'alone' | 'listed', (value: number) => string>>
> = {
  die: { alone: (sides) => `d${sides}`, listed: (sides) => `rolls d${sides}` },
  hitOn: { alone: (roll) => `${roll} or more`, listed: (roll) => `hit on ${roll}+` },
  move: { alone: cards, listed: (lengths) => `move ×${lengths}` },
  moveCost: { alone: (cost) => count(cost, 'point'), listed: (cost) => `pays ${cost}` },
  range: { alone: cards, listed: (lengths) => `range ${lengths}` },
};

/** "rolls d12" and "hit on 7+", for those that a figure has. */
export function ownNumbersInWords(own: OwnNumbers | null): string[] {
  return (Object.keys(NUMBER_WORDS) as NumberName[]).flatMap((name) => {
    const value = own?.[name];
    return value === undefined ? [] : NUMBER_WORDS[name].listed(value);
  });
}
