import { setTimeout as sleep } from 'node:timers/promises';
import { must } from '../../src/engine/errors.ts';
import type { Game } from '../../src/engine/game.ts';
import { spreadOf } from '../measure.ts';
import { figure, milliseconds, printTable, verdict } from '../report.ts';
import { costOf, openMany, using, type Host, type PlayedRoom } from '../rooms/host.ts';
import { openOurs, startOurs } from '../rooms/ours.ts';
import type { Section } from '../section.ts';

const ROOMS = 1000;
const MOVE_EVERY_MS = 2000;
/** The crowd plays for this many times `--seconds`, by the clock. */
const CROWD_LONGER = 60;

const LONG_GAMES = 10;
const LONG_GAME_MOVES = 2000;
const STRETCH = 200;

export const rooms: Section = {
  id: 'rooms',
  title: 'Online rooms on loopback: two people with a socket each, every move committed to SQLite',
  async run({ games, seconds }) {
    const crowd = await using(startOurs, (host) => crowdRows(host, games, seconds * CROWD_LONGER));
    const long = await using(startOurs, (host) => longGameRows(host, seconds));
    printTable(['', 'Homebrawl', 'target'], [...crowd, ...long]);
  },
};

/** Rooms of every game move to a timetable, and each that ends is replaced. */
async function crowdRows(host: Host, games: readonly Game[], seconds: number): Promise<string[][]> {
  const open = (index: number): Promise<PlayedRoom> =>
    openOurs(host, { game: must(games[index % games.length]).id });
  const tables = await openMany(ROOMS, open);
  const replies: number[] = [];
  const start = performance.now();

  async function keepPlaying(first: PlayedRoom, index: number): Promise<void> {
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
  const open = (): Promise<PlayedRoom[]> =>
    openMany(Math.ceil(LONG_GAMES * seconds), () =>
      openOurs(host, terms, { allows: (move) => !move.startsWith('attack') }),
    );
  const advance = (tables: readonly PlayedRoom[], moves: number): Promise<number> =>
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
