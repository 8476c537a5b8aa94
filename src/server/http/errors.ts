import type { FastifyError, FastifyReply } from 'fastify';
import { own } from '../../engine/input.ts';
import type { Problem } from '../../protocol/problems.ts';
import { problemOf, SERVER_FAULT, statusOf } from '../problem.ts';

const NOT_JSON = 'The body must be JSON, sent with Content-Type: application/json.';

/** Fastify's refusals, in our words. */
const REWORDED: Readonly<Record<string, Problem>> = {
  FST_ERR_CTP_INVALID_JSON_BODY: { code: 'bad-request', message: NOT_JSON },
  FST_ERR_CTP_INVALID_MEDIA_TYPE: { code: 'bad-request', message: NOT_JSON },
  FST_ERR_CTP_BODY_TOO_LARGE: {
    code: 'too-large',
    message: 'That is more than this server takes in one request.',
  },
};

export function sendProblem(reply: FastifyReply, problem: Problem, status?: number): FastifyReply {
  if (statusOf(problem) === 503) reply.header('retry-after', 1);
  if (problem.code === 'bad-token') reply.header('www-authenticate', 'Bearer');
  return reply.code(status ?? statusOf(problem)).send(problem);
}

export function sendError(error: FastifyError, reply: FastifyReply): FastifyReply {
  const problem = problemOf(error);
  if (problem) return sendProblem(reply, problem);

  const status = error.statusCode ?? 500;
  if (status < 500) {
    const plain: Problem = { code: 'bad-request', message: error.message };
    return sendProblem(reply, own(REWORDED, error.code) ?? plain, status);
  }
  reply.log.error({ err: error, route: reply.request.routeOptions.url }, 'A request failed');
  return sendProblem(reply, SERVER_FAULT);
}
