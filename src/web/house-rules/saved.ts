import { useMemo } from 'react';
import { HomebrawlError, must, refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import {
  changesIn,
  houseRulesOf,
  readHouseRules,
  type Signature,
} from '../../engine/house-rules.ts';
import type { Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import { rulesAdmitter } from '../storage/backup/rules.ts';
import { revised } from '../storage/designs.ts';
import { HOUSE_RULES, houseRulesShelf, type ShelvedRules } from '../storage/house-rules.ts';
import {
  historyShelf,
  keyOfVersion,
  versionsOf,
  withNote,
  type RuleHistory,
  type Version,
} from '../storage/rule-histories.ts';
import { useShelf } from '../storage/shelf.ts';
import { transact } from '../storage/transaction.ts';

const GONE = 'Those house rules are no longer saved in this browser.';

export interface NamedRules extends Signature {
  /** Every option's value. */
  readonly rules: Rules;
  readonly name?: string;
}

export interface SavedVersion extends Pick<Version, 'savedAt' | 'from' | 'note'> {
  readonly key: string;
  /** From 1. */
  readonly number: number;
  readonly rules: Rules;
}

/** Its rules and its note are those of the version in use. */
export interface SavedRules extends NamedRules {
  readonly id: string;
  readonly name: string;
  /** Oldest first. Any that the game can no longer read is left out, and stays stored. */
  readonly versions: readonly SavedVersion[];
  readonly inUse: SavedVersion;
}

export function savedRulesOf(
  game: Game,
  id: string,
  set: ShelvedRules,
  history: RuleHistory | undefined,
): SavedRules {
  const versions = versionsOf(set, history).flatMap((version, place) => {
    const { savedAt, from, note } = version;
    const rules = rulesOfVersion(game, version);
    const key = keyOfVersion(version);
    return rules ? { key, number: place + 1, savedAt, from, note, rules } : [];
  });
  const inUse = must(versions.find(({ key }) => key === keyOfVersion(set)));
  const { rules, note } = inUse;
  return { id, name: set.name ?? 'Unnamed', maker: set.maker, rules, note, versions, inUse };
}

function rulesOfVersion(game: Game, { rules, inventions }: Version): Rules | undefined {
  try {
    const file = readHouseRules(game, { format: 1, game: game.id, rules, inventions });
    return { ...resolveRules(game), ...changesIn(file) };
  } catch (error) {
    if (error instanceof HomebrawlError) return undefined;
    throw error;
  }
}

/** One game's saved house rules, in order of name. */
function savedIn(
  game: Game,
  sets: ReadonlyMap<string, ShelvedRules>,
  histories: ReadonlyMap<string, RuleHistory>,
): SavedRules[] {
  return [...sets]
    .filter(([, set]) => set.game === game.id)
    .map(([id, set]) => savedRulesOf(game, id, set, histories.get(id)))
    .sort((one, other) => one.name.localeCompare(other.name));
}

export async function readSavedRules(game: Game): Promise<SavedRules[]> {
  return savedIn(game, await houseRulesShelf.all(), await historyShelf.all());
}

export function useSavedRules(game: Game): readonly SavedRules[] {
  const [sets, histories] = [useShelf(houseRulesShelf), useShelf(historyShelf)];
  return useMemo(
    () => (sets && histories ? savedIn(game, sets, histories) : []),
    [game, sets, histories],
  );
}

/** A name, maker or note that is left out stays as it is stored. */
export interface Saving extends NamedRules {
  readonly id: string;
  /** The rules that these were made from, if not the version in use. */
  readonly basedOn?: Rules;
}

/**
 * Puts rules in use, as a further version unless the set has had them before. Says whether they
 * reached storage.
 */
export async function saveRules(game: Game, saving: Saving): Promise<boolean> {
  const { id, rules, note, basedOn } = saving;
  await transact(async (transaction) => {
    const [sets, histories] = [
      houseRulesShelf.within(transaction),
      historyShelf.within(transaction),
    ];
    const stored = await sets.get(id);
    const name = saving.name ?? stored?.name ?? refuse('bad-argument', GONE);
    const set = houseRulesOf(game, rules, name, { maker: saving.maker ?? stored?.maker });
    const earlier = stored ? versionsOf(stored, await histories.get(id)) : [];

    const keys = earlier.map(keyOfVersion);
    const bases = [basedOn && houseRulesOf(game, basedOn), stored];
    const from = bases
      .map((base) => base && keyOfVersion(base))
      .find((key) => key && keys.includes(key));
    // Later than the others, even if those came from a device with a fast clock.
    const savedAt = Math.max(Date.now(), ...earlier.map((version) => (version.savedAt ?? 0) + 1));
    const versions = versionsOf(set, { format: 1, versions: earlier }).map((version) => {
      if (keyOfVersion(version) !== keyOfVersion(set)) return version;
      const dated = earlier.includes(version) ? version : { ...version, savedAt, from };
      return note === undefined ? dated : withNote(dated, note.trim());
    });
    sets.put(id, revised<ShelvedRules>(HOUSE_RULES, id, stored, set));
    histories.put(id, { format: 1, versions });
  });
  return houseRulesShelf.isSaved(id);
}

export function noteVersion(id: string, key: string, note: string): Promise<void> {
  return transact(async (transaction) => {
    const histories = historyShelf.within(transaction);
    const set = (await houseRulesShelf.within(transaction).get(id)) ?? refuse('bad-argument', GONE);
    const versions = versionsOf(set, await histories.get(id)).map((version) =>
      keyOfVersion(version) === key ? withNote(version, note.trim()) : version,
    );
    histories.put(id, { format: 1, versions });
  });
}

/** Deletes a set with its history, and gives the way to bring both back. */
export async function removeRules(id: string): Promise<() => Promise<unknown>> {
  const { set, history } = await transact(async (transaction) => {
    const [sets, histories] = [
      houseRulesShelf.within(transaction),
      historyShelf.within(transaction),
    ];
    const found = { set: await sets.get(id), history: await histories.get(id) };
    sets.remove(id);
    histories.remove(id);
    return found;
  });
  return () => transact(async (later) => set && (await rulesAdmitter(later))(id, set, history));
}
