// Players will put a game's words together in ways that its author never thought of.

import type { Game } from '../engine/game.ts';
import { createRandom } from '../engine/random.ts';
import { randomInventions } from '../inventions/random.ts';
import { shippedOf } from '../inventions/read.ts';
import type { Vocabulary } from '../inventions/vocabulary.ts';
import { clones, positions, saves } from './checks/copies.ts';
import { draws } from './checks/draws.ts';
import { guesses, offers } from './checks/guesses.ts';
import { moves } from './checks/moves.ts';
import { pieces } from './checks/pieces.ts';
import { play } from './checks/play.ts';
import { secrets } from './checks/secrets.ts';
import { words } from './checks/words.ts';
import { Examination } from './examination.ts';
import type { Finding } from './finding.ts';
import type { Settings } from './inspection.ts';

export const INVENTIONS_CLAIM = 'It stays sound with inventions made at random from its words.';

const TO_A_GAME = 3;
/** Playing is cheap, and is what finds a step that fails, so it gets most of the games. */
const PLAYING = [play, pieces, words].map((check) => ({ ...check, samples: 40 }));
const LOOKING = [draws, offers, secrets, guesses, moves, clones, saves, positions].map((check) => {
  return { ...check, samples: 6 };
});
const EFFORT = 0.3;

/** Null if the game passes. What is only doubtful joins `advice`. */
export function tryInventions(
  game: Game,
  vocabulary: Vocabulary,
  settings: Settings,
  advice: Map<string, string>,
): Finding | null {
  const shipped = shippedOf(vocabulary);
  const inventions = (seed: string): readonly unknown[] => {
    const random = createRandom(seed, 'inventions');
    const isShipped = shipped.length > 0 && random.below(4) === 0;
    return isShipped ? [random.pick(shipped)] : randomInventions(vocabulary, TO_A_GAME, random);
  };
  const effort = EFFORT * (settings.effort ?? 1);
  const examination = new Examination(game, { ...settings, isStrict: false, effort, inventions });

  for (const check of [...PLAYING, ...LOOKING]) {
    const fault = examination.run({ ...check, explore: undefined });
    if (fault) return fault;
  }
  for (const [topic, line] of examination.inspection.advice) {
    if (!advice.has(topic)) advice.set(topic, `With inventions: ${line}`);
  }
  return null;
}
