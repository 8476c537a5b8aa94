import { rankText } from '../../collection/ranks.ts';
import { SIDES, STATS, type Toy, type ToyCard } from '../../collection/toy.ts';
import type { Choice } from '../../engine/options.ts';
import { capitalised } from '../../engine/words.ts';

export function choicesOf<V extends string>(values: readonly V[]): Choice<V>[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

export function rankOrDash(rank: number | undefined): string {
  return rank === undefined ? '–' : rankText(rank);
}

export function hasAny(toy: ToyCard, figures: typeof STATS | typeof SIDES): boolean {
  return figures.some((figure) => toy[figure] !== undefined);
}

/** All that its card shows, for a screen reader. */
export function describeToy(toy: Toy): string {
  const figures = [...STATS, ...SIDES].flatMap((figure) =>
    toy[figure] === undefined ? [] : `${figure} ${toy[figure]}`,
  );
  const sort = toy.element ? `${toy.element} ${toy.kind}` : toy.kind;
  const powers = toy.powers?.map(({ name }) => `with the power ${name}`) ?? [];
  return [toy.name, sort, ...figures, ...(toy.madeUp ? ['made up'] : []), ...powers].join(', ');
}
