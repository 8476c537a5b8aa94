import { readFileSync } from 'node:fs';
import {
  openSheets,
  readSheet,
  type Mapping,
  type Reading,
} from '../../src/collection/import/index.ts';

export async function read(content: string | Uint8Array, fileName = '', mapping?: Mapping) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return readSheet((await openSheets(bytes, fileName))[0], mapping);
}

export function readFile(name: string, mapping?: Mapping) {
  return read(readFileSync(new URL(`files/${name}`, import.meta.url)), name, mapping);
}

export const namesIn = ({ toys }: Reading) => toys.map((toy) => toy.name);

/** What every odd file in these tests must give. */
export const CLEAN = [
  { name: 'Zoë’s €', element: 'fire', attack: 70, defence: 40, top: 10 },
  { name: '007', element: 'water', attack: 5, defence: 120, top: 3 },
];
