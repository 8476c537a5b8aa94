import { refuse } from './errors.ts';
import type { Game, GameTypes } from './game.ts';
import { deepFreeze, isObject } from './input.ts';
import { createRandom, type Seed } from './random.ts';
import { Referee, type Terms } from './referee.ts';
import { resolveRules } from './rules.ts';
import { readSeats, type Seated } from './seats.ts';
import { quote } from './words.ts';

/** A request for a new game, none of it trusted. */
export interface StartRequest {
  readonly seats?: unknown;
  readonly preset?: unknown;
  readonly rules?: unknown;
  readonly inventions?: unknown;
  readonly seed?: unknown;
  readonly position?: unknown;
}

export function startGame<T extends GameTypes>(game: Game<T>, request: StartRequest): Referee<T> {
  return new Referee(game, termsOf(game, request));
}

export function termsOf<T extends GameTypes>(game: Game<T>, request: StartRequest): Terms<T> {
  const rules = resolveRules(
    game,
    request.preset ?? undefined,
    request.rules ?? undefined,
    request.inventions ?? undefined,
  );
  const seed = readSeed(request.seed);
  const position = request.position ?? undefined;

  let seats = readSeats(game, request.seats ?? emptySeats(game, position));
  if (position === undefined && game.fillSeats) {
    const filled = game.fillSeats(seats, rules, createRandom(seed, 'seats'));
    // Read again, so that they are exactly what loading the record will give.
    seats = readSeats(
      game,
      seats.map((seat, index): Seated<T> => ({ ...seat, ...filled[index] })),
    );
  }
  const { revision } = game;
  return { revision, rules, seats: deepFreeze(seats), position, seed };
}

export function readSeed(seed: unknown): Seed | undefined {
  if (seed === undefined || seed === null) return undefined;
  if (typeof seed === 'string' || typeof seed === 'number') return seed;
  return refuse('bad-argument', `A seed must be text or a number, not ${quote(seed)}.`);
}

/** As many as the position has, if that is allowed; its own check reports when it is not. */
function emptySeats(game: Game, position: unknown): object[] {
  const listed = isObject(position) && Array.isArray(position.seats) ? position.seats.length : 0;
  const length = Math.min(Math.max(listed, game.seats.min), game.seats.max);
  return Array.from({ length }, () => ({}));
}
