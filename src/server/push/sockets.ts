import type { FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import { readInput } from '../../engine/input.ts';
import { SOCKET_PATH, watchSchema } from '../../protocol/socket.ts';
import { problemOf, SERVER_FAULT } from '../problem.ts';
import { hangUp, type Audience } from './audience.ts';
import type { Heard, RoomSocket, Sent } from './follower.ts';
import { takeMoves, type MoveParts } from './moves.ts';
import { PARSER } from './parser.ts';

export function serveSockets(server: FastifyInstance, audience: Audience, parts: MoveParts): void {
  const { gate } = parts;
  const io = new Server<Heard, Sent>(server.server, {
    path: SOCKET_PATH,
    // Polling would need every request of one client to reach the same node.
    transports: ['websocket'],
    serveClient: false,
    parser: PARSER,
    // A client says nothing but its Watch, and moves.
    maxHttpBufferSize: 8192,
    connectTimeout: 10_000,
    pingInterval: 20_000,
    pingTimeout: 10_000,
    allowRequest: (request, answer) => answer(null, gate.admitsSocket(request)),
  });

  async function greet(socket: RoomSocket): Promise<void> {
    // Closed like this, and not hung up on, a client tries again later.
    if (await gate.isTooFast(socket.request)) return socket.conn.close();
    if (!socket.connected) return;
    const watch = readInput(watchSchema, socket.handshake.auth, 'bad-argument', 'auth');
    takeMoves(socket, watch.code.toUpperCase(), parts);
    audience.admit(socket, watch);
  }

  // Messages that leave together share one write, which costs more than making them does.
  io.engine.on('flush', ({ request }: RoomSocket['conn']) => request.socket.cork());
  io.engine.on('drain', ({ request }: RoomSocket['conn']) => request.socket.uncork());

  io.on('connection', (socket) => {
    greet(socket).catch((error: unknown) => hangUp(socket, problemOf(error) ?? SERVER_FAULT));
  });
  server.addHook('preClose', async () => {
    io.engine.close();
  });
}
