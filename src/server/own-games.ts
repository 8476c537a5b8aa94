// Hands the app the code of the games that `serve --game` named. It is served from memory, so no
// request can reach a file.

import { basename, dirname, sep } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { must } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { sourceOf, type GameSource } from '../game-files/source.ts';
import type { OwnGame } from '../protocol/lobby.ts';

/** Whoever watches the file keeps both fields up to date. */
export interface ServedGame {
  /** The latest version that loaded. */
  readonly game: Game;
  /** Why the version after it did not. */
  readonly problem: string | undefined;
}

const pathOf = ({ hash }: GameSource, place: number): string => `/own-games/${hash}/${place}.js`;

/** Visitors are not told the folders of the server's machine. */
export function listingOf({ game, problem }: ServedGame): OwnGame {
  const source = must(sourceOf(game));
  const modules = source.modules.map(({ name, imports }, place) => ({
    name: basename(name),
    path: pathOf(source, place),
    imports,
  }));
  return {
    id: game.id,
    hash: source.hash,
    modules,
    ...(problem && {
      problem: problem.replaceAll(dirname(must(source.modules[0]).name) + sep, ''),
    }),
  };
}

export function serveOwnGames(server: FastifyInstance, games: readonly ServedGame[]): void {
  server.get<{ Params: { '*': string } }>('/own-games/*', (request, reply) => {
    const wanted = `/own-games/${request.params['*']}`;
    const [module] = games
      .map(({ game }) => must(sourceOf(game)))
      .flatMap((source) => source.modules.filter((_, place) => pathOf(source, place) === wanted));
    if (!module) return reply.callNotFound();
    // On the first line, so that every line keeps its number.
    const script = `export default function (require, exports) { ${module.code}\n}\n`;
    return reply
      .type('text/javascript; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(script);
  });
}
