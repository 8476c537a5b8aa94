// Plays many games quickly. Any error shows at once, and a game in which something new happens is
// kept, up to that step, for the slower checks.

import type { Game } from '../engine/game.ts';
import { verbOf } from '../engine/moves.ts';
import { Names } from '../engine/names.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import { quote } from '../engine/words.ts';
import { notJsonIn } from './data.ts';
import type { Examination } from './examination.ts';
import { mannerOf } from './habits.ts';
import type { Inspection } from './inspection.ts';
import { Luck } from './luck.ts';
import { playOut } from './play-out.ts';
import { startRandomly } from './random-terms.ts';
import { cut, type Script } from './script.ts';
import type { Walk } from './walk.ts';

const WORK = 80_000;
const MOST_GAMES = 3000;
const MOST_RARITIES = 16;
/** In fewer games than this, a move may go unplayed by chance. */
const FEWEST_FOR_ADVICE = 10;

interface Surveyed {
  readonly script: Script;
  /** Its verbs, its ending and the words of its log, each with the step at which it first came. */
  readonly features: ReadonlyMap<string, number>;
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
    const news = [...features].filter(([feature]) => !seen.has(feature));
    for (const [feature] of news) seen.add(feature);
    for (const seq of new Set(news.map(([, step]) => step))) kept.push(cut(script, seq));
  }
  // What took longest to come up is the least likely to be in a sample.
  for (const script of kept.slice(-MOST_RARITIES).reverse()) examination.keepRarity(script);
  if (games >= FEWEST_FOR_ADVICE) adviseOnUnused(inspection, seen, games);
}

function playOne(inspection: Inspection, index: number): Surveyed {
  const { game } = inspection;
  const random = inspection.randomFor('survey', index);
  const { habit, streak } = mannerOf(index);
  const stories: Story<BaseEvent>[] = [];

  const walk = startRandomly(
    game,
    inspection.seedFor('survey', index),
    usualLimit(game),
    (request) =>
      inspection.begin(request, {
        luck: new Luck(random, streak),
        hear: (story) => stories.push(story),
      }),
  );
  const census = (): string => game.pieces(walk.state).toSorted().join();
  const atFirst = census();
  playOut(walk, habit, random);

  const isAmiss = census() !== atFirst || notJsonIn(game.toPosition(walk.state)) !== null;
  return { script: walk.script, features: featuresOf(walk, stories), isAmiss };
}

function featuresOf(
  { game, script, state }: Walk,
  stories: Story<BaseEvent>[],
): Map<string, number> {
  const names = new Names(script.terms.seats.map(({ name }) => name));
  const features = new Map<string, number>();
  stories.forEach((story, seq) => {
    const log = story.inFull().map((event) => game.describe(event, names));
    const verb = seq === 0 ? 'set-up' : `move ${verbOf(script.moves[seq - 1]?.move ?? '')}`;
    for (const feature of [verb, ...(log.join(' ').match(/\p{L}+/gu) ?? [])]) {
      if (!features.has(feature)) features.set(feature, seq);
    }
  });
  return features.set(`ending ${game.result(state)?.reason}`, script.moves.length);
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
