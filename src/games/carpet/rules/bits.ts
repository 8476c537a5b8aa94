/** A small set of items, figures or columns, in which bit n stands for member n. */
export type Bits = number;

export function has(set: Bits, member: number): boolean {
  return (set & (1 << member)) !== 0;
}

/** The set must not be empty. */
export function lowest(set: Bits): number {
  return 31 - Math.clz32(set & -set);
}

export function withoutLowest(set: Bits): Bits {
  return set & (set - 1);
}

export function sizeOf(set: Bits): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest = withoutLowest(rest)) size++;
  return size;
}

export function membersOf(set: Bits): number[] {
  const members: number[] = [];
  for (let rest = set; rest !== 0; rest = withoutLowest(rest)) members.push(lowest(rest));
  return members;
}

export function setOf(members: readonly number[]): Bits {
  return members.reduce((set, member) => set | (1 << member), 0);
}
