import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { createRandom } from '../../engine/random.ts';
import { BOT_LEVELS } from '../../engine/seats.ts';
import { listed } from '../../engine/words.ts';
import { botsFor, MOST_GAMES } from '../../lab/experiment.ts';
import { withSeatChanges } from '../../lab/settings.ts';
import {
  addBotFileFlag,
  botNamed,
  loadBots,
  type BotFileFlag,
  type LoadedBots,
} from '../bot-files.ts';
import { addCollectionFlag, type CollectionFlag } from '../collection-flag.ts';
import { addJsonFlag, addSeedFlag, wholeNumber, type JsonFlag, type SeedFlag } from '../flags.ts';
import { addRuleFlags, type RuleFlags } from '../rule-flags.ts';
import { addSeatFlag, seatsFrom, type SeatFlags, type SeatInput } from '../seat-flags.ts';
import { addWorkersFlag, type RunnerFlags } from './runners.ts';
import { sideFrom, type Side } from './side-flags.ts';

export interface LabFlags
  extends RuleFlags, SeatFlags, CollectionFlag, SeedFlag, JsonFlag, RunnerFlags, BotFileFlag {
  readonly games: string;
  readonly bots?: string;
  readonly name?: string;
  /** Only `compare` takes these three. */
  readonly againstName?: string;
  readonly against?: readonly string[];
  readonly againstInvention?: readonly string[];
  readonly report?: string;
  readonly csv?: string;
  readonly record?: string;
}

/** What every experiment has. Its seats do not yet hold any --collection. */
export interface Terms extends LoadedBots {
  readonly game: Game;
  readonly rules: Rules;
  readonly name?: string;
  readonly bots: readonly string[];
  readonly seats: readonly SeatInput[];
  readonly games: number;
  readonly seed: string;
}

const SEEDS = 1_000_000;

/** `games` is the default for --games, and `counted` says what it counts. */
export function addPlayFlags(command: Command, games: number, counted: string): void {
  const levels = listed(BOT_LEVELS, 'or');
  command
    .option('--games <number>', counted, String(games))
    .option('--bots <list>', `one for each seat: a bot's file, ${levels} (default: normal)`);
  addRunFlags(command);
  command.option('--queue <url>', 'hand the games to workers, through PostgreSQL');
}

/** The same, with the flags for what an experiment writes. */
export function addLabFlags(
  command: Command,
  games: number,
  counted: string,
  { hasRows = true } = {},
): void {
  addPlayFlags(command, games, counted);
  command
    .option('--name <text>', "what to call these rules (default: their file's name)")
    .option('--report <file>', 'write a web page with charts');
  if (hasRows) command.option('--csv <file>', 'write a row for each game');
  command.option('--record <number>', "print that game's record, for replay; needs --seed");
  addJsonFlag(command);
}

/** Those that the arena takes too. */
export function addRunFlags(command: Command): void {
  addRuleFlags(command);
  addSeatFlag(command);
  addCollectionFlag(command);
  addSeedFlag(command);
  addWorkersFlag(command);
  addBotFileFlag(command);
}

/** A --rule that is a seat's setting goes into the seats, as with --seat. */
export async function termsFrom(
  game: Game,
  flags: LabFlags,
  side: Side = sideFrom(game, flags),
): Promise<Terms> {
  const named = (flags.bots ?? 'normal').split(',').map((word) => botNamed(word, BOT_LEVELS));
  const loaded = await loadBots(named, flags);
  const bots = botsFor({ game, bots: named, ...loaded });
  const empty = bots.map(() => ({}));
  return {
    game,
    rules: side.rules,
    name: side.name,
    bots,
    ...loaded,
    seats: withSeatChanges(game, seatsFrom(empty, flags), side.seatChanges),
    games: wholeNumber('--games', flags.games, 1, MOST_GAMES),
    seed: seedFrom(flags),
  };
}

/** Every run has a seed, so that any run can be repeated. */
export function seedFrom({ seed }: SeedFlag): string {
  return seed ?? String(createRandom(undefined, 'lab').below(SEEDS));
}
