import fc from 'fast-check';
import { expect, test } from 'vitest';
import { has, membersOf, setOf, sizeOf } from '../../src/engine/bits.ts';

test('a bit set holds just its members, lowest first, and counts them', () => {
  const numbers = Array.from({ length: 31 }, (_, number) => number);
  const holdsThem = (members: number[]) => {
    const set = setOf(members);
    expect(membersOf(set)).toEqual(members);
    expect(numbers.filter((number) => has(set, number))).toEqual(members);
    expect(sizeOf(set)).toBe(members.length);
  };
  fc.assert(fc.property(fc.subarray(numbers), holdsThem), { seed: 1, examples: [[[]], [numbers]] });
});
