import type { Game } from '../../engine/game.ts';
import {
  changesIn,
  checkHouseRulesSize,
  houseRulesOf,
  houseRulesText,
  parseHouseRulesText,
  readHouseRules,
} from '../../engine/house-rules.ts';
import { resolveRules } from '../../engine/rules.ts';
import { download } from '../parts/download.ts';
import { textOf } from '../storage/file-text.ts';
import type { NamedRules } from './saved.ts';

/** The file that `--rules` opens. */
export function exportRules(game: Game, named: NamedRules): void {
  const words = named.name?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['house-rules'];
  const text = houseRulesText(houseRulesOf(game, named.rules, named.name, named));
  download(`${game.id}-${words.join('-')}.json`, text);
}

/** Checks the data of a file or a link. */
export function namedRulesIn(game: Game, data: unknown): NamedRules {
  const file = readHouseRules(game, data);
  const { name, maker, note } = file;
  return { rules: resolveRules(game, undefined, changesIn(file)), name, maker, note };
}

export async function dataOfRulesFile(file: Blob): Promise<unknown> {
  checkHouseRulesSize(file.size);
  return parseHouseRulesText(await textOf(file));
}
