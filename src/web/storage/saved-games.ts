import * as z from 'zod';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Choice } from '../../engine/options.ts';
import { readRecord, type UncheckedRecord } from '../../engine/record.ts';
import { BOT_LEVELS, type Player } from '../../engine/seats.ts';
import { Shelf } from './shelf.ts';
import { readStored } from './stored-format.ts';

/** How a game is played round one screen, apart from its rules. */
export interface TableManners {
  /** No curtain between people. */
  readonly openHands?: boolean;
  /** People roll their own dice and flip their own coins. */
  readonly realDice?: boolean;
}

export type Fun = 'yes' | 'so-so' | 'no';

export const FUN_ANSWERS: readonly Choice<Fun>[] = [
  { value: 'yes', label: 'Yes!' },
  { value: 'so-so', label: 'So-so' },
  { value: 'no', label: 'No' },
];

export interface SavedGame extends TableManners {
  readonly format: 1;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
  readonly record: UncheckedRecord;
  /** The answer to "Was it fun?". */
  readonly fun?: Fun;
  /** It was played online by others, while this browser looked on. */
  readonly watched?: boolean;
}

const schema = z.looseObject({
  format: z.literal(1),
  playedAt: z.number(),
  record: z.unknown().transform(readRecord),
  openHands: z.boolean().optional(),
  realDice: z.boolean().optional(),
  watched: z.boolean().optional(),
  fun: z.enum(['yes', 'so-so', 'no']).optional(),
});

export function readSavedGame(stored: unknown): SavedGame {
  return readStored(schema, stored, 1, 'saved game');
}

export const savedGames = new Shelf('games', readSavedGame, { carriesOn: true });

export async function findSavedGame(id: string): Promise<SavedGame> {
  const saved = await savedGames.get(id);
  return saved ?? refuse('bad-record', 'That game is not saved in this browser.');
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
