import { poolOf } from '../../collection/pool.ts';
import {
  drawPool,
  drawTeam,
  measureOf,
  playableIn,
  toySettingOf,
} from '../../collection/seating.ts';
import { STARTER_CHARACTERS, STARTER_TOYS } from '../../collection/starter.ts';
import { evenedOut } from '../../collection/strength.ts';
import type { Toy } from '../../collection/toy.ts';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { createRandom } from '../../engine/random.ts';
import { heroShelf } from '../storage/heroes.ts';
import { collectionShelf } from '../storage/toys/shelves.ts';
import { canStart } from '../toys/setup/can-start.ts';

/** The settings of the player's seat and the bot's. */
type Sides = readonly [object, object];

/** With one of the family's heroes, or the oldest collection that has enough toys for this game. */
export async function ownSides(game: Game, rules: Rules): Promise<Sides | undefined> {
  if (game.brings === 'hero') {
    const heroes = [...(await heroShelf.all())].map(([id, { hero }]) => ({ ...hero, id }));
    if (heroes.length === 0) return undefined;
    return [{ hero: createRandom(undefined, 'hero').pick(heroes) }, {}];
  }
  const collections = [...(await collectionShelf.all()).values()];
  for (const { toys } of collections.toSorted((one, other) => one.startedAt - other.startedAt)) {
    const sides = sidesWith(game, rules, toys);
    if (sides) return sides;
  }
  return undefined;
}

export function sidesWith(game: Game, rules: Rules, toys: readonly Toy[]): Sides | undefined {
  const random = createRandom(undefined, 'collection');
  const setting = toySettingOf(game);
  if (setting === undefined) return undefined;

  if (setting === 'figures') {
    const figures = drawTeam(game, rules, toys, random);
    const wholeTeam = drawTeam(game, rules, STARTER_TOYS, random);
    return Object.keys(figures).length < Object.keys(wholeTeam).length
      ? undefined
      : [{ figures }, {}];
  }

  const pool = drawPool(playableIn(game, toys), random);
  // The bot's toys are scaled down to weaker ones. A child's own are never changed.
  const borrowed = poolOf(STARTER_CHARACTERS);
  const [, evened] = evenedOut([pool, borrowed], measureOf(game));
  const sides = [{ pool }, evened === borrowed ? {} : { pool: evened }] as const;
  return canStart(game, rules, sides) ? sides : undefined;
}
