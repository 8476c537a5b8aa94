import * as z from 'zod';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Choice } from '../../engine/options.ts';
import { readRecord, type UncheckedRecord } from '../../engine/record.ts';
import { BOT_LEVELS, type Player } from '../../engine/seats.ts';
import { FUNS, type Fun } from '../../playtests/playtest.ts';
import { Shelf } from './shelf.ts';
import { dateSchema, readStored } from './stored-format.ts';

/** How a game is played round one screen, apart from its rules. */
export interface LocalPlayOptions {
  /** No curtain between people. */
  readonly openHands?: boolean;
  /** People roll their own dice and flip their own coins. */
  readonly realDice?: boolean;
}

export type { Fun };

export const FUN_ANSWERS: readonly Choice<Fun>[] = [
  { value: 'yes', label: 'Yes!' },
  { value: 'so-so', label: 'So-so' },
  { value: 'no', label: 'No' },
];

/** What people say about a game, apart from playing it. */
export interface GameNotes extends LocalPlayOptions {
  /** The answer to "Was it fun?". */
  readonly fun?: Fun;
}

export interface SavedGame extends GameNotes {
  readonly format: 1;
  /** The same in every copy of this game, on any device. Games from release 0.1 have none. */
  readonly identity?: string;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
  readonly record: UncheckedRecord;
  /** A fingerprint of the moves so far, for each move that was taken back. */
  readonly undone?: readonly string[];
  /** When its notes last changed. */
  readonly notedAt?: number;
  /** It was played online by others, while this browser looked on. */
  readonly watched?: boolean;
  /** It is a second try at a reviewed game, and this many of its moves are that game's. */
  readonly triedFrom?: number;
}

const schema = z.looseObject({
  format: z.literal(1),
  identity: z.string().max(64).optional(),
  playedAt: dateSchema,
  undone: z.array(z.string()).optional(),
  notedAt: z.number().optional(),
  record: z.unknown().transform(readRecord),
  openHands: z.boolean().optional(),
  realDice: z.boolean().optional(),
  watched: z.boolean().optional(),
  triedFrom: z.int().min(0).optional(),
  fun: z.enum(FUNS).optional(),
});

export function readSavedGame(stored: unknown): SavedGame {
  return readStored(schema, stored, 1, 'saved game');
}

export const savedGames = new Shelf('games', readSavedGame, { carriesOn: true });

export async function findSavedGame(id: string): Promise<SavedGame> {
  const saved = await savedGames.get(id);
  return saved ?? refuse('bad-record', 'That game is not saved in this browser.');
}

export function withNotes(saved: SavedGame, notes: GameNotes): SavedGame {
  // Later than the notes that it replaces, even if those came from a device with a fast clock.
  return { ...saved, ...notes, notedAt: Math.max(Date.now(), (saved.notedAt ?? 0) + 1) };
}

export async function noteGame(id: string, notes: GameNotes): Promise<void> {
  await savedGames.update(id, (stored) => stored && withNotes(stored, notes));
}

export interface ListedGame<G = Game> {
  readonly id: string;
  readonly saved: SavedGame;
  readonly game: G;
  readonly players: readonly Player[];
}

const playersSchema = z.array(z.object({ name: z.string(), bot: z.enum(BOT_LEVELS).optional() }));

/** Latest first, with what a list needs and without replaying any. */
export function listGames<G extends Pick<Game, 'id'>>(
  games: readonly G[],
  shelved: ReadonlyMap<string, SavedGame> = new Map(),
): ListedGame<G>[] {
  return [...shelved]
    .flatMap(([id, saved]) => {
      const game = games.find((known) => known.id === saved.record.game);
      const players = playersSchema.safeParse(saved.record.seats).data;
      return game && players ? [{ id, saved, game, players }] : [];
    })
    .sort((one, other) => other.saved.playedAt - one.saved.playedAt);
}
