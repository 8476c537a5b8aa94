import { houseRules, openingOf, type Table } from '../../src/bots/fitting/tables.ts';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { meanOf, range } from '../../src/bots/review/figures.ts';
import { playOn } from '../../src/bots/review/playouts.ts';
import { smooth } from '../../src/bots/review/smoother.ts';
import { playOut } from '../../src/bots/self-play.ts';
import { must } from '../../src/engine/errors.ts';
import type { Game } from '../../src/engine/game.ts';
import { createRandom } from '../../src/engine/random.ts';
import { UNCORRECTED, type Followed, type Look } from '../../src/lab/calibration.ts';
import { DramaJudge } from '../../src/lab/drama-counter.ts';
import { dramaOf, type Drama } from '../../src/lab/drama.ts';
import { trainingOf } from '../training.ts';
import { share } from './figures.ts';
import type { Check, Flags } from './run.ts';

interface Kept extends Followed {
  /** One for each look. */
  readonly states: readonly object[];
}

/** After `--games` games at a table, `--reviews` more are each followed in three ways. */
export const drama: Check = async (game, flags) => {
  const table: Table = flags.preset ? { preset: flags.preset } : await unusualTable(game, flags);
  const toys = table.seats ? 'lopsided' : 'usual';
  console.log(`  ${toys} toys, ${String(table.preset)} ${JSON.stringify(table.rules ?? {})}`);

  const judge = new DramaJudge();
  for (const number of range(1, flags.games)) judge.judge(play(game, table, flags, -number));
  const games = range(1, flags.reviews).map((number) => play(game, table, flags, number));

  const ways: Record<string, (kept: Kept) => Drama> = {
    'by the bare estimate': ({ looks, result }) => dramaOf(UNCORRECTED(looks), result),
    'by the lab': (kept) => judge.judge(kept),
    'by playouts': (kept) => dramaOf(playedOut(game, kept, flags), kept.result),
  };
  for (const [title, follow] of Object.entries(ways)) {
    const [changes = 0, comebacks = 0] = meanOf(
      games.map(follow).map(({ leadChanges, comeback }) => [leadChanges, Number(comeback)]),
    );
    console.log(
      `    ${title}: ${changes.toFixed(2)} lead changes; comebacks in ${share(comebacks)}`,
    );
  }
};

async function unusualTable(game: Game, flags: Flags): Promise<Table> {
  const random = createRandom(flags.seed, 'drama');
  return houseRules(game, random, (await trainingOf(game))?.lopsided(random));
}

function play(game: Game, table: Table, flags: Flags, number: number): Kept {
  const playbook = playbookOf(game);
  const seed = `${flags.seed} ${number}`;
  const state = openingOf(game, table, seed);
  const looks: Look[] = [];
  const states: object[] = [];
  let lastTurn = 0;
  playOut(playbook, state, {
    levels: game.view(state, null).seats.map(() => 'normal'),
    seed,
    watch(position) {
      const { turn, turnNumber } = game.view(position, null);
      if (turnNumber === lastTurn) return;
      lastTurn = turnNumber;
      states.push(game.clone(position));
      looks.push({ turn, estimate: playbook.estimate(position) });
    },
  });
  return { looks, states, result: must(game.result(state)) };
}

/** For two seats. The playouts are smoothed, since their noise would pass for changes of lead. */
function playedOut(game: Game, { looks, states }: Kept, flags: Flags): number[][] {
  const random = createRandom(flags.seed, 'playouts');
  const scoreFrom = (state: object): number =>
    must(playOn(playbookOf(game), game.clone(state), random, true).end?.[0]);
  const points = states.map((state, at) => ({
    guess: must(looks[at]?.estimate[0]),
    scores: range(1, flags.playouts).map(() => scoreFrom(state)),
  }));
  return smooth(points).map((chance) => [chance, 1 - chance]);
}
