import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { createRandom } from '../../engine/random.ts';
import { BOT_LEVELS } from '../../engine/seats.ts';
import { listed } from '../../engine/words.ts';
import { botsFor, MOST_GAMES } from '../../lab/experiment.ts';
import {
  addBotFileFlag,
  botNamed,
  loadBots,
  type BotFileFlag,
  type LoadedBots,
} from '../bot-files.ts';
import { addCollectionFlag, type CollectionFlag } from '../collection-flag.ts';
import { addJsonFlag, addSeedFlag, wholeNumber, type JsonFlag, type SeedFlag } from '../flags.ts';
import { addRuleFlags, rulesFrom, type RuleFlags } from '../rule-flags.ts';
import { addSeatFlag, seatsFrom, type SeatFlags, type SeatInput } from '../seat-flags.ts';
import { addWorkersFlag, type RunnerFlags } from './runners.ts';

export interface LabFlags
  extends RuleFlags, SeatFlags, CollectionFlag, SeedFlag, JsonFlag, RunnerFlags, BotFileFlag {
  readonly games: string;
  readonly bots?: string;
  /** Only `compare` takes these two. */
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
export function addLabFlags(command: Command, games: number, counted: string): void {
  addPlayFlags(command, games, counted);
  command
    .option('--report <file>', 'write a web page with charts')
    .option('--csv <file>', 'write a row for each game')
    .option('--record <number>', "print that game's record, for replay; needs --seed");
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

export async function termsFrom(game: Game, flags: LabFlags): Promise<Terms> {
  const named = (flags.bots ?? 'normal').split(',').map((word) => botNamed(word, BOT_LEVELS));
  const loaded = await loadBots(named, flags);
  const bots = botsFor({ game, bots: named, ...loaded });
  const empty = bots.map(() => ({}));
  return {
    game,
    rules: rulesFrom(game, flags),
    bots,
    ...loaded,
    seats: seatsFrom(empty, flags),
    games: wholeNumber('--games', flags.games, 1, MOST_GAMES),
    seed: seedFrom(flags),
  };
}

/** Every run has a seed, so that any run can be repeated. */
export function seedFrom({ seed }: SeedFlag): string {
  return seed ?? String(createRandom(undefined, 'lab').below(SEEDS));
}
