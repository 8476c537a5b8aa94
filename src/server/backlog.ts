import type { Socket } from 'node:net';

const MOST_BYTES = 32_000_000;

/** What has been sent but not read. When it is too much, the longest-stalled connections are cut. */
export class Backlog {
  /** At most this much waits on each connection. The longest-stalled come first. */
  readonly #unread = new Map<Socket, number>();
  readonly #mostBytes: number;
  #total = 0;
  #isTrimDue = false;

  constructor(mostBytes = MOST_BYTES) {
    this.#mostBytes = mostBytes;
  }

  /** Call it before writing. `isQueued` is for a reply that must wait behind another. */
  add(socket: Socket, bytes: number, isQueued = false): void {
    if (!isQueued && !isStalled(socket)) this.#forget(socket);
    this.#unread.set(socket, (this.#unread.get(socket) ?? 0) + bytes);
    this.#total += bytes;
    if (this.#total <= this.#mostBytes || this.#isTrimDue) return;
    this.#isTrimDue = true;
    setImmediate(() => this.#trim());
  }

  #trim(): void {
    this.#isTrimDue = false;
    for (const socket of this.#unread.keys()) if (!isStalled(socket)) this.#forget(socket);
    for (const socket of this.#unread.keys()) {
      if (this.#total <= this.#mostBytes) return;
      this.#forget(socket.destroy());
    }
  }

  #forget(socket: Socket): void {
    this.#total -= this.#unread.get(socket) ?? 0;
    this.#unread.delete(socket);
  }
}

/** Whether the system has taken less than was written, because the other end is not reading. */
export function isStalled(socket: Socket): boolean {
  return !socket.destroyed && socket.writableLength > 0;
}
