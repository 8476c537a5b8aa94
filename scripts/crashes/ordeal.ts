import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import which from 'which';
import { createRandom, type Random } from '../../src/engine/random.ts';
import { holdWriteLock, limitFileSize } from './faults.ts';
import { Players } from './players.ts';

const TABLES = 12;
const MOST_MOVES_A_LIFE = 20;
const LONGEST_SHORT_LOCK_MS = 200;

export interface Ordeal {
  /** The built command. */
  readonly command: string;
  readonly folder: string;
  readonly kills: number;
  /** Of this many lives of the server, one meets a lock and one a full disk. */
  readonly faultEvery: number;
  /** Ends it early, with the same checks. */
  readonly signal?: AbortSignal;
  readonly onKill?: (kills: number) => void;
}

export interface Outcome {
  kills: number;
  moves: number;
  games: number;
  locks: number;
  fullDisks: number;
}

/** Kills a loaded server again and again, and fails if an acknowledged move is ever lost. */
export async function runOrdeal(ordeal: Ordeal): Promise<Outcome> {
  const { folder, kills, faultEvery, signal, onKill } = ordeal;
  const random = createRandom('crashes', 'ordeal');
  const canFillDisk = which.sync('prlimit', { nothrow: true }) !== null;
  const outcome = { kills: 0, locks: 0, fullDisks: 0 };

  let server = startServer(ordeal);
  const players = new Players(server.address, TABLES);
  async function restart(): Promise<void> {
    await kill(server.child);
    server = startServer(ordeal);
    await (players.address = server.address);
  }

  try {
    for (let life = 0; life < kills && !signal?.aborted; life++) {
      await players.after(1 + random.below(MOST_MOVES_A_LIFE), 'moves');
      let mend: (() => void) | undefined;
      let turn = 0;
      if (life % faultEvery === 0) {
        turn = outcome.locks++;
        mend = await lock(folder, players, turn, random);
      } else if (life % faultEvery === 1 && canFillDisk) {
        turn = outcome.fullDisks++;
        mend = await fillDisk(server.child, players, random);
      }

      // Every other fault is mended first: what is acknowledged after one is most at risk.
      if (mend && turn % 2 === 0) {
        mend();
        await players.after(TABLES, 'moves');
      } else if (mend && life % faultEvery === 0) {
        await kill(server.child);
        mend();
      }
      await restart();
      outcome.kills++;
      onKill?.(outcome.kills);
    }

    await players.finishGames();
    // A new server, so that the records come from the disk.
    await restart();
    await players.checkRecords();
  } finally {
    players.address = new Promise(() => undefined);
    await kill(server.child);
  }
  checkIntegrity(folder);
  return { ...outcome, moves: players.moves, games: players.games.length };
}

/** One lock in four is held until the server gives up waiting for it. */
async function lock(
  folder: string,
  players: Players,
  turn: number,
  random: Random,
): Promise<() => void> {
  const release = holdWriteLock(folder);
  await (turn % 4 === 0
    ? players.after(1, 'refusals')
    : sleep(random.below(LONGEST_SHORT_LOCK_MS)));
  return release;
}

/** The limit falls anywhere in the first pages of the log, so that some writes are cut midway. */
async function fillDisk(
  { pid }: ChildProcess,
  players: Players,
  random: Random,
): Promise<() => void> {
  limitFileSize(pid, 40_000 + random.below(1_000_000));
  await players.after(TABLES, 'refusals');
  return () => limitFileSize(pid, 'unlimited');
}

function startServer({ command, folder }: Ordeal): {
  child: ChildProcess;
  address: Promise<string>;
} {
  const flags = ['--port', '0', '--data', folder, '--no-rate-limit', '--log', 'error', '--json'];
  const child = spawn(process.execPath, [command, 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  async function readAddress(): Promise<string> {
    for await (const line of createInterface(child.stdout)) {
      return (JSON.parse(line) as { url: string }).url;
    }
    throw new Error('The server did not start.');
  }
  return { child, address: readAddress() };
}

async function kill(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill('SIGKILL');
  await once(child, 'exit');
}

function checkIntegrity(folder: string): void {
  const file = new Libsql(join(folder, 'rooms.sqlite'));
  const verdict = file.prepare('pragma integrity_check').pluck().all([]).join('\n');
  file.close();
  if (verdict !== 'ok') throw new Error(`The database is damaged:\n${verdict}`);
}
