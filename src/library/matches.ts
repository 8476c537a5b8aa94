import { refuse } from '../engine/errors.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import { checkOptions } from '../engine/input.ts';
import type { Invention } from '../engine/invention.ts';
import { matchOf, type Match } from '../engine/match.ts';
import type { Seed } from '../engine/random.ts';
import { readRecord, type GameRecord } from '../engine/record.ts';
import { resumeGame } from '../engine/resume.ts';
import type { Player } from '../engine/seats.ts';
import { readSeed, startGame } from '../engine/start.ts';
import { quote } from '../engine/words.ts';
import type { GameId } from '../games/catalogue.ts';
import { readGame, type AnyTypes, type TypesOf } from './games.ts';

interface MatchTerms<T extends GameTypes> {
  readonly seats?: readonly (Partial<Player> & T['seat'])[];
  readonly preset?: string;
  /** These override the preset. */
  readonly rules?: Partial<T['rules']>;
  /** Shipped ones by their ids, or whole definitions. */
  readonly inventions?: readonly (string | Partial<Invention>)[];
  /** Without one, chance comes from the platform's secure source. */
  readonly seed?: Seed;
  /** Starts from here, instead of setting up. */
  readonly position?: T['positionInput'];
}

export interface MatchOptions<Id extends string = string> extends MatchTerms<TypesOf<NoInfer<Id>>> {
  readonly game: Id | GameId;
}

const MATCH_OPTIONS = ['game', 'seats', 'preset', 'rules', 'inventions', 'seed', 'position'];

// The form that takes an id comes last, since `Parameters` and `ReturnType` read the last.
export function createMatch<T extends GameTypes>(
  options: MatchTerms<NoInfer<T>> & { readonly game: Game<T> },
): Match<T>;
export function createMatch<const Id extends string>(options: MatchOptions<Id>): Match<TypesOf<Id>>;
export function createMatch(options: MatchTerms<GameTypes> & { readonly game: unknown }): Match {
  checkOptions('createMatch', options, MATCH_OPTIONS);
  return matchOf(startGame(readGame(options.game), options));
}

export interface LoadOptions {
  /** For the chance of the moves still to come. */
  readonly seed?: Seed;
  /** The record's game, if it is not a built-in one. */
  readonly game?: Game;
}

export function loadMatch<T extends GameTypes>(
  record: unknown,
  options: LoadOptions & { readonly game: Game<T> },
): Match<T>;
export function loadMatch<T extends GameTypes = AnyTypes>(
  record: GameRecord<T>,
  options?: LoadOptions,
): Match<T>;
export function loadMatch(record: unknown, options?: LoadOptions): Match<AnyTypes>;
export function loadMatch(input: unknown, options: LoadOptions = {}): Match {
  checkOptions('loadMatch', options, ['seed', 'game']);
  if (typeof input === 'string') {
    refuse('bad-record', 'loadMatch needs a record, not text: pass the text to JSON.parse first.');
  }
  const seed = readSeed(options.seed);
  const record = readRecord(input);
  const game = readGame(options.game ?? record.game);
  if (record.game !== game.id) {
    refuse('bad-record', `This is a record of ${quote(record.game)}, not of ${quote(game.id)}.`);
  }
  return matchOf(resumeGame(game, record, seed));
}
