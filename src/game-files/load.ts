// A game's or a bot's file is code, so only a path from the command line may ever come here.

import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GameFault } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { quote } from '../engine/words.ts';
import { runGameFile, type GameModule } from '../games/from-file.ts';
import { compile } from './compile.ts';
import type { GameSource, ModuleSource } from './source.ts';

const HASH_DIGITS = 16;

export interface Disk {
  readonly readText: (path: string) => string;
  /** Hears of each path on which the game depends, even one where there is no file yet. */
  readonly onNeed?: ((path: string) => void) | undefined;
}

export function loadGameFile(path: string, disk: Disk): Game {
  const { value, source } = loadSource(path, disk, runGameFile);
  return { ...value, file: source };
}

/** Compiles a file, and each that it imports while `run` runs it. */
export function loadSource<V>(
  path: string,
  { readText, onNeed }: Disk,
  run: (entry: GameModule) => V,
): { value: V; source: GameSource } {
  const hash = createHash('sha256');
  const modules: (ModuleSource & GameModule)[] = [];

  function placeOf(name: string): number {
    const location = resolve(name);
    const known = modules.findIndex((module) => module.location === location);
    if (known >= 0) return known;

    const text = withPlainLineEnds(readText(name));
    hash.update(`${text}\0`);
    const imports: Record<string, number> = {};
    const imported = (specifier: string): GameModule =>
      modules[(imports[specifier] ??= placeOf(findImport(name, specifier, onNeed)))] as GameModule;
    return (
      modules.push({ name, location, imports, imported, ...compile(text, name, location) }) - 1
    );
  }

  onNeed?.(path);
  const value = run(modules[placeOf(path)] as GameModule);
  const source: GameSource = {
    path,
    hash: hash.digest('hex').slice(0, HASH_DIGITS),
    modules: modules.map(({ name, location, code, imports }) => ({
      name,
      location,
      code,
      imports,
    })),
  };
  return { value, source };
}

/** Editors and git change how lines end, and that makes no new version. */
function withPlainLineEnds(text: string): string {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  return lines.map((line) => line.trimEnd()).join('\n');
}

function findImport(importer: string, specifier: string, onNeed: Disk['onNeed']): string {
  if (!/^\.\.?\//.test(specifier)) {
    throw new GameFault(
      `A game must run in browsers too, so it cannot import ${quote(specifier)}. It can import ` +
        '"homebrawl/kit", and files of your own such as "./cards.ts".',
    );
  }
  const path = join(dirname(importer), specifier);
  // TypeScript lets an import leave out the ending, or write .js for .ts.
  const meant = [path, path.replace(/\.(m?)js$/, '.$1ts'), `${path}.ts`, `${path}.js`];
  const found = meant.find((one) => statSync(one, { throwIfNoEntry: false })?.isFile());
  for (const one of found === undefined ? meant : [found]) onNeed?.(one);
  if (found === undefined) throw new GameFault(`There is no file ${quote(specifier)} to import.`);
  return found;
}
