import { treeSearch } from '../../src/bots/tree-search.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { loadLibrary } from '../boardgame-io/library.ts';
import { Player } from '../boardgame-io/player.ts';
import { paceOf } from '../measure.ts';
import { figure, printTable, verdict } from '../report.ts';
import type { Section } from '../section.ts';
import { randomPaceOf } from './random-play.ts';

const GAMES_CHECKED = 200;
/** One search from a fresh deal, at boardgame.io's default size. */
const ITERATIONS = 1000;
/** boardgame.io gets longer, or its warm-up would be over before its code was compiled. */
const LONGER = 3;

const GAMES_TARGET = 150;
const SEARCH_TARGET = 50;
const MOVES_TARGET = 100;
/** For games with long lists of legal moves. */
const LOWER_MOVES_TARGETS: Readonly<Record<string, number>> = { carpet: 30 };

export const boardgameIo: Section = {
  id: 'boardgame-io',
  title: 'Beside Triad written for boardgame.io: a second of CPU time, one thread',
  run({ games, seconds }) {
    const library = loadLibrary();
    const player = new Player(library);
    player.checkAgainstOurs(GAMES_CHECKED);

    const theirs = paceOf(seconds * LONGER, () => {
      let moves = 0;
      player.playRandomly(player.start(), () => moves++);
      return moves;
    });

    const rows = games.flatMap((game) => {
      const ours = randomPaceOf(game, seconds);
      if (game.id !== 'triad') {
        const target = LOWER_MOVES_TARGETS[game.id] ?? MOVES_TARGET;
        return [rowOf(`${game.name}, random moves`, ours.units, theirs.units, target)];
      }
      return [
        rowOf('Triad, random moves', ours.units, theirs.units),
        rowOf('Triad, random games', ours.calls, theirs.calls, GAMES_TARGET),
        searchRow(player, seconds),
      ];
    });
    printTable(['', 'Homebrawl', `boardgame.io ${library.version}`, 'ratio', 'target'], rows);
  },
};

function searchRow(player: Player, seconds: number): string[] {
  const triad = findGame('triad');
  const random = createRandom('bench', 'search');
  const views = Array.from({ length: 20 }, (_, seed) => {
    const referee = startGame(triad, { seed });
    return referee.view(referee.toMove);
  });
  const ours = paceOf(seconds, () => {
    treeSearch(triad, random.pick(views), { budget: ITERATIONS, random });
    return ITERATIONS;
  });
  const theirs = paceOf(seconds * LONGER, () => {
    player.search(player.start(), ITERATIONS);
    return ITERATIONS;
  });
  return rowOf('Triad, search iterations', ours.units, theirs.units, SEARCH_TARGET);
}

function rowOf(label: string, ours: number, theirs: number, target?: number): string[] {
  const ratio = ours / theirs;
  const judged = target === undefined ? '' : verdict(`${target}×`, ratio >= target);
  return [label, figure(ours), figure(theirs), `${figure(ratio)}×`, judged];
}
