import { must } from '../../../engine/errors.ts';
import type { Names } from '../../../engine/names.ts';
import { capitalised, nameInWords } from '../../../engine/words.ts';
import type { KitView } from '../../../kit/view.ts';
import type { Sketch } from '../table.ts';
import { PLATES } from './choosing/places.ts';
import { keyOf, routesOf } from './choosing/routes.ts';
import { guessFrom, type TableGame } from './game.ts';

/** The things that a player would touch for a move, or else the player's own name. */
export function sketch(game: TableGame, view: KitView, text: string, names: Names): Sketch {
  const guess = guessFrom(game, view);
  const { all, places } = routesOf({ game, view, guess }, [text]);
  const { move, verb, touches } = must(all[0]);
  const things = touches.filter((_, step) => !places.get(verb)?.[step]?.inDock).map(keyOf);

  if (things.length === 0 || things.length < touches.length) {
    const plate = keyOf({ area: PLATES, value: guess.mover });
    const deed = game.moveInWords(view, move, names);
    return { uses: things.length > 0 ? things : [plate], deed };
  }

  const deed = game.kit.moves.length > 1 ? capitalised(nameInWords(verb.verb)) : undefined;
  const goal = verb.choices.findLastIndex(({ kind }) => kind === 'cell' || kind === 'seat');
  return { uses: things.filter((_, step) => step !== goal), to: things[goal], deed };
}
