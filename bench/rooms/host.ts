import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { io, type Socket } from 'socket.io-client';
import { must } from '../../src/engine/errors.ts';

/** Loaded into a server's process, so that either server is measured from inside, unchanged. */
const PROBE = `data:text/javascript,
  process.on('message', () => process.send(process.resourceUsage()));
  process.on('disconnect', () => process.exit());`;

const HTTP_CONNECTIONS = 100;
const OPENED_AT_ONCE = 100;

export interface Usage {
  readonly cpuSeconds: number;
  readonly peakBytes: number;
}

/** A server in a process of its own, on loopback. */
export interface Host {
  /** Gives the reply's text, and throws unless it is a success. */
  post(path: string, body: object, token?: string): Promise<string>;
  connect(namespace: string, auth?: object): Socket;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

/** A room of two people, each with a socket. */
export interface PlayedRoom {
  readonly isOver: boolean;
  /** Settles once both people know of the move. Gives the seconds until the mover was answered. */
  move(): Promise<number>;
  close(): void;
}

/** The script must print its address at the end of its first line. */
export async function startHost(script: string, args: readonly string[]): Promise<Host> {
  const child = fork(script, args, {
    execArgv: [...process.execArgv, '--import', PROBE],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [line] = (await once(createInterface(must(child.stdout)), 'line')) as [string];
  const url = line.slice(line.indexOf('http://127.0.0.1:'));
  const agent = new Agent({ keepAlive: true, maxSockets: HTTP_CONNECTIONS });

  return {
    async post(path, body, token) {
      const authorization = token === undefined ? {} : { authorization: `Bearer ${token}` };
      const headers = { 'content-type': 'application/json', ...authorization };
      const sent = request(url + path, { method: 'POST', agent, headers }).end(
        JSON.stringify(body),
      );
      const [response] = (await once(sent, 'response')) as [IncomingMessage];
      const reply = await text(response);
      if (response.statusCode !== 200) throw new Error(`${path} was refused: ${reply}`);
      return reply;
    },
    connect: (namespace, auth) =>
      io(url + namespace, { transports: ['websocket'], forceNew: true, reconnection: false, auth }),
    async usage() {
      child.send('usage');
      const [used] = (await once(child, 'message')) as [NodeJS.ResourceUsage];
      const cpuSeconds = (used.userCPUTime + used.systemCPUTime) / 1e6;
      return { cpuSeconds, peakBytes: used.maxRSS * 1024 };
    },
    async stop() {
      agent.destroy();
      // The probe then ends it, as it would if the benchmark died.
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

/** The arguments of a socket's next message with such a name. It rejects if the socket drops first. */
export function next<Args extends unknown[]>(socket: Socket, ...names: string[]): Promise<Args> {
  return new Promise((resolve, reject) => {
    const fail = (reason: unknown): void =>
      reject(new Error(`A socket was lost: ${String(reason)}`));
    const hear = (name: string, ...args: unknown[]): void => {
      if (!names.includes(name)) return;
      socket.off('disconnect', fail).off('connect_error', fail).offAny(hear);
      resolve(args as Args);
    };
    socket.once('disconnect', fail).once('connect_error', fail).onAny(hear);
  });
}

export async function using<V>(
  start: () => Promise<Host>,
  work: (host: Host) => Promise<V>,
): Promise<V> {
  const host = await start();
  try {
    return await work(host);
  } finally {
    await host.stop();
  }
}

export async function openMany(
  count: number,
  open: (index: number) => Promise<PlayedRoom>,
): Promise<PlayedRoom[]> {
  const tables: PlayedRoom[] = [];
  while (tables.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - tables.length);
    const opening = Array.from({ length }, (_, index) => open(tables.length + index));
    tables.push(...(await Promise.all(opening)));
  }
  return tables;
}

/** The CPU time that the server spends on some work. */
export async function costOf(host: Host, work: () => Promise<unknown>): Promise<number> {
  const before = await host.usage();
  await work();
  return (await host.usage()).cpuSeconds - before.cpuSeconds;
}
