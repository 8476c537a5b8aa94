// Who sits at the table when an invention is tried.

import { BOT_NAMES } from '../../../bots/names.ts';
import { poolOf } from '../../../collection/pool.ts';
import { drawTeam, playableIn, toySettingOf } from '../../../collection/seating.ts';
import { STARTER_CHARACTERS } from '../../../collection/starter.ts';
import type { Toy } from '../../../collection/toy.ts';
import type { Game } from '../../../engine/game.ts';
import type { Invention } from '../../../engine/invention.ts';
import type { Rules } from '../../../engine/options.ts';
import { createRandom } from '../../../engine/random.ts';
import type { TryOutTerms } from '../../../lab/try-out.ts';
import { canStart } from '../../toys/setup/can-start.ts';
import type { Bearer } from '../workbench.ts';

/** A power is tried on its own toy or hero, without any others that it has. */
export function termsFor(
  game: Game,
  rules: Rules,
  invention: Invention,
  bearer: Bearer | undefined,
): Omit<TryOutTerms, 'seed'> {
  const hero = bearer?.hero && { hero: { ...bearer.hero, powers: undefined } };
  const toys = bearer?.toy && seatWith(game, rules, { ...bearer.toy, powers: undefined });
  const rivals = BOT_NAMES.slice(0, Math.max(1, game.seats.min - 1));
  const seats = [
    { ...hero, ...toys, name: 'You' },
    ...rivals.map((name) => ({ name, bot: 'easy' as const })),
  ];
  const own = { seat: 0, ...(toys && { toy: bearer?.toy?.id }), name: bearer?.name };
  return { rules, seats, invention: (hero ?? toys) ? { ...invention, heldBy: [own] } : invention };
}

/** With as few other toys as the game allows, so that this one is dealt. Undefined if it cannot play. */
function seatWith(game: Game, rules: Rules, toy: Toy): object | undefined {
  if (toySettingOf(game) === 'figures') {
    const figures = drawTeam(game, rules, [toy], createRandom(undefined, 'team'));
    return Object.keys(figures).length > 0 ? { figures } : undefined;
  }
  if (playableIn(game, [toy]).length === 0) return undefined;
  const toys = [toy, ...STARTER_CHARACTERS.filter(({ id }) => id !== toy.id)];
  return toys
    .map((_, last) => ({ pool: poolOf(toys.slice(0, last + 1)) }))
    .find((seat) => canStart(game, rules, [seat, {}]));
}
