import { closeSync, existsSync, fstatSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import type { Game } from '../../engine/game.ts';
import { csvHeader } from '../../lab/index.ts';
import { withFile } from '../files.ts';

const END_OF_ROW = '\r\n';

/**
 * A run's rows, written as they come so that memory does not grow with the run. An old file stays as
 * it is until there are rows to take its place.
 */
export class CsvFile {
  readonly #path: string;
  readonly #header: string;
  readonly #stopper: AbortController;
  #file: number | undefined;
  #size = 0;
  #fault: unknown;

  /** If the file cannot grow, it stops the run, and `finish` says why. */
  constructor(path: string, game: Game, stopper: AbortController) {
    this.#path = path;
    this.#header = csvHeader(game);
    this.#stopper = stopper;
  }

  readonly add = (rows: string): void => {
    if (this.#fault) return;
    try {
      withFile(this.#path, 'write', () => this.#append(rows));
    } catch (fault) {
      this.#fault = fault;
      this.#stopper.abort();
    }
  };

  finish(): void {
    if (!existsSync(this.#path)) this.add('');
    if (this.#file !== undefined) closeSync(this.#file);
    if (this.#fault) throw this.#fault;
  }

  #append(rows: string): void {
    const bytes = Buffer.from(this.#file === undefined ? this.#header + rows : rows);
    const file = (this.#file ??= openSync(this.#path, 'w'));
    try {
      writeFileSync(file, bytes);
    } catch (error) {
      this.#dropHalfRow(file, bytes);
      throw error;
    }
    this.#size += bytes.length;
  }

  /** Half a row would be read as a game with wrong figures. */
  #dropHalfRow(file: number, bytes: Buffer): void {
    const found = fstatSync(file);
    if (!found.isFile()) return;
    const lastEnd = bytes.subarray(0, found.size - this.#size).lastIndexOf(END_OF_ROW);
    ftruncateSync(file, this.#size + (lastEnd < 0 ? 0 : lastEnd + END_OF_ROW.length));
  }
}
