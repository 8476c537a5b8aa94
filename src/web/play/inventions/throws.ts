// Real dice: whether a throw is an invention's or the game's own, and what a person is told of it.
import type { Chance, Outcome } from '../../../engine/chance.ts';
import type { BaseView, Game } from '../../../engine/game.ts';
import { inventionsIn, isInventionEvent, type Invention } from '../../../engine/invention.ts';
import { moveWording, readMove } from '../../../engine/moves.ts';
import type { Names } from '../../../engine/names.ts';
import { Story } from '../../../engine/story.ts';
import { printable } from '../../../engine/words.ts';
import { isInventionText } from '../../../inventions/moves.ts';
import { wordsOf } from '../../inventions/wording.ts';
import type { ThrowWords, WebTable } from '../../tables/table.ts';
import type { Throw } from '../real-dice.ts';
import { guessOf } from './offers.ts';

interface Setting {
  readonly game: Game;
  readonly table: WebTable;
  /** The mover's, before the move. */
  readonly view: BaseView;
  readonly names: Names;
}

export function throwInWords(
  { game, table, view, names }: Setting,
  { move, earlier }: Pick<Throw, 'move' | 'earlier'>,
): ThrowWords | undefined {
  const owners = view.invented ? ownersOfThrows(game, view, move, earlier) : [];
  const invention = owners[earlier.length];
  if (invention) {
    const needs = wordsOf(game, invention).rule.replace(/\.$/, '');
    return { what: `It is for ${printable(invention.name)}`, needs };
  }
  if (isInventionText(view, move)) {
    return { what: moveWording(game, view, names)(move), needs: 'That leads to a throw' };
  }
  const own = earlier.filter((_, place) => !owners[place]);
  return table.describeThrow?.(view, move, own, names);
}

/** For each of a move's throws, the invention that tells of it, if one does. */
function ownersOfThrows(
  game: Game,
  view: BaseView,
  move: string,
  earlier: readonly Outcome[],
): (Invention | undefined)[] {
  const guess = guessOf(game, view);
  const story = new Story();
  const toldBefore: number[] = [];
  const chance: Chance = {
    pick(bag, name, _seenBy, thrown) {
      if (!thrown) return 0;
      const face = earlier[toldBefore.length];
      toldBefore.push(story.seenBy(null).length);
      return Math.max(0, bag.map(name).indexOf(face ?? ''));
    },
  };
  game.apply(guess, readMove(game, guess, move), chance, story);

  const events = story.seenBy(null);
  return toldBefore.map((told, place) => {
    const event = events[told];
    if (!event || !isInventionEvent(event) || toldBefore[place + 1] === told) return undefined;
    const isThrow = event.did === 'flipped' || event.did === 'rolled';
    return inventionsIn(view.rules).find(({ id }) => isThrow && id === event.id);
  });
}
