import { treeSearch } from '../../src/bots/tree-search.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { must } from '../../src/engine/errors.ts';
import { createRandom } from '../../src/engine/random.ts';
import { Referee } from '../../src/engine/referee.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { loadLibrary } from '../boardgame-io/library.ts';
import { Player } from '../boardgame-io/player.ts';
import { TRIAD, type G } from '../boardgame-io/triad.ts';
import { paceOf } from '../measure.ts';
import { figure, printTable, verdict } from '../report.ts';
import type { Section } from '../section.ts';
import { randomPaceOf } from './random-play.ts';

export const GAMES_CHECKED = 200;
/** One search from a fresh deal, at boardgame.io's default size. */
export const ITERATIONS = 1000;
/** boardgame.io gets longer, or its warm-up would be over before its code was compiled. */
export const LONGER = 3;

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
    const player = new Player(library, TRIAD);
    checkAgainstOurs(player, GAMES_CHECKED);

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

function searchRow(player: Player<G>, seconds: number): string[] {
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

/** Throws unless Homebrawl, given the same deals and moves, ends with the same owners and winner. */
function checkAgainstOurs(player: Player<G>, games: number): void {
  const triad = findGame('triad');
  const { terms } = startGame(triad, {});
  const idOf = (card: number | undefined): string => must(STARTER_CHARACTERS[must(card)]).id;

  for (let game = 0; game < games; game++) {
    const start = player.start();
    const ours = new Referee(triad, terms, [...start.G.hands.flat().map(idOf), start.G.first]);
    const end = player.playRandomly(start, ({ args: [card, cell] }) => {
      ours.play(`place ${idOf(card)} ${must(cell) + 1}`);
    });

    const { draw, winners } = must(ours.result);
    const { board } = ours.position() as { board: ({ owner: number } | null)[] };
    const here = [...board.map((cell) => cell?.owner), draw ? undefined : winners];
    const there = [...end.G.board.map((cell) => cell?.owner), end.ctx.gameover?.winner];
    if (here.join() !== there.join()) {
      throw new Error(`The two Triads disagree on this game: ${JSON.stringify(ours.record())}`);
    }
  }
}

export function rowOf(label: string, ours: number, theirs: number, target?: number): string[] {
  const ratio = ours / theirs;
  const judged = target === undefined ? '' : verdict(`${target}×`, ratio >= target);
  return [label, figure(ours), figure(theirs), `${figure(ratio)}×`, judged];
}
