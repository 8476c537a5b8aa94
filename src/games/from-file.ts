// Runs a game's file, in a process, a thread or a page. Whatever is installed beside the file, its
// `homebrawl/kit` is the kit that is running, so that it meets one copy of the engine.

import { GameFault, HomebrawlError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { isObject } from '../engine/input.ts';
import { printable } from '../engine/words.ts';
import * as kit from '../kit/index.ts';

const KIT = 'homebrawl/kit';

/** A file's code, with its imports and exports turned into these two arguments. */
export type ModuleCode = (require: (specifier: string) => object, exports: object) => void;

/** The game's file, or one that it imports. */
export interface GameModule {
  /** What messages call it. */
  readonly name: string;
  /** What stack traces call it. */
  readonly location: string;
  readonly run: ModuleCode;
  imported(specifier: string): GameModule;
}

/** A file and those that it imports, none of them run yet. */
export interface Linked {
  /** Runs each once, and gives the file's default export. */
  run(): unknown;
  /** Names the innermost line of theirs that the error came through, or else `otherwise`. */
  placed(error: unknown, otherwise?: string): Error;
}

/** `provided` answers the imports that are not the author's own files. */
export function linked(
  entry: GameModule,
  provided: (specifier: string, importer: GameModule) => object | undefined,
): Linked {
  const loaded = new Map<GameModule, { default?: unknown }>();

  function exportsOf(module: GameModule): { default?: unknown } {
    const known = loaded.get(module);
    if (known) return known;
    const exports = {};
    loaded.set(module, exports);
    module.run((name) => provided(name, module) ?? exportsOf(module.imported(name)), exports);
    return exports;
  }

  return {
    run: () => exportsOf(entry).default,
    placed(error, otherwise = entry.name) {
      if (error instanceof PlacedFault) return error;
      return new PlacedFault(placeOf(error, [...loaded.keys()]) ?? otherwise, error);
    },
  };
}

/** Any error in the game's code, now or in play, is a `GameFault` that names its file and line. */
export function runGameFile(entry: GameModule): Game {
  const modules = linked(entry, (specifier) => (specifier === KIT ? kit : undefined));
  const placed = (error: unknown): Error => modules.placed(error);
  try {
    const game = modules.run();
    if (isObject(game) && typeof game.apply === 'function') return guarded(game, placed);
    throw new GameFault('It exports no game. Write: export default defineGame({ … }).');
  } catch (error) {
    throw placed(error);
  }
}

/** An error that already says where it is, as in `duel.ts:12: …`. */
export class PlacedFault extends GameFault {
  readonly place: string;

  constructor(place: string, cause: unknown) {
    const words = cause instanceof Error ? cause.message : String(cause);
    super(printable(`${place}: ${/[.?!]$/.test(words) ? words : `${words}.`}`), { cause });
    this.place = place;
  }
}

/** The innermost line of the stack that is the game's. Every engine writes `location:line`. */
function placeOf(error: unknown, modules: readonly GameModule[]): string | undefined {
  const frames = error instanceof Error ? (error.stack ?? '').split('\n') : [];
  for (const frame of frames) {
    for (const { name, location } of modules) {
      const line = Number.parseInt(frame.split(`${location}:`)[1] ?? '', 10);
      if (line > 0) return `${name}:${line}`;
    }
  }
  return undefined;
}

function guarded(game: Readonly<Record<string, unknown>>, placed: (error: unknown) => Error): Game {
  const members = Object.entries(game).map(([name, member]) => {
    if (typeof member !== 'function') return [name, member];
    const guard = (...given: unknown[]): unknown => {
      try {
        return Reflect.apply(member, game, given);
      } catch (error) {
        throw error instanceof HomebrawlError ? error : placed(error);
      }
    };
    return [name, guard];
  });
  return Object.fromEntries(members) as Game;
}
