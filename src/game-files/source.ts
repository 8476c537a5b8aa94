// A game's compiled code as JSON. Threads are sent it, so that they never read a file that has
// changed since.

import { compileFunction } from 'node:vm';
import { must } from '../engine/errors.ts';
import type { Game, GameFile } from '../engine/game.ts';
import { runGameFile, type GameModule, type ModuleCode } from '../games/from-file.ts';

export interface ModuleSource extends Pick<GameModule, 'name' | 'location'> {
  /** The body of a `ModuleCode`, line for line as in the file. */
  readonly code: string;
  /** For each import, its place among the game's modules. */
  readonly imports: Readonly<Record<string, number>>;
}

export interface GameSource extends GameFile {
  /** The first is the game's own file. */
  readonly modules: readonly ModuleSource[];
}

/** Undefined for a game that does not come from a file. */
export function sourceOf({ file }: Game): GameSource | undefined {
  return file && 'modules' in file ? (file as GameSource) : undefined;
}

export function functionOf({ code, location }: Omit<ModuleSource, 'imports'>): ModuleCode {
  return compileFunction(code, ['require', 'exports'], { filename: location }) as ModuleCode;
}

export function entryOf(source: GameSource): GameModule {
  const modules: GameModule[] = source.modules.map((module) => ({
    ...module,
    run: functionOf(module),
    imported: (specifier) => must(modules[must(module.imports[specifier])]),
  }));
  return must(modules[0]);
}

export function gameFromSource(source: GameSource): Game {
  return { ...runGameFile(entryOf(source)), file: source };
}
