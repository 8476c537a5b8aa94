import type { Chance } from '../../engine/chance.ts';
import type { BaseView, Game } from '../../engine/game.ts';
import { legalTexts, readMove, refusalOf } from '../../engine/moves.ts';
import { createRandom } from '../../engine/random.ts';
import { Story } from '../../engine/story.ts';

// What a seat may do follows from its view alone, so any state dealt from that view will answer.

function guessFrom(game: Game, view: BaseView): object {
  return game.deal(view, createRandom(0, 'choices'));
}

export function legalMovesIn(game: Game, view: BaseView): string[] {
  const isMover = view.seat !== null && view.seat === view.toMove;
  return isMover ? legalTexts(game, guessFrom(game, view)) : [];
}

/** Null if the move is legal. */
export function refusalIn(game: Game, view: BaseView, move: string): string | null {
  return refusalOf(game, guessFrom(game, view), move);
}

/** Typed text as `legalMoves` would spell it, or a refusal. */
export function spelledIn(game: Game, view: BaseView, text: string): string {
  const guess = guessFrom(game, view);
  return game.formatMove(guess, readMove(game, guess, text));
}

/** Whether a legal move rolls or reveals something, after which people cannot take moves back. */
export function commits(game: Game, view: BaseView, text: string): boolean {
  const guess = guessFrom(game, view);
  const random = createRandom(0, 'choices');
  const story = new Story();
  let rolled = false;
  const chance: Chance = {
    pick(bag) {
      rolled = true;
      return random.below(bag.length);
    },
  };
  game.apply(guess, readMove(game, guess, text), chance, story);
  return rolled || story.inFull().some((event) => game.reveals(event));
}
