import type { Socket } from 'node:net';
import Fastify, { LogController, type FastifyError, type FastifyInstance } from 'fastify';
import { isObject } from '../engine/input.ts';
import type { Referee } from '../engine/referee.ts';
import type { BotPool } from '../workers/bot-pool.ts';
import { Backlog } from './backlog.ts';
import { RepeatingTasks } from './repeating-tasks.ts';
import { serveApi } from './http/api.ts';
import { sendError, sendProblem } from './http/errors.ts';
import { createGate, OPEN_GATE } from './http/gate.ts';
import { createHandlers, type Parts } from './http/handlers.ts';
import { SECURITY_HEADERS } from './http/headers.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { serveOwnGames, type ServedGame } from './own-games.ts';
import { REPORT_EVERY_MS } from './push/attendance.ts';
import { Audience } from './push/audience.ts';
import { serveSockets } from './push/sockets.ts';
import { BotsAndClocks } from './rooms/bots-and-clocks.ts';
import { Rooms } from './rooms/rooms.ts';
import { BEAT_EVERY_MS, Uptime } from './rooms/uptime.ts';
import { isCode } from './secrets.ts';
import type { Database } from './storage/database.ts';
import { Store } from './storage/store.ts';
import { serveWebApp } from './web-app.ts';

export const LOG_LEVELS = ['error', 'warn', 'info'] as const;

export interface ServerOptions {
  /** The server closes these two when it closes. */
  readonly database: Database;
  readonly bots: BotPool;
  /** The folder that holds the built web app. */
  readonly webRoot?: string;
  /** Games from files, which must be in the catalogue too. */
  readonly games?: readonly ServedGame[];
  /** Hears of a mistake in one of them, with the game that showed it if that had begun. */
  readonly onGameFault?: (message: string, referee: Referee | null) => void;
  readonly limits?: Partial<Limits>;
  /** False lifts the limits on each address. */
  readonly rateLimit?: boolean;
  /** Whether to believe the address that a proxy gives in X-Forwarded-For. */
  readonly behindProxy?: boolean;
  /** Where other devices reach this server, if they can. */
  readonly sharedAddress?: () => string | null;
  readonly logLevel?: (typeof LOG_LEVELS)[number];
  readonly logStream?: { write(line: string): void };
}

/** How long a shutdown waits for requests in flight. */
const GRACE_MS = 2000;
const REQUEST_MS = 30_000;

const ATTEND_EVERY_MS = 500;
const SWEEP_EVERY_MS = 3000;
const EXPIRY_EVERY_MS = 600_000;

/** A server that is ready to listen. Every error that it sends is `{ code, message }`. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { webRoot, rateLimit = true, behindProxy = false, sharedAddress = () => null } = options;
  const { games = [] } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };

  const server = createHttpServer(options, limits);
  const gate = rateLimit ? await createGate(server, limits, behindProxy) : OPEN_GATE;
  const backlog = new Backlog();
  const parts = runRooms(server, options, limits, backlog);
  const handlers = createHandlers({ ...parts, idleDays: limits.idleDays, sharedAddress, games });
  serveApi(server, handlers, gate, backlog);
  serveSockets(server, parts.audience, { rooms: parts.rooms, gate, backlog, log: server.log });
  serveOwnGames(server, games);
  if (webRoot !== undefined) await serveWebApp(server, webRoot);
  return server;
}

function createHttpServer(options: ServerOptions, limits: Limits): FastifyInstance {
  const { logLevel = 'warn', logStream = process.stderr } = options;
  const server = Fastify({
    logger: { level: logLevel, stream: logStream },
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (logger) => logger,
    bodyLimit: limits.bodyBytes,
    requestTimeout: REQUEST_MS,
    // Fastify's own 503 is not in the shape of our errors, and a request let in is soon done.
    return503OnClosing: false,
    frameworkErrors: (error, _request, reply) => void sendError(error, reply),
  });
  server.server.maxConnections = limits.connections;

  server.setErrorHandler((error: FastifyError, _request, reply) => sendError(error, reply));
  server.setNotFoundHandler((_request, reply) =>
    sendProblem(reply, { code: 'not-found', message: 'There is nothing at this address.' }),
  );
  server.addHook('onRequest', (_request, reply, done) => {
    reply.headers(SECURITY_HEADERS);
    done();
  });
  if (logLevel === 'info') logRequests(server);

  // Browsers open spare connections and say nothing on them, which would hold a shutdown up. Nor
  // does a sleeping phone answer when its socket is asked to close.
  const connections = new Set<Socket>();
  server.server.on('connection', (socket) => {
    connections.add(socket.once('close', () => connections.delete(socket)));
  });
  server.addHook('preClose', async () => {
    setTimeout(() => connections.forEach((socket) => socket.destroy()), GRACE_MS).unref();
  });
  return server;
}

/** The route's pattern, and never the address, headers or body, where a secret could be. */
function logRequests(server: FastifyInstance): void {
  server.addHook('onResponse', async ({ method, routeOptions, params }, reply) => {
    const code = isObject(params) ? String(params.code).toUpperCase() : '';
    const room = isCode(code) ? code : undefined;
    const ms = Math.round(reply.elapsedTime);
    const line = { method, route: routeOptions.url, room, status: reply.statusCode, ms };
    server.log.info(line, 'Request');
  });
}

function runRooms(
  server: FastifyInstance,
  { database, bots, onGameFault }: ServerOptions,
  limits: Limits,
  backlog: Backlog,
): Pick<Parts, 'store' | 'rooms' | 'audience' | 'botsAndClocks'> {
  const { log } = server;
  const store = new Store(database);
  const uptime = new Uptime(store);
  const rooms = new Rooms(store, limits, uptime);
  const audience = new Audience(rooms, store, database.bus, backlog, log);
  const botsAndClocks = new BotsAndClocks(rooms, store, uptime, bots, log);
  audience.on('presence', (code, { connected, spectators }) => {
    if (connected.length > 0) botsAndClocks.noteWaiter(code, 'player');
    else if (spectators > 0) botsAndClocks.noteWaiter(code, 'spectator');
  });
  rooms.on('gameFault', ({ message }, { referee }) => onGameFault?.(message, referee));
  // Only the message: a driver's error may quote the row that it could not write.
  store.on('away', ({ message }, cause) =>
    log.warn({ cause: String(cause), told: message }, 'The database is away'),
  );
  store.on('damaged', (room, cause) =>
    log.error({ room, cause: String(cause) }, 'A room is damaged'),
  );
  store.on('back', () => log.warn('The database is back'));

  const tasks = new RepeatingTasks(log);
  // Not before, so that a server which cannot have its port touches no room.
  server.addHook('onListen', async () => {
    tasks.repeat(BEAT_EVERY_MS, () => uptime.beat());
    tasks.repeat(ATTEND_EVERY_MS, async () => {
      if (store.upSince !== null) return botsAndClocks.sweep();
      await store.ping();
      await audience.sweep();
    });
    tasks.repeat(SWEEP_EVERY_MS, () => audience.sweep());
    tasks.repeat(SWEEP_EVERY_MS, () => rooms.forgetIdle());
    tasks.repeat(REPORT_EVERY_MS, () => audience.reportPresence());
    tasks.repeat(EXPIRY_EVERY_MS, () => rooms.expire());
  });
  server.addHook('onClose', async () => {
    botsAndClocks.stop();
    await tasks.stop();
    await rooms.finish();
    await Promise.all([bots.close(), database.close()]);
  });
  return { store, rooms, audience, botsAndClocks };
}
