import { loadLibrary } from '../boardgame-io/library.ts';
import { figure, printTable, verdict } from '../report.ts';
import { costOf, openMany, type Host, type PlayedRoom } from '../rooms/host.ts';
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
    const app = await enterOurs('app');
    const http = await enterOurs('http');
    const theirs = new Entrant(await startTheirs(), openTheirs);
    await race([app, http, theirs], rounds);

    const row = (
      label: string,
      ours: Entrant,
      kind: 'playing' | 'overall',
      aim?: number,
    ): string[] => {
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

/** One server, and what its games have cost it. */
class Entrant {
  readonly host: Host;
  readonly #open: (host: Host) => Promise<PlayedRoom>;
  #moves = 0;
  #openingSeconds = 0;
  #playingSeconds = 0;

  constructor(host: Host, open: (host: Host) => Promise<PlayedRoom>) {
    this.host = host;
    this.#open = open;
  }

  get playing(): number {
    return this.#moves / this.#playingSeconds;
  }

  get overall(): number {
    return this.#moves / (this.#openingSeconds + this.#playingSeconds);
  }

  /** Whole games, played as fast as they will go. */
  async playRound(counts: boolean): Promise<void> {
    const { host } = this;
    let tables: PlayedRoom[] = [];
    let moves = 0;
    const opening = await costOf(host, async () => {
      tables = await openMany(RACE_ROOMS, () => this.#open(host));
    });
    const finish = async (table: PlayedRoom): Promise<void> => {
      for (; !table.isOver; moves++) await table.move();
    };
    const playing = await costOf(host, () => Promise.all(tables.map(finish)));
    for (const table of tables) table.close();
    if (!counts) return;
    this.#moves += moves;
    this.#openingSeconds += opening;
    this.#playingSeconds += playing;
  }
}

async function enterOurs(style: Style): Promise<Entrant> {
  return new Entrant(await startOurs(), (host) => openOurs(host, { game: 'triad' }, { style }));
}

/** They take turns, so that a machine whose speed drifts favours none. Round 0 warms them up. */
async function race(entrants: readonly Entrant[], rounds: number): Promise<void> {
  try {
    for (let round = 0; round <= rounds; round++) {
      for (const entrant of entrants) await entrant.playRound(round > 0);
    }
  } finally {
    await Promise.all(entrants.map(({ host }) => host.stop()));
  }
}
