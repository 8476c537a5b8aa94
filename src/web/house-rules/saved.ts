import type { Game } from '../../engine/game.ts';
import {
  changesIn,
  checkHouseRulesSize,
  houseRulesOf,
  houseRulesText,
  parseHouseRulesText,
  readHouseRules,
} from '../../engine/house-rules.ts';
import type { Rules } from '../../engine/options.ts';
import { matchingPreset, resolveRules } from '../../engine/rules.ts';
import { download } from '../parts/download.ts';
import { revised } from '../storage/designs.ts';
import { textOf } from '../storage/file-text.ts';
import { HOUSE_RULES, houseRulesShelf, type ShelvedRules } from '../storage/house-rules.ts';
import { useShelf } from '../storage/shelf.ts';
import { sameRules } from './same-rules.ts';

export interface NamedRules {
  /** Every option's value. */
  readonly rules: Rules;
  readonly name?: string;
}

export interface SavedRules extends NamedRules {
  readonly id: string;
  readonly name: string;
}

/** One game's saved house rules, in order of name. */
export function useSavedRules(game: Game): SavedRules[] {
  return [...(useShelf(houseRulesShelf) ?? [])]
    .filter(([, set]) => set.game === game.id)
    .map(([id, set]) => ({
      id,
      name: set.name ?? 'Unnamed',
      rules: { ...resolveRules(game), ...changesIn(set) },
    }))
    .sort((one, other) => one.name.localeCompare(other.name));
}

/** Gives what some rules are called, if they are saved or are a preset. */
export function useRulesNames(game: Game): (rules: Rules) => string | undefined {
  const saved = useSavedRules(game);
  return (rules) =>
    (saved.find((set) => sameRules(game, set.rules, rules)) ?? matchingPreset(game, rules))?.name;
}

/** Says whether they reached storage. */
export async function saveRules(game: Game, { id, rules, name }: SavedRules): Promise<boolean> {
  const set = houseRulesOf(game, rules, name);
  await houseRulesShelf.update(id, (stored) => revised<ShelvedRules>(HOUSE_RULES, id, stored, set));
  return houseRulesShelf.isSaved(id);
}

/** The file that `--rules` opens. */
export function exportRules(game: Game, { rules, name }: NamedRules): void {
  const words = name?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['house-rules'];
  download(`${game.id}-${words.join('-')}.json`, houseRulesText(houseRulesOf(game, rules, name)));
}

export async function openRulesFile(game: Game, file: File): Promise<NamedRules> {
  checkHouseRulesSize(file.size);
  const read = readHouseRules(game, parseHouseRulesText(await textOf(file)));
  return { rules: resolveRules(game, undefined, changesIn(read)), name: read.name };
}
