import magpies from '../../examples/magpies.ts';
import ripples from '../../examples/ripples.ts';
import wobble from '../../examples/wobble.ts';
import { treeSearch } from '../../src/bots/tree-search.ts';
import type { Game } from '../../src/engine/game.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { loadLibrary } from '../boardgame-io/library.ts';
import { Player } from '../boardgame-io/player.ts';
import { RIPPLES, type G } from '../boardgame-io/ripples.ts';
import { paceOf } from '../measure.ts';
import { figure, printTable } from '../report.ts';
import type { Section } from '../section.ts';
import { GAMES_CHECKED, ITERATIONS, LONGER, rowOf } from './boardgame-io.ts';
import { randomPaceOf } from './random-play.ts';

const TARGET = 100;

export const kit: Section = {
  id: 'kit',
  title: "The kit's examples, and Ripples written for boardgame.io: a second of CPU time",
  run({ seconds }) {
    const library = loadLibrary();
    const player = new Player(library, RIPPLES);
    for (let game = 0; game < GAMES_CHECKED; game++) checkAgainstOurs(player);

    const theirGames = paceOf(seconds * LONGER, () => {
      player.playRandomly(player.start(), () => {});
      return 1;
    });
    const ourGames = randomPaceOf(ripples, seconds);

    const random = createRandom('bench', 'search');
    const view = startGame(ripples, {}).view(0);
    const ourSearch = paceOf(seconds, () => {
      treeSearch(ripples, view, { budget: ITERATIONS, random });
      return ITERATIONS;
    });
    const theirSearch = paceOf(seconds * LONGER, () => {
      player.search(player.start(), ITERATIONS);
      return ITERATIONS;
    });

    const others: readonly Game[] = [magpies, wobble];
    printTable(
      ['', 'Homebrawl', `boardgame.io ${library.version}`, 'ratio', 'target'],
      [
        rowOf('Ripples, random games', ourGames.calls, theirGames.calls, TARGET),
        rowOf('Ripples, search iterations', ourSearch.units, theirSearch.units, TARGET),
        ...others.map((game) => {
          const { calls } = randomPaceOf(game, seconds);
          return [`${game.name}, random games`, figure(calls), '', '', ''];
        }),
      ],
    );
  },
};

/** Throws unless the example allows one of their random games, and ends it in the same way. */
function checkAgainstOurs(player: Player<G>): void {
  const ours = startGame(ripples, {});
  const pads = ripples.kit.zones.pond?.shape?.words ?? [];
  const end = player.playRandomly(player.start(), ({ args: [pad = 0] }) => {
    ours.play(`land ${pads[pad]}`);
  });
  const winner = ours.result?.draw ? undefined : String(ours.result?.winners);
  if (winner !== end.ctx.gameover?.winner) {
    throw new Error(`The two Ripples disagree on this game: ${JSON.stringify(ours.record())}`);
  }
}
