import type { Game } from '../../../engine/game.ts';
import { houseRulesOf } from '../../../engine/house-rules.ts';
import type { Rules } from '../../../engine/options.ts';
import { resolveRules } from '../../../engine/rules.ts';
import { titleOf } from '../../house-rules/naming.ts';
import type { SavedRules, SavedVersion } from '../../house-rules/saved.ts';
import { keyOfVersion } from '../../storage/rule-histories.ts';

/** Rules that can stand side by side with others. */
export interface Column {
  readonly key: string;
  readonly rules: Rules;
  readonly title: string;
  /** For a version of the set that is open. */
  readonly number?: number;
}

export function columnOf(set: SavedRules, version: SavedVersion): Column {
  return { ...version, title: titleOf({ name: set.name, set, version }) ?? set.name };
}

/** The usual rules, the set's versions, and the game's other saved rules. None comes twice. */
export function columnsOf(game: Game, set: SavedRules, saved: readonly SavedRules[]): Column[] {
  const rules = resolveRules(game);
  const usual = { key: keyOfVersion(houseRulesOf(game, rules)), rules, title: 'Usual rules' };
  const own = set.versions.map((version) => columnOf(set, version));
  const others = saved.map(({ name, inUse }) => ({
    key: inUse.key,
    rules: inUse.rules,
    title: name,
  }));
  const isFirst = (column: Column): boolean =>
    [...own, usual, ...others].find(({ key }) => key === column.key) === column;
  return [usual, ...own, ...others].filter(isFirst);
}
