// Speaks boardgame.io's protocol as its own client does, without that client's store.
import { resolve } from 'node:path';
import { must } from '../../src/engine/errors.ts';
import { createRandom } from '../../src/engine/random.ts';
import type { State } from '../boardgame-io/library.ts';
import { enumerate, type G } from '../boardgame-io/triad.ts';
import { next, startHost, type Host, type PlayedRoom } from './host.ts';

type Synced = State<G> & { readonly _stateID: number };

const random = createRandom('bench', 'their rooms');

export function startTheirs(): Promise<Host> {
  return startHost(resolve('bench/dist/their-server.mjs'), []);
}

export async function openTheirs(host: Host): Promise<PlayedRoom> {
  const created = await host.post('/games/triad/create', { numPlayers: 2 });
  const { matchID } = JSON.parse(created) as { matchID: string };
  const credentials: string[] = [];
  for (const [seat, playerName] of ['Ana', 'Bo'].entries()) {
    const body = { playerID: String(seat), playerName };
    const joined = await host.post(`/games/triad/${matchID}/join`, body);
    credentials.push((JSON.parse(joined) as { playerCredentials: string }).playerCredentials);
  }

  const sockets = credentials.map((secret, seat) =>
    host.connect('/triad').emit('sync', matchID, String(seat), secret, 2),
  );
  const syncs = sockets.map((socket) => next<[string, { state: Synced }]>(socket, 'sync'));
  let { state } = must((await Promise.all(syncs))[0])[1];

  return {
    get isOver() {
      return state.ctx.gameover !== undefined;
    },
    async move() {
      const playerID = state.ctx.currentPlayer;
      const seat = Number(playerID);
      const { move, args } = random.pick(enumerate(state.G, state.ctx));
      const payload = { type: move, args, playerID, credentials: credentials[seat] };

      const started = performance.now();
      const updates = sockets.map((socket) => next<[string, Synced]>(socket, 'update'));
      const action = { type: 'MAKE_MOVE', payload };
      must(sockets[seat]).emit('update', action, state._stateID, matchID, playerID);
      state = must((await Promise.all(updates))[0])[1];
      return (performance.now() - started) / 1000;
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}
