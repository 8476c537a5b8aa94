// What an invention's move would do, found by playing it on a guess.
import type { Chance, Thrown } from '../engine/chance.ts';
import type { BaseView, Game } from '../engine/game.ts';
import { isInventionEvent } from '../engine/invention.ts';
import { readMove } from '../engine/moves.ts';
import { sentence, type Names } from '../engine/names.ts';
import { createRandom } from '../engine/random.ts';
import { Story, type BaseEvent } from '../engine/story.ts';
import { questionOf } from './moves.ts';
import type { InventiveState } from './scene.ts';

const MOST_LINES = 3;
const LUCK = { coin: 'A coin is flipped.', die: 'A die is rolled.' };

/** Only what is certain: it stops at any luck, at a hidden card, and where two guesses differ. */
export function stakesOf(game: Game, view: BaseView, move: string, names: Names): string | null {
  const [one = [], other = []] = [0, 1].map((seed) => foretell(game, view, move, names, seed));
  const differsAt = one.findIndex((line, at) => line !== other[at]);
  const lines = differsAt < 0 ? one : one.slice(0, differsAt);
  const shown = lines.slice(0, MOST_LINES).map(sentence).join(' ');
  return lines.length > MOST_LINES ? `${shown} And more.` : shown || null;
}

function foretell(game: Game, view: BaseView, move: string, names: Names, seed: number): string[] {
  const guess = game.deal(view, createRandom(seed, 'inventions')) as InventiveState;
  const story = new Story();
  const luck: { told: number; thrown: Thrown | undefined }[] = [];
  const chance: Chance = {
    pick(_bag, _name, _seenBy, thrown) {
      luck.push({ told: story.seenBy(null).length, thrown });
      return 0;
    },
  };
  game.apply(guess, readMove(game, guess, move), chance, story);

  const [first] = luck;
  const events = story.seenBy(null).slice(0, first?.told);
  const revealedAt = events.findIndex((event) => game.reveals(event));
  const certain = revealedAt < 0 ? events : events.slice(0, revealedAt);
  const lines = certain.filter(isNews).flatMap((event) => game.describe(event, names) ?? []);
  if (revealedAt >= 0) return lines;
  if (first) return first.thrown ? [...lines, LUCK[first.thrown]] : lines;

  const next = questionOf(guess);
  if (!next?.target || next.job.seat !== view.seat) return lines;
  return [...lines, `Next you choose one ${next.target.kind.noun}.`];
}

/** That an invention acts says nothing of what it does. */
function isNews(event: BaseEvent): boolean {
  return !isInventionEvent(event) || !['used', 'acted', 'declined'].includes(event.did);
}
