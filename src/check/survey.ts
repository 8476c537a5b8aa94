// Plays many games quickly. Any error shows at once, and a game in which something new happens is
// kept for the slower checks.

import type { Game } from '../engine/game.ts';
import { verbOf } from '../engine/moves.ts';
import { Names } from '../engine/names.ts';
import { quote } from '../engine/words.ts';
import { notJsonIn } from './data.ts';
import type { Examination } from './examination.ts';
import { mannerOf } from './habits.ts';
import type { Inspection } from './inspection.ts';
import { Luck } from './luck.ts';
import { playOut } from './play-out.ts';
import { startRandomly } from './random-terms.ts';
import type { Script } from './script.ts';

const WORK = 80_000;
const MOST_GAMES = 3000;
const MOST_RARITIES = 10;
/** The samples will have shown whatever these do. */
const ORDINARY_GAMES = 6;

interface Surveyed {
  readonly script: Script;
  /** Its verbs, its ending and the words of its log. */
  readonly features: ReadonlySet<string>;
  /** A later check is sure to find a fault in it. */
  readonly isAmiss: boolean;
}

export function survey(examination: Examination): void {
  const { inspection } = examination;
  const isSpent = inspection.budget(inspection.settings.isStrict ? 0 : WORK);
  const seen = new Set<string>();
  const kept: Script[] = [];

  let games = 0;
  for (; games < MOST_GAMES && !isSpent(); games++) {
    const { script, features, isAmiss } = inspection.guarded(() => playOne(inspection, games));
    if (isAmiss) return examination.keepRarity(script);
    const known = seen.size;
    for (const feature of features) seen.add(feature);
    if (seen.size > known && games >= ORDINARY_GAMES) kept.push(script);
  }
  for (const script of kept.slice(-MOST_RARITIES).reverse()) examination.keepRarity(script);
  if (games > ORDINARY_GAMES) adviseOnUnused(inspection, seen, games);
}

function playOne(inspection: Inspection, index: number): Surveyed {
  const { game } = inspection;
  const random = inspection.randomFor('survey', index);
  const { habit, streak } = mannerOf(index);
  const names = new Names(Array.from({ length: game.seats.max }, () => 'Player'));
  const lines = new Set<string>();

  const walk = startRandomly(
    game,
    inspection.seedFor('survey', index),
    usualLimit(game),
    (request) =>
      inspection.begin(request, {
        luck: new Luck(random, streak),
        hear: (story) =>
          story.inFull().forEach((event) => lines.add(game.describe(event, names) ?? '')),
      }),
  );
  const census = (): string => game.pieces(walk.state).toSorted().join();
  const atFirst = census();
  playOut(walk, habit, random);

  const { script } = walk;
  const features = new Set([
    ...script.moves.map(({ move }) => `move ${verbOf(move)}`),
    `ending ${game.result(walk.state)?.reason}`,
    ...([...lines].join(' ').match(/\p{L}+/gu) ?? []),
  ]);
  const isAmiss = census() !== atFirst || notJsonIn(game.toPosition(walk.state)) !== null;
  return { script, features, isAmiss };
}

function usualLimit({ options }: Game): { turnLimit: number } {
  return { turnLimit: options.turnLimit?.default as number };
}

function adviseOnUnused(inspection: Inspection, seen: ReadonlySet<string>, games: number): void {
  for (const verb of inspection.game.moveForms.map(({ usage }) => verbOf(usage))) {
    if (seen.has(`move ${verb}`)) continue;
    const advice = `The move ${quote(verb)} was never played in ${games} games. Can it be legal?`;
    inspection.advise(`move ${verb}`, advice);
  }
}
