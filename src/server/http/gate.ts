import type { IncomingMessage } from 'node:http';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Limits } from '../limits.ts';
import { decline } from '../problem.ts';

const MINUTE_MS = 60_000;

/** The limits on each address. */
export interface Gate {
  /** These two refuse a request that is one too many. */
  countRequest(request: IncomingMessage, reply?: FastifyReply): Promise<void>;
  countRoom(request: IncomingMessage, reply: FastifyReply): Promise<void>;
  /** Counts a socket's greeting as a request. */
  isTooFast(request: IncomingMessage): Promise<boolean>;
  admitsSocket(request: IncomingMessage): boolean;
}

export const OPEN_GATE: Gate = {
  countRequest: async () => undefined,
  countRoom: async () => undefined,
  isTooFast: async () => false,
  admitsSocket: () => true,
};

/** Counts a request, and gives the seconds that it must wait: 0 if it is within the limit. */
type Counter = (request: IncomingMessage) => Promise<number>;

export async function createGate(
  server: FastifyInstance,
  limits: Limits,
  behindProxy: boolean,
): Promise<Gate> {
  await server.register(rateLimit, { global: false });

  function addressOf({ headers, socket }: IncomingMessage): string {
    // Only the last address is the proxy's own word. The client may have written the others.
    const forwarded =
      behindProxy &&
      String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1);
    return (forwarded || socket.remoteAddress || '').trim();
  }

  function counter(max: number, timeWindow: number): Counter {
    const count = server.createRateLimit({ max, timeWindow });
    return async (request) => {
      // A socket has no Fastify request, and this is all that the limiter reads of one.
      const verdict = await count({ ip: addressOf(request), routeOptions: {} } as FastifyRequest);
      return !verdict.isAllowed && verdict.isExceeded ? Math.max(1, verdict.ttlInSeconds) : 0;
    };
  }

  const requests = counter(limits.requestsPerMinute, MINUTE_MS);
  const sockets = new Map<string, number>();
  return {
    countRequest: refusing(requests, 'requests'),
    countRoom: refusing(counter(limits.roomsPerHour, 60 * MINUTE_MS), 'new rooms'),
    isTooFast: async (request) => (await requests(request)) > 0,
    admitsSocket(request) {
      const address = addressOf(request);
      const open = sockets.get(address) ?? 0;
      if (open >= limits.sockets) return false;
      sockets.set(address, open + 1);
      request.socket.once('close', () => {
        const left = (sockets.get(address) ?? 0) - 1;
        if (left > 0) sockets.set(address, left);
        else sockets.delete(address);
      });
      return true;
    },
  };
}

function refusing(count: Counter, what: string): Gate['countRequest'] {
  return async (request, reply) => {
    const seconds = await count(request);
    if (seconds === 0) return;
    reply?.header('retry-after', seconds);
    decline('too-many', `Too many ${what} from your address. Try again in ${seconds} s.`);
  };
}
