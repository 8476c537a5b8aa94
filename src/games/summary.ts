import type { Game } from '../engine/game.ts';
import type { Invention } from '../engine/invention.ts';
import { presetId, type Options, type Rules } from '../engine/options.ts';
import type { GameId } from './catalogue.ts';

export interface GameSummary {
  readonly id: GameId;
  readonly name: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly options: Options;
  /** Each preset's changes to the defaults, by its id. */
  readonly presets: Readonly<Record<string, Partial<Rules>>>;
  /** The shipped ones. */
  readonly inventions: readonly Invention[];
}

export function summaryOf({ id, name, seats, options, presets, inventing }: Game): GameSummary {
  const changes = presets.map((preset) => [presetId(preset), preset.rules] as const);
  return {
    id: id as GameId,
    name,
    seats,
    options,
    presets: Object.fromEntries(changes),
    inventions: inventing?.shipped ?? [],
  };
}
