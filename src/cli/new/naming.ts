import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { refuse } from '../../engine/errors.ts';
import { capitalised, printable, quote } from '../../engine/words.ts';
import { GAMES } from '../../games/catalogue.ts';

/** What a new game is called: as a file, in records and links, and by people. */
export interface Naming {
  readonly path: string;
  readonly id: string;
  readonly name: string;
}

const EXTENSION = /\.(ts|js|mjs)$/;
const LONGEST_NAME = 40;

/** `given` is a name or a path, with or without a game file's extension. */
export function namingOf(given: string): Naming {
  const stem = basename(given).replace(EXTENSION, '').trim();
  const reject = (problem: string): never =>
    refuse('bad-argument', `${quote(given)} cannot name a game: ${problem}.`);

  if (printable(given) !== given) reject('it has a control code in it');
  if (/[\\/]$/.test(given)) reject('it is a folder. Add a name, as in games/duel');
  if (!/[\p{L}\p{N}]/u.test(stem)) reject('it needs a letter or a digit, as in duel');
  if (stem.length > LONGEST_NAME) reject(`it is longer than ${LONGEST_NAME} letters`);

  const id = idOf(stem);
  const builtIn = GAMES.find((game) => game.id === id);
  if (builtIn) reject(`${builtIn.name} is built in. Choose another name, such as my-${id}`);

  return {
    path: EXTENSION.test(given) ? given : `${given}.ts`,
    id,
    name: stem
      .split(/[\s_-]+/)
      .map(capitalised)
      .join(' ')
      .trim(),
  };
}

/** An id has only Latin letters, so a name that has others is told from its like by a hash. */
function idOf(stem: string): string {
  const plain = stem
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '');
  const words: string[] = plain.match(/[a-z0-9]+/g) ?? [];
  if (!/^[a-z]/.test(words[0] ?? '')) words.unshift('game');
  if (/(?![a-z0-9])[\p{L}\p{N}]/u.test(plain)) {
    words.push(createHash('sha256').update(stem).digest('hex').slice(0, 6));
  }
  return words.join('-');
}
