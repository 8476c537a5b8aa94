import { existsSync, readFileSync, statSync } from 'node:fs';
import { format, parse } from 'node:path';
import { refuse } from '../../engine/errors.ts';
import { printable } from '../../engine/words.ts';
import { withFile } from '../files.ts';
import { wrapped } from '../../terminal/layout.ts';
import { print } from '../output.ts';
import { isDevice, writeSafely } from '../writing.ts';

/** The file that a game is saved in. It never writes over what somebody else has put there. */
export class SaveFile {
  path: string;
  /** What the file held when we last read or wrote it. */
  #known: string;

  constructor(path: string) {
    this.path = path;
    this.#known = contentsOf(path);
  }

  /** Saves at once, so that nobody plays for an hour before learning that it cannot be saved. */
  static create(path: string, text: string): SaveFile {
    const found = existsSync(path) ? statSync(path) : null;
    if (found && !(found.isFile() && found.size === 0)) {
      const help = 'Choose another name, or use --resume to go on with a saved game.';
      refuse('bad-file', `${printable(path)} already exists, and has been left alone. ${help}`);
    }
    const file = new SaveFile(path);
    file.write(text);
    return file;
  }

  write(text: string): void {
    const found = contentsOf(this.path);
    if (found !== '' && found !== this.#known) {
      const cause = `Something else has changed ${printable(this.path)}`;
      this.path = unusedNameLike(this.path);
      print(wrapped(`${cause}, so this game is saved in ${printable(this.path)}.`), process.stderr);
    }
    writeSafely(this.path, text);
    this.#known = text;
  }
}

function contentsOf(path: string): string {
  if (!existsSync(path) || isDevice(path)) return '';
  return withFile(path, 'write', () => readFileSync(path, 'utf8'));
}

function unusedNameLike(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let number = 2; ; number++) {
    const other = format({ dir, name: `${name}-${number}`, ext });
    if (!existsSync(other)) return other;
  }
}
