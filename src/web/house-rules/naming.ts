// What some rules are called, and who made them.

import { useEffect, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import { inventionsIn, withInventions } from '../../engine/invention.ts';
import type { Rules } from '../../engine/options.ts';
import { matchingPreset } from '../../engine/rules.ts';
import { gameDraftSlot, useDraft, type DraftSlot } from '../storage/drafts.ts';
import { rulesFromLink } from './rules-link.ts';
import { sameRules } from './same-rules.ts';
import { useSavedRules, type NamedRules, type SavedRules, type SavedVersion } from './saved.ts';

/** The rules that were last chosen, saved, opened or linked to. Edits in any form start from them. */
export function originSlot(game: Game): DraftSlot<NamedRules> {
  return gameDraftSlot('rules origin', game);
}

/** A link's rules. Their name and maker follow them to the tab's other pages. */
export function useLinkedRules(game: Game, link: string | undefined): NamedRules {
  const [linked] = useState(() => rulesFromLink(game, link));
  useEffect(() => {
    if (linked.name ?? linked.maker ?? linked.note) originSlot(game).keep(linked);
  }, [game, linked]);
  return linked;
}

export interface KnownRules extends NamedRules {
  /** Where they are saved, if they are. */
  readonly set?: SavedRules;
  readonly version?: SavedVersion;
}

export function useKnownRules(game: Game): (rules: Rules) => KnownRules {
  return knownAmong(game, useSavedRules(game), useDraft(originSlot(game)));
}

/** Gives all that is known of some rules: as saved here, or else as they arrived. */
export function knownAmong(
  game: Game,
  sets: readonly SavedRules[],
  origin = originSlot(game).get(),
): (rules: Rules) => KnownRules {
  return (rules) => {
    const alike = sets.flatMap((set) => {
      const version = set.versions.find((each) => sameRules(game, each.rules, rules));
      return version ? { set, version } : [];
    });
    const found =
      alike.find(({ set }) => set.name === origin?.name) ??
      alike.find(({ set, version }) => version === set.inUse) ??
      alike[0];
    if (!found) return origin && sameRules(game, origin.rules, rules) ? origin : { rules };
    const { set, version } = found;
    return { rules, name: set.name, maker: set.maker, note: version.note, set, version };
  };
}

/** "Rainy day", or "Rainy day, version 2" once there are several. */
export function titleOf({ name, set, version }: Omit<KnownRules, 'rules'>): string | undefined {
  return set && version && set.versions.length > 1 ? `${name}, version ${version.number}` : name;
}

/** Gives what some rules are called, if they have a name or are a preset. */
export function useRulesNames(game: Game): (rules: Rules) => string | undefined {
  const known = useKnownRules(game);
  return (rules) => titleOf(known(rules)) ?? matchingPreset(game, rules)?.name;
}

/** Credits whoever made the rules in play, which may also hold the powers that toys have brought. */
export function useMakersCredit(game: Game, rules: Rules): string | undefined {
  const known = useKnownRules(game);
  const inventions = inventionsIn(rules);
  const last = inventions.findLastIndex(({ heldBy = [] }) => heldBy.length === 0);
  for (let length = inventions.length; length > last; length--) {
    const { name, maker } = known(withInventions(rules, inventions.slice(0, length)));
    if (maker) return `House rules${name ? ` “${name}”` : ''} by ${maker}.`;
  }
  return undefined;
}
