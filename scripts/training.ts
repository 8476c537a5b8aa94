import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Training } from '../src/bots/training.ts';
import type { Game } from '../src/engine/game.ts';

export interface SparringPlayer {
  readonly name: string;
  readonly path: string;
  /** Whether the bots were tuned without it. */
  readonly isHeldOut: boolean;
}

function folderOf(game: Game): string {
  return fileURLToPath(new URL(`../src/games/${game.id}/training`, import.meta.url));
}

export async function defaultExportOf<Value>(path: string): Promise<Value> {
  return ((await import(pathToFileURL(path).href)) as { default: Value }).default;
}

/** Null for a game that has none, as the kit's examples do. */
export async function trainingOf(game: Game): Promise<Training | null> {
  const path = join(folderOf(game), 'index.ts');
  return existsSync(path) ? defaultExportOf<Training>(path) : null;
}

export function sparringPlayersOf(game: Game): SparringPlayer[] {
  return ['sparring', 'held-out'].flatMap((kind) => {
    const folder = join(folderOf(game), kind);
    return (existsSync(folder) ? readdirSync(folder).sort() : []).map((file) => ({
      name: basename(file, '.ts'),
      path: join(folder, file),
      isHeldOut: kind === 'held-out',
    }));
  });
}
