import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Backlog } from '../backlog.ts';

const JSON_TYPE = 'application/json; charset=utf-8';
/** A reply in pieces keeps its game in memory, so its reader may not rest for longer. */
const LONGEST_STALL_MS = 60_000;
/** A guess at what a stalled reply in pieces holds. */
const PIECES_BYTES = 200_000;

/** A reply that is JSON already. Pieces are asked for only as fast as they are read. */
export class Written {
  readonly text: string | Iterable<string>;

  constructor(text: string | Iterable<string>) {
    this.text = text;
  }
}

export function bodyOf(answer: unknown, reply: FastifyReply, backlog: Backlog): string | Readable {
  const text = answer instanceof Written ? answer.text : JSON.stringify(answer);
  const { socket } = reply.request.raw;
  const isWhole = typeof text === 'string';
  backlog.add(socket, isWhole ? text.length : PIECES_BYTES, reply.raw.socket === null);
  reply.header('content-type', JSON_TYPE);
  if (isWhole) return text;

  reply.raw.setTimeout(LONGEST_STALL_MS, () => socket.destroy());
  return Readable.from(text, { objectMode: false });
}
