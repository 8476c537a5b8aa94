import { HomebrawlError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { problemSchema, type RoomProblemCode } from '../../protocol/problems.ts';
import { ROUTES, type BodyOf, type ReplyOf, type RouteName } from '../../protocol/routes.ts';
import { serverUrl } from '../parts/room-server.ts';

const USUAL_PATIENCE = 8000;
const PAUSE_BETWEEN_TRIES = 700;
const LONGEST_TRY = 10_000;
const FIRST_GATEWAY_STATUS = 502;
const UNREACHABLE = 'The server cannot be reached. Check your connection, and try again.';

/** The server's refusal, or the lack of any answer. Its message is fit to show. */
export class RoomProblem extends HomebrawlError {
  /** The server's code for it. Null when the request may have been carried out, or may yet be. */
  readonly problem: string | null;

  constructor(message: string, problem: string | null) {
    super('bad-argument', message);
    this.problem = problem;
  }
}

/** Whether the server said no, for that reason if one is given. */
export function isRefusal(error: unknown, reason?: RoomProblemCode): boolean {
  if (!(error instanceof RoomProblem) || error.problem === null) return false;
  return reason === undefined || error.problem === reason;
}

export interface Request<Name extends RouteName> {
  readonly code?: string;
  readonly seat?: Seat;
  readonly token?: string;
  readonly body?: BodyOf<Name>;
  /** For how many milliseconds to keep trying, while the server or its database is away. */
  readonly patience?: number;
}

/** Every route that the app uses is safe to repeat, so a lost reply is simply asked for again. */
export async function call<Name extends RouteName>(
  name: Name,
  request: Request<Name>,
): Promise<ReplyOf<Name>> {
  const giveUpAt = Date.now() + (request.patience ?? USUAL_PATIENCE);
  let cause = UNREACHABLE;
  do {
    const answer = await send(name, request).catch(() => null);
    if (answer?.ok) return answer.body as ReplyOf<Name>;
    const problem = problemSchema.safeParse(answer?.body).data;
    if (answer?.isFinal && problem) throw new RoomProblem(problem.message, problem.code);
    cause = problem?.message ?? UNREACHABLE;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_TRIES));
  } while (Date.now() < giveUpAt);
  throw new RoomProblem(cause, null);
}

async function send<Name extends RouteName>(
  name: Name,
  { code = '', seat, token, body }: Request<Name>,
): Promise<{ ok: boolean; isFinal: boolean; body: unknown }> {
  const { method, path } = ROUTES[name];
  const filled = path.replace(':code', encodeURIComponent(code)).replace(':seat', String(seat));
  const response = await fetch(serverUrl(filled), {
    method,
    headers: {
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(LONGEST_TRY),
  });
  const isFinal = response.status < FIRST_GATEWAY_STATUS;
  return { ok: response.ok, isFinal, body: await response.json() };
}
