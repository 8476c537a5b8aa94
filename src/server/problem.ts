import { HomebrawlError } from '../engine/errors.ts';
import { own } from '../engine/input.ts';
import { PROBLEM_STATUS, type Problem, type RoomProblemCode } from '../protocol/problems.ts';

/** A refusal that only a server makes. */
export class RoomProblem extends Error {
  readonly code: RoomProblemCode;

  constructor(code: RoomProblemCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function decline(code: RoomProblemCode, message: string): never {
  throw new RoomProblem(code, message);
}

export function hasCode(error: unknown, code: RoomProblemCode): boolean {
  return error instanceof RoomProblem && error.code === code;
}

/** Whether it may pass, so that the same work is worth trying later. */
export function isOutage(error: unknown): boolean {
  return error instanceof RoomProblem && PROBLEM_STATUS[error.code] === 503;
}

export const SERVER_FAULT: Problem = {
  code: 'server-fault',
  message: 'The server made a mistake.',
};

/** Null for a fault of ours, whose message could hold a secret and is only for the log. */
export function problemOf(error: unknown): Problem | null {
  const isRefusal = error instanceof RoomProblem || error instanceof HomebrawlError;
  return isRefusal ? { code: error.code, message: error.message } : null;
}

export function statusOf({ code }: Problem): number {
  return own<number>(PROBLEM_STATUS, code) ?? 400;
}
