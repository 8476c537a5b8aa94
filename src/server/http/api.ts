import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Seat } from '../../engine/game.ts';
import { isObject, readInput } from '../../engine/input.ts';
import { ROUTES } from '../../protocol/routes.ts';
import type { BodyOf, QueryOf, ReplyOf, Route, RouteName } from '../../protocol/routes.ts';
import type { Backlog } from '../backlog.ts';
import { isLoopback } from '../network.ts';
import { decline } from '../problem.ts';
import type { Caller } from '../rooms/access.ts';
import { hashOf } from '../secrets.ts';
import { OPEN_GATE, type Gate } from './gate.ts';
import { checkLengths } from './lengths.ts';
import { describeApi } from './openapi.ts';
import { bodyOf, type Written } from './replies.ts';

const LEFT_TO_THE_SERVER = ['seed', 'position', 'chance'];
const LOOPBACK_NAME = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A request that has passed its route's schemas. */
export interface Call<Name extends RouteName> {
  readonly code: string;
  /** From the path. It may be one that the room lacks. */
  readonly seat: Seat;
  readonly caller: Caller;
  readonly body: BodyOf<Name>;
  readonly query: QueryOf<Name>;
  /** Whether it comes from a page on the server's own machine. */
  isLocal(): boolean;
  /** Counts a new room against the caller's address, or refuses it. */
  readonly countRoom: () => Promise<void>;
}

export type Handlers = {
  readonly [Name in RouteName]: (call: Call<Name>) => Promise<ReplyOf<Name> | Written>;
};

export function serveApi(
  server: FastifyInstance,
  handlers: Handlers,
  gate: Gate,
  backlog: Backlog,
): void {
  acceptEmptyBodies(server);

  function serve<Name extends RouteName>(name: Name): void {
    const route: Route = ROUTES[name];
    async function count(request: FastifyRequest, reply: FastifyReply): Promise<void> {
      await gate.countRequest(request.raw, reply);
      if (name === 'createRoom') await gate.countRoom(request.raw, reply);
    }
    server.route({
      method: route.method,
      url: route.path,
      onRequest: [forbidCaching, ...(name === 'health' || gate === OPEN_GATE ? [] : [count])],
      async handler(request, reply) {
        const countRoom = (): Promise<void> => gate.countRoom(request.raw, reply);
        const answer = await handlers[name](callOf<Name>(route, request, countRoom));
        return bodyOf(answer, reply, backlog);
      },
    });
  }
  for (const name of Object.keys(ROUTES)) serve(name as RouteName);

  let description: object | undefined;
  server.get('/api/openapi.json', async () => (description ??= describeApi()));
}

function forbidCaching(_request: FastifyRequest, reply: FastifyReply, done: () => void): void {
  reply.header('cache-control', 'no-store');
  done();
}

/** Many clients send the JSON content type with every request, even one with nothing to say. */
function acceptEmptyBodies(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('error', 'error');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') done(null, undefined);
    else void parse(request, String(text), done);
  });
}

function callOf<Name extends RouteName>(
  route: Route,
  request: FastifyRequest,
  countRoom: Call<Name>['countRoom'],
): Call<Name> {
  const { code = '', seat = '' } = request.params as Partial<Record<string, string>>;
  const { body = {} } = request;
  const forbidden = isObject(body) && LEFT_TO_THE_SERVER.find((field) => field in body);
  if (forbidden) {
    decline('bad-request', `A room takes no ${forbidden}: the server shuffles and rolls for all.`);
  }
  checkLengths(body);

  const query = route.query && readInput(route.query, request.query, 'bad-argument', 'the query');
  return {
    code: code.toUpperCase(),
    seat: /^\d$/.test(seat) ? Number(seat) : -1,
    caller: callerOf(request),
    body: (route.body && readInput(route.body, body, 'bad-argument', 'the body')) as BodyOf<Name>,
    query: query as QueryOf<Name>,
    countRoom,
    isLocal: () => LOOPBACK_NAME.test(request.hostname) && isLoopback(request.ip),
  };
}

/** Other schemes are passed over: a proxy's password prompt makes browsers send Basic. */
function callerOf({ headers }: FastifyRequest): Caller {
  const bearer = /^bearer\b(.*)$/i.exec(headers.authorization ?? '');
  return bearer ? hashOf(bearer[1]?.trim() ?? '') : null;
}
