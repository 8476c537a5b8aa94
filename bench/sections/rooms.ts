import { setTimeout as sleep } from 'node:timers/promises';
import { must } from '../../src/engine/errors.ts';
import type { Game } from '../../src/engine/game.ts';
import { loadLibrary } from '../boardgame-io/library.ts';
import { spreadOf } from '../measure.ts';
import { figure, milliseconds, printTable, verdict } from '../report.ts';
import type { Host, Table } from '../rooms/host.ts';
import { openOurs, startOurs } from '../rooms/ours.ts';
import { openTheirs, startTheirs } from '../rooms/theirs.ts';
import type { Section } from '../section.ts';

const ROOMS = 1000;
const MOVE_EVERY_MS = 2000;
/** The crowd plays for this many times `--seconds`, by the clock. */
const CROWD_LONGER = 60;
const OPENED_AT_ONCE = 100;

const LONG_GAMES = 10;
const LONG_GAME_MOVES = 2000;
const STRETCH = 200;

const RACE_ROOMS = 200;
const RACE_ROUNDS = 5;

export const rooms: Section = {
  id: 'rooms',
  title: 'Online rooms on loopback: two people with a socket each, every move committed to SQLite',
  async run({ games, seconds }) {
    const crowd = await using(startOurs, (host) => crowdRows(host, games, seconds * CROWD_LONGER));
    const long = await using(startOurs, (host) => longGameRows(host, seconds));
    printTable(['', 'Homebrawl', 'target'], [...crowd, ...long]);

    const { version } = loadLibrary();
    const rounds = Math.ceil(seconds * RACE_ROUNDS);
    const ours = await using(startOurs, (host) =>
      race(host, () => openOurs(host, { game: 'triad' }), rounds),
    );
    const theirs = await using(startTheirs, (host) => race(host, () => openTheirs(host), rounds));
    const row = (label: string, kind: keyof Rates, aim: number): string[] => {
      const ratio = ours[kind] / theirs[kind];
      const figures = [figure(ours[kind]), figure(theirs[kind]), `${figure(ratio)}×`];
      return [label, ...figures, verdict(`${aim}×`, ratio >= aim)];
    };
    console.log();
    printTable(
      [
        "Triad, a second of the server's CPU",
        'Homebrawl',
        `boardgame.io ${version}`,
        'ratio',
        'aim',
      ],
      [row('Moves', 'playing', 1.5), row('Moves, counting making and joining rooms', 'overall', 1)],
    );
  },
};

async function using<V>(start: () => Promise<Host>, work: (host: Host) => Promise<V>): Promise<V> {
  const host = await start();
  try {
    return await work(host);
  } finally {
    await host.stop();
  }
}

async function openMany(count: number, open: (index: number) => Promise<Table>): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - tables.length);
    const opening = Array.from({ length }, (_, index) => open(tables.length + index));
    tables.push(...(await Promise.all(opening)));
  }
  return tables;
}

/** The CPU time that the server spends on some work. */
async function costOf(host: Host, work: () => Promise<unknown>): Promise<number> {
  const before = await host.usage();
  await work();
  return (await host.usage()).cpuSeconds - before.cpuSeconds;
}

/** Rooms of every game move to a timetable, and each that ends is replaced. */
async function crowdRows(host: Host, games: readonly Game[], seconds: number): Promise<string[][]> {
  const open = (index: number): Promise<Table> =>
    openOurs(host, { game: must(games[index % games.length]).id });
  const tables = await openMany(ROOMS, open);
  const replies: number[] = [];
  const start = performance.now();

  async function keepPlaying(first: Table, index: number): Promise<void> {
    let table = first;
    for (let ms = (index / ROOMS) * MOVE_EVERY_MS; ms < seconds * 1000; ms += MOVE_EVERY_MS) {
      await sleep(Math.max(0, start + ms - performance.now()));
      // From when the move was due, so that falling behind cannot hide a slow server.
      const late = Math.max(0, performance.now() - start - ms) / 1000;
      replies.push(late + (await table.move()));
      if (!table.isOver) continue;
      table.close();
      table = tables[index] = await open(index);
    }
  }
  const cost = await costOf(host, () => Promise.all(tables.map(keepPlaying)));
  for (const table of tables) table.close();

  const { median, p99 } = spreadOf(replies);
  const megabytes = (await host.usage()).peakBytes / 1e6;
  return [
    [`${figure(ROOMS)} rooms, a move every 2 s each: moves`, figure(replies.length), ''],
    ['Median reply', milliseconds(median), ''],
    ['99th-percentile reply', milliseconds(p99), verdict('100 ms', p99 < 0.1)],
    ['Peak memory', `${figure(megabytes)} MB`, verdict('400 MB', megabytes < 400)],
    ['CPU time a move', milliseconds(cost / replies.length), ''],
  ];
}

/** With no attacks a Carpet Battle goes on and on, and its moves stay alike. */
async function longGameRows(host: Host, seconds: number): Promise<string[][]> {
  const terms = { game: 'carpet', rules: { turnLimit: 1000 } };
  const open = (): Promise<Table[]> =>
    openMany(Math.ceil(LONG_GAMES * seconds), () =>
      openOurs(host, terms, (move) => !move.startsWith('attack')),
    );
  const advance = (tables: readonly Table[], moves: number): Promise<number> =>
    costOf(host, async () => {
      for (let move = 0; move < moves; move++) await Promise.all(tables.map((one) => one.move()));
    });

  // The long games come first, so that the early moves do not also pay for warming up.
  const old = await open();
  await advance(old, LONG_GAME_MOVES);
  const young = await open();
  const early = await advance(young, STRETCH);
  const ratio = (await advance(old, STRETCH)) / early;
  for (const table of [...old, ...young]) table.close();

  const label = `CPU time of a move after ${figure(LONG_GAME_MOVES)}, over one of the first ${STRETCH}`;
  return [[label, `${figure(ratio)}×`, verdict('2×', ratio <= 2)]];
}

interface Rates {
  readonly playing: number;
  readonly overall: number;
}

/** Whole games, played as fast as they will go, after one round to warm up. */
async function race(host: Host, open: () => Promise<Table>, rounds: number): Promise<Rates> {
  async function playRound(): Promise<{ moves: number; opening: number; playing: number }> {
    let tables: Table[] = [];
    let moves = 0;
    const opening = await costOf(host, async () => (tables = await openMany(RACE_ROOMS, open)));
    const finish = async (table: Table): Promise<void> => {
      for (; !table.isOver; moves++) await table.move();
    };
    const playing = await costOf(host, () => Promise.all(tables.map(finish)));
    for (const table of tables) table.close();
    return { moves, opening, playing };
  }

  await playRound();
  const total = { moves: 0, opening: 0, playing: 0 };
  for (let round = 0; round < rounds; round++) {
    const { moves, opening, playing } = await playRound();
    total.moves += moves;
    total.opening += opening;
    total.playing += playing;
  }
  return {
    playing: total.moves / total.playing,
    overall: total.moves / (total.opening + total.playing),
  };
}
