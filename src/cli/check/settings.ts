import type { Settings } from '../../check/inspection.ts';
import type { Game } from '../../engine/game.ts';
import { gameFromSource, sourceOf } from '../../game-files/source.ts';
import { createWatchdog } from './watchdog.ts';

export function settingsFor(game: Game, seed: string): Settings {
  const source = sourceOf(game);
  if (!source) return { seed, isStrict: true };
  const code = source.modules.map((module) => module.code).join('\n');
  return { seed, watchdog: createWatchdog(), file: { code, load: () => gameFromSource(source) } };
}
