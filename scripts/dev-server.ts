import type { FastifyInstance } from 'fastify';
import { createServer } from '../src/server/server.ts';
import { openDatabase } from '../src/server/storage/open.ts';
import type { BotPool } from '../src/workers/bot-pool.ts';
import answer from '../src/workers/bot-thread.ts';

/** Bots that think on the event loop, since a thread would need the built command. */
export const UNTHREADED_BOTS: BotPool = {
  size: 1,
  choose: async (request) => answer(request),
  close: async () => undefined,
};

export async function startRooms(folder: string): Promise<FastifyInstance> {
  const database = await openDatabase({ folder });
  const server = await createServer({ database, bots: UNTHREADED_BOTS, rateLimit: false });
  await server.listen({ host: '127.0.0.1', port: 0 });
  return server;
}
