/** A set of up to 31 small numbers, in which bit n stands for member n. */
export type Bits = number;

export function only(member: number): Bits {
  return 1 << member;
}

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

/** Adds the bits up in pairs, then fours, then bytes: searches call it too often for a loop. */
export function sizeOf(set: Bits): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  const bytes = (fours + (fours >>> 4)) & 0x0f0f0f0f;
  return Math.imul(bytes, 0x01010101) >>> 24;
}

export function membersOf(set: Bits): number[] {
  const members: number[] = [];
  for (let rest = set; rest !== 0; rest = withoutLowest(rest)) members.push(lowest(rest));
  return members;
}

export function setOf(members: readonly number[]): Bits {
  return members.reduce((set, member) => set | (1 << member), 0);
}
