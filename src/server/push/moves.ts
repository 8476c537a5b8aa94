import type { FastifyBaseLogger } from 'fastify';
import { readInput } from '../../engine/input.ts';
import type { Problem } from '../../protocol/problems.ts';
import { socketMoveSchema, type Commands } from '../../protocol/socket.ts';
import type { Backlog } from '../backlog.ts';
import type { Gate } from '../http/gate.ts';
import { problemOf, SERVER_FAULT } from '../problem.ts';
import { seatOf } from '../rooms/access.ts';
import { playMove } from '../rooms/moves.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { hashOf } from '../secrets.ts';
import type { RoomSocket } from './follower.ts';

/** About what an answer weighs while it waits to be read. */
const ANSWER_BYTES = 200;

export interface MoveParts {
  readonly rooms: Rooms;
  readonly gate: Gate;
  readonly backlog: Backlog;
  readonly log: FastifyBaseLogger;
}

/** Takes moves for the room that a socket follows. */
export function takeMoves(socket: RoomSocket, code: string, parts: MoveParts): void {
  const { rooms, gate, backlog, log } = parts;

  async function play(input: unknown): Promise<Problem | null> {
    try {
      await gate.countRequest(socket.request);
      const { token, ...request } = readInput(socketMoveSchema, input, 'bad-argument', 'the move');
      const caller = hashOf(token);
      await rooms.change(code, (room) => playMove(room, seatOf(room, caller), request));
      return null;
    } catch (error) {
      const problem = problemOf(error);
      if (!problem) log.error({ err: error, room: code }, 'A move failed');
      return problem ?? SERVER_FAULT;
    }
  }

  socket.on('move', async (...args) => {
    const problem = await play(args[0]);
    const answer = args.at(-1);
    if (typeof answer !== 'function') return;
    backlog.add(socket.request.socket, ANSWER_BYTES);
    (answer as Parameters<Commands['move']>[1])(problem);
  });
}
