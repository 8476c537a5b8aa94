/** A die's outline and its top face, in a box 100 across. Unusual dice look like a d12. */
const D12 = [
  '50,2 78,11 96,35 96,65 78,89 50,98 22,89 4,65 4,35 22,11',
  '50,17 82,40 70,77 30,77 18,40',
];
const SHAPES: Readonly<Record<number, readonly string[]>> = {
  4: ['50,0 100,82 0,82', '50,12 89,76 11,76'],
  6: ['16,8 84,8 92,16 92,84 84,92 16,92 8,84 8,16', '17,17 83,17 83,83 17,83'],
  8: ['50,1 93,26 93,74 50,99 7,74 7,26', '50,1 93,74 7,74'],
  10: ['50,1 97,42 97,60 50,99 3,60 3,42', '50,1 80,62 50,80 20,62'],
  20: ['50,1 93,26 93,74 50,99 7,74 7,26', '50,14 86,74 14,74'],
};

export function dieShape(sides: number): readonly string[] {
  return SHAPES[sides] ?? D12;
}
