import type { Game } from '../engine/game.ts';
import { vocabularyOf } from '../inventions/inventive-game.ts';
import type { Check } from './check.ts';
import { bots } from './checks/bots.ts';
import { clones, positions, saves } from './checks/copies.ts';
import { declarations } from './checks/declarations.ts';
import { draws } from './checks/draws.ts';
import { endings } from './checks/endings.ts';
import { guesses, offers } from './checks/guesses.ts';
import { headStarts } from './checks/head-starts.ts';
import { moves } from './checks/moves.ts';
import { effectOf } from './checks/options.ts';
import { pieces } from './checks/pieces.ts';
import { play, rarities } from './checks/play.ts';
import { secrets } from './checks/secrets.ts';
import { terminal } from './checks/terminal.ts';
import { words } from './checks/words.ts';
import { Examination } from './examination.ts';
import type { Finding } from './finding.ts';
import type { Settings } from './inspection.ts';
import { INVENTIONS_CLAIM, tryInventions } from './inventions.ts';

export interface Report {
  /** The claims of the checks that it passed. */
  readonly passed: readonly string[];
  readonly advice: readonly string[];
  /** The first that was found. Later checks would mostly find its consequences. */
  readonly fault: Finding | null;
}

/** A fault comes before those that it would cause. */
export function checksOf(game: Game): Check[] {
  // Every game has a turn limit, which a game of one turn has no use for.
  const options = Object.keys(game.options).filter((name) => name !== 'turnLimit');
  return [
    play,
    rarities,
    pieces,
    draws,
    declarations,
    ...(game.headStarts ? [headStarts] : []),
    endings,
    offers,
    secrets,
    guesses,
    moves,
    words,
    clones,
    saves,
    positions,
    terminal,
    bots,
    ...options.map(effectOf),
  ];
}

export function checkGame(
  game: Game,
  settings: Settings,
  onPass?: (claim: string) => void,
): Report {
  const examination = new Examination(game, settings);
  const passed: string[] = [];
  for (const check of checksOf(game)) {
    const fault = examination.run(check);
    if (fault) return { passed, advice: [], fault };
    passed.push(check.claim);
    onPass?.(check.claim);
  }

  const { advice } = examination.inspection;
  const vocabulary = vocabularyOf(game);
  if (vocabulary) {
    const fault = tryInventions(game, vocabulary, settings, advice);
    if (fault) return { passed, advice: [], fault };
    passed.push(INVENTIONS_CLAIM);
    onPass?.(INVENTIONS_CLAIM);
  }
  return { passed, advice: [...advice.values()], fault: null };
}
