import type { Game } from '../../engine/game.ts';
import { inventionsIn } from '../../engine/invention.ts';
import type { Rules } from '../../engine/options.ts';
import { changedRules } from '../../engine/rules.ts';

/** The same for two sets of rules only when they play the same. */
export function rulesKey(game: Game, rules: Rules): string {
  return `${game.id} ${JSON.stringify([changedRules(game, rules), inventionsIn(rules)])}`;
}

export function sameRules(game: Game, one: Rules, other: Rules): boolean {
  return rulesKey(game, one) === rulesKey(game, other);
}
