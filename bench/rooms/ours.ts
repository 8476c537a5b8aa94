import { mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { must } from '../../src/engine/errors.ts';
import type { Seat } from '../../src/engine/game.ts';
import { createRandom } from '../../src/engine/random.ts';
import type { NewRoom, SeatToken } from '../../src/protocol/lobby.ts';
import type { MoveRequest, Snapshot } from '../../src/protocol/play.ts';
import { next, startHost, type Host, type PlayedRoom } from './host.ts';

type Choice = Pick<Snapshot, 'seq' | 'legalMoves'> & { readonly seat: Seat };

const random = createRandom('bench', 'rooms');

/** The built command, on a new SQLite database. */
export async function startOurs(): Promise<Host> {
  // Not in the system's temporary folder, which may be in memory and make commits free.
  const folder = mkdtempSync(resolve('bench/dist/rooms-'));
  const flags = ['serve', '--port', '0', '--data', folder, '--no-rate-limit'];
  const host = await startHost(resolve('dist/command/homebrawl.js'), flags);
  return { ...host, stop: () => host.stop().then(() => rmSync(folder, { recursive: true })) };
}

/** How a client moves and hears of moves: as the app does, or by HTTP with whole snapshots. */
export type Style = 'app' | 'http';

interface Habits {
  readonly style?: Style;
  /** Its people play at random, among the moves that this allows. */
  readonly allows?: (move: string) => boolean;
}

export async function openOurs(
  host: Host,
  terms: Omit<NewRoom, 'seats'>,
  { style = 'app', allows = () => true }: Habits = {},
): Promise<PlayedRoom> {
  const created = await host.post('/api/rooms', { ...terms, seats: [{}, {}] });
  const { code } = JSON.parse(created) as { code: string };
  const tokens: string[] = [];
  for (const name of ['Ana', 'Bo']) {
    const joined = await host.post(`/api/rooms/${code}/seats`, { name });
    tokens.push((JSON.parse(joined) as SeatToken).token);
  }

  const updates = style === 'app';
  const sockets = tokens.map((token) => host.connect('/', { code, tokens: [token], updates }));
  const nextMover = async (): Promise<Choice | undefined> => {
    const pushes = await Promise.all(
      sockets.map((socket) => next<[Choice[]]>(socket, 'snapshots', 'updates')),
    );
    const choices = pushes.map(([list], seat) => ({ ...must(list[0]), seat }));
    return choices.find(({ legalMoves }) => legalMoves.length > 0);
  };
  let mover = await nextMover();

  async function send(seat: Seat, request: MoveRequest): Promise<unknown> {
    const token = tokens[seat];
    if (style === 'http') return host.post(`/api/rooms/${code}/moves`, request, token);
    const problem: unknown = await must(sockets[seat]).emitWithAck('move', { ...request, token });
    if (problem) throw new Error(`A move was refused: ${JSON.stringify(problem)}`);
    return null;
  }

  return {
    get isOver() {
      return mover === undefined;
    },
    async move() {
      const { seat, seq, legalMoves } = must(mover);
      const started = performance.now();
      const answered = send(seat, { seq, move: random.pick(legalMoves.filter(allows)) }).then(
        () => (performance.now() - started) / 1000,
      );
      [mover] = await Promise.all([nextMover(), answered]);
      return answered;
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}
