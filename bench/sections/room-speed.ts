import { loadLibrary } from '../boardgame-io/library.ts';
import { figure, printTable, verdict } from '../report.ts';
import { costOf, openMany, using, type Host, type PlayedRoom } from '../rooms/host.ts';
import { openOurs, startOurs, type Style } from '../rooms/ours.ts';
import { openTheirs, startTheirs } from '../rooms/theirs.ts';
import type { Section } from '../section.ts';

const RACE_ROOMS = 200;
const RACE_ROUNDS = 5;

export const roomSpeed: Section = {
  id: 'room-speed',
  title: "Triad rooms on loopback, against boardgame.io's server, which keeps its games in memory",
  async run({ seconds }) {
    const { version } = loadLibrary();
    const rounds = Math.ceil(seconds * RACE_ROUNDS);
    const raceOurs = (style: Style): Promise<Rates> =>
      using(startOurs, (host) =>
        race(host, () => openOurs(host, { game: 'triad' }, { style }), rounds),
      );
    const app = await raceOurs('app');
    const http = await raceOurs('http');
    const theirs = await using(startTheirs, (host) => race(host, () => openTheirs(host), rounds));

    const row = (label: string, ours: Rates, kind: keyof Rates, aim?: number): string[] => {
      const ratio = ours[kind] / theirs[kind];
      const figures = [figure(ours[kind]), figure(theirs[kind]), `${figure(ratio)}×`];
      return [label, ...figures, aim === undefined ? '' : verdict(`${aim}×`, ratio >= aim)];
    };
    printTable(
      [
        "Moves in a second of the server's CPU",
        'Homebrawl',
        `boardgame.io ${version}`,
        'ratio',
        'aim',
      ],
      [
        row('As the app plays', app, 'playing', 1.5),
        row('  counting making and joining rooms', app, 'overall', 1),
        row('By HTTP, with whole snapshots', http, 'playing'),
        row('  counting making and joining rooms', http, 'overall'),
      ],
    );
  },
};

interface Rates {
  readonly playing: number;
  readonly overall: number;
}

/** Whole games, played as fast as they will go, after one round to warm up. */
async function race(host: Host, open: () => Promise<PlayedRoom>, rounds: number): Promise<Rates> {
  async function playRound(): Promise<{ moves: number; opening: number; playing: number }> {
    let tables: PlayedRoom[] = [];
    let moves = 0;
    const opening = await costOf(host, async () => (tables = await openMany(RACE_ROOMS, open)));
    const finish = async (table: PlayedRoom): Promise<void> => {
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
