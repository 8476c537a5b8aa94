import { availableParallelism } from 'node:os';
import type { Game } from '../../src/engine/game.ts';
import { must } from '../../src/engine/errors.ts';
import { presetId } from '../../src/engine/options.ts';
import { loadLibrary } from '../boardgame-io/library.ts';
import { Player } from '../boardgame-io/player.ts';
import { TRIAD } from '../boardgame-io/triad.ts';
import { costOfCommand, type Cost } from '../command-cost.ts';
import { paceOf } from '../measure.ts';
import { figure, printTable, verdict } from '../report.ts';
import type { Section } from '../section.ts';

const SCALING_TARGET = 1.7;
const MEMORY_TARGET = 1.2;
const SPEED_TARGET = 30;
const COMPARE_SECONDS = 45;
const COMPARED_GAMES: Readonly<Record<string, number>> = { carpet: 400 };

function costOf(line: string): Cost {
  return costOfCommand([...line.split(' '), '--seed', 'bench', '--json']);
}

export const labVolume: Section = {
  id: 'lab',
  title: 'The lab: simulate triad --bots random,random --workers 1, start-up included',
  run({ seconds }) {
    const simulate = (games: number): Cost =>
      costOf(`simulate triad --bots random,random --workers 1 --games ${games}`);
    const [short, long] = [simulate(100_000), simulate(1_000_000)];
    const player = new Player(loadLibrary(), TRIAD);
    const theirs = paceOf(seconds * 3, () => {
      player.playRandomly(player.start(), () => undefined);
      return 1;
    }).calls;

    const ours = 1_000_000 / long.cpuSeconds;
    const [speed, growth] = [ours / theirs, long.megabytes / short.megabytes];
    printTable(
      ['', 'this', 'that', 'ratio', 'target'],
      [
        [
          'Games a CPU second, beside boardgame.io',
          ...[ours, theirs].map(figure),
          `${figure(speed)}×`,
          verdict(`${SPEED_TARGET}×`, speed >= SPEED_TARGET),
        ],
        [
          'Peak MB at 1,000,000 games, beside 100,000',
          ...[long.megabytes, short.megabytes].map(figure),
          `${figure(growth)}×`,
          verdict(`${MEMORY_TARGET}× or less`, growth <= MEMORY_TARGET),
        ],
      ],
    );
  },
};

export const labScaling: Section = {
  id: 'lab-workers',
  title: 'The lab: simulate triad with normal bots, by the clock, start-up included',
  run({ seconds }) {
    const games = Math.ceil(60_000 * seconds);
    const timeOn = (workers: number): number =>
      costOf(`simulate triad --games ${games} --workers ${workers}`).seconds;
    const [one, two] = [timeOn(1), timeOn(2)];
    const judged = verdict(`${SCALING_TARGET}×`, one / two >= SCALING_TARGET);
    printTable(
      ['games', 'cores', 'one worker, s', 'two, s', 'ratio', 'target'],
      [[...[games, availableParallelism(), one, two].map(figure), `${figure(one / two)}×`, judged]],
    );
  },
};

export const labComparison: Section = {
  id: 'lab-compare',
  title: "The lab: compare each game's second preset with its first, normal bots, two workers",
  run({ games }) {
    printTable(['', 'games a side', 'CPU s', 'seconds', 'target'], games.map(comparisonRow));
  },
};

function comparisonRow(game: Game): string[] {
  const games = COMPARED_GAMES[game.id] ?? 1000;
  const preset = presetId(must(game.presets[1]));
  const { seconds, cpuSeconds } = costOf(
    `compare ${game.id} --preset ${preset} --games ${games} --workers 2`,
  );
  const judged = verdict(`${COMPARE_SECONDS} s`, seconds < COMPARE_SECONDS);
  return [game.name, ...[games, cpuSeconds, seconds].map(figure), judged];
}
