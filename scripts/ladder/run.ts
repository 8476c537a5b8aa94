import type { Game } from '../../src/engine/game.ts';
import { playerFor, type Player } from './players.ts';

export interface Flags {
  readonly bots?: string;
  readonly rivals?: readonly string[];
  readonly preset?: string;
  readonly rules?: object;
  readonly headStart?: object;
  readonly invention?: readonly string[];
  readonly games: number;
  readonly hardGames?: number;
  readonly reviews: number;
  readonly playouts: number;
  readonly rerolls?: number;
  readonly effort: number;
  readonly equalTime?: boolean;
  readonly seed: string;
}

/** Measures one thing in one game, and prints what it finds. */
export type Check = (game: Game, flags: Flags) => Promise<void>;

export function lineUpOf(game: Game, text: string, flags: Flags): Promise<Player[]> {
  return Promise.all(text.split(',').map((name) => playerFor(game, name, flags.effort)));
}

export function gamesFor(lineUp: readonly Player[], flags: Flags): number {
  const hasHard = lineUp.some(({ effort }) => effort !== null);
  return hasHard ? (flags.hardGames ?? flags.games) : flags.games;
}

export function titleOf(lineUp: readonly Player[]): string {
  return lineUp.map(({ name, effort }) => (effort ? `${name}:${effort}` : name)).join(' v ');
}
