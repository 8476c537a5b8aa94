import type { Command } from 'commander';
import { mergeToys } from '../collection/merge.ts';
import { drawPool, drawTeam, measureOf, playableIn, toySettingOf } from '../collection/seating.ts';
import { evenedOut, findMismatch } from '../collection/strength.ts';
import { LARGEST_POOL, type Pool, type Toy } from '../collection/toy.ts';
import { must, refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { isObject } from '../engine/input.ts';
import type { Rules } from '../engine/options.ts';
import { createRandom, type Random } from '../engine/random.ts';
import { count, printable } from '../engine/words.ts';
import { repeated, type SeedFlag } from './flags.ts';
import { wrapped } from '../terminal/layout.ts';
import { print } from './output.ts';
import type { SeatInput } from './seat-flags.ts';

export interface CollectionFlag {
  readonly collection?: readonly string[];
  readonly scale?: boolean;
}

/** The same flags again, for a command that repeats a run. */
export function collectionArguments({ collection = [], scale }: CollectionFlag): string[] {
  return [...collection.flatMap((path) => ['--collection', path]), ...(scale ? ['--scale'] : [])];
}

export function addCollectionFlag(command: Command): void {
  command
    .option(
      '--collection <file>',
      'play with these toys; give one for all seats, or one each',
      repeated,
    )
    .option('--scale', "scale a much stronger collection's figures down to the weakest");
}

/** Gives each seat its toys. What a seat already has, as from --seat, is kept. */
export async function withCollection(
  game: Game,
  rules: Rules,
  seats: readonly SeatInput[],
  flags: CollectionFlag & SeedFlag,
): Promise<SeatInput[]> {
  const paths = flags.collection ?? [];
  if (paths.length === 0) {
    if (flags.scale) refuse('bad-argument', '--scale needs a --collection for each seat.');
    return [...seats];
  }
  const setting = toySettingOf(game);
  if (!setting) refuse('bad-argument', `${game.name} uses no toys, so it takes no --collection.`);
  if (paths.length > 1 && paths.length !== seats.length) {
    const help = `Give one for all, or one for each of the ${seats.length} seats.`;
    refuse('bad-argument', `--collection is given ${paths.length} times. ${help}`);
  }

  const byPath = new Map<string, readonly Toy[]>();
  for (const path of new Set(paths)) byPath.set(path, await playableToysIn(path, game));
  const boxes = seats.map((_, seat) => must(byPath.get(paths[seat] ?? must(paths[0]))));
  const random = createRandom(flags.seed, 'collection');
  if (setting === 'figures') return withTeams(game, rules, seats, boxes, random);

  const pools = evenIfAsked(
    boxes.map((toys) => drawPool(toys, random)),
    game,
    flags,
  );
  return seats.map((seat, index) => ({ pool: pools[index], ...seat }));
}

function warn(text: string): void {
  print(wrapped(text), process.stderr);
}

export async function playableToysIn(path: string, game: Game): Promise<Toy[]> {
  // Loaded here, so that commands without --collection start quickly.
  const { readToyFile } = await import('./toy-file.ts');
  const name = printable(path);
  const file = await readToyFile(path, {
    advice: (flag) => `Map it first, as in: homebrawl import ${name} ${flag} --out toys.json`,
  });
  if (file.problems.length > 0) {
    warn(`${name} has ${count(file.problems.length, 'problem')}. See: homebrawl import ${name}`);
  }

  const { toys } = mergeToys([], file.toys);
  const playable = playableIn(game, toys);
  const unfit = toys.length - playable.length;
  const help = `To make some up: homebrawl import ${name} --roll --out toys.json`;
  if (unfit > 0 && playable.every((toy) => toy.kind === 'item')) {
    refuse('bad-file', `The toys in ${name} lack the stats that ${game.name} needs. ${help}`);
  }
  if (unfit > 0) warn(`Sitting out for want of stats: ${count(unfit, 'toy')} in ${name}. ${help}`);
  if (toySettingOf(game) === 'pool' && playable.length > LARGEST_POOL) {
    warn(`A seat brings at most ${LARGEST_POOL} toys, so they are drawn at random from ${name}.`);
  }
  return playable;
}

function evenIfAsked(pools: Pool[], game: Game, flags: CollectionFlag): Pool[] {
  const measure = measureOf(game);
  if (flags.scale) return evenedOut(pools, measure);
  const mismatch = findMismatch(pools, measure);
  if (mismatch) {
    const { strongest, weakest, ratio } = mismatch;
    const lead = `Seat ${strongest}'s toys are ${ratio.toFixed(1)} times as strong as seat ${weakest}'s`;
    warn(`${lead}. Add --scale for a fair game.`);
  }
  return pools;
}

function withTeams(
  game: Game,
  rules: Rules,
  seats: readonly SeatInput[],
  boxes: readonly (readonly Toy[])[],
  random: Random,
): SeatInput[] {
  const fielded: Toy[] = [];
  return seats.map((seat, index) => {
    const chosen = seat.figures ?? {};
    if (!isObject(chosen)) return seat;
    const team = drawTeam(game, rules, must(boxes[index]), random, fielded);
    const figures = { ...chosen };
    for (const [figure, drawn] of Object.entries(team)) {
      const given = chosen[figure] ?? {};
      if (!isObject(given) || 'toy' in given) continue;
      figures[figure] = { ...drawn, ...given };
      fielded.push(drawn.toy);
    }
    return { ...seat, figures };
  });
}
