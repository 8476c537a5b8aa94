// Things that stand between a program and its PostgreSQL, until the test ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../cli/command.ts';
import { freePort, owner } from './postgres.ts';

function atPort(url: string, port: number) {
  return Object.assign(new URL(url), { port }).href;
}

/** PgBouncer in session mode, with its defaults. Gives the URL that goes through it. */
export async function startPgBouncer(program: string, url: string) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const port = await freePort();
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(url).port} user=postgres`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = session',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), lines.join('\n'));
  const child = spawn(program, ['pgbouncer.ini'], { cwd: folder, ...owner() });
  onTestFinished(() => void child.kill('SIGKILL'));

  let log = '';
  await new Promise<void>((resolve, reject) => {
    child.on('exit', () => reject(new Error(`PgBouncer stopped:\n${log}`)));
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
  });
  return atPort(url, port);
}

/** A network that can fail. */
export async function startWire(url: string) {
  const wire = {
    url: '',
    /** Nothing gets through, not even a hanging up. */
    isSilent: false,
    /** The next query that holds this text arrives, but its connection is cut before the answer. */
    cutAfter: null as string | null,
  };
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay().on('error', () => undefined));
      from.on('data', (bytes) => wire.isSilent || to.write(bytes));
      from.on('end', () => wire.isSilent || to.end());
    }
    near.on('data', (bytes) => {
      if (wire.cutAfter === null || !bytes.includes(wire.cutAfter)) return;
      wire.cutAfter = null;
      near.destroy();
      far.end();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  wire.url = atPort(url, (server.address() as AddressInfo).port);
  return wire;
}
