import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { findSetting, isSeatSetting, readSetting } from '../../lab/settings.ts';
import { assignment } from '../flags.ts';
import { changedName, optionValue, signedRulesFrom, type RuleFlags } from '../rule-flags.ts';

/** One set of rules in the lab, where a --rule may be a seat's setting, as in 1.prizes=6. */
export interface Side {
  readonly rules: Rules;
  readonly seatChanges: Rules;
  readonly name?: string;
}

export function sideFrom(game: Game, flags: RuleFlags & { readonly name?: string }): Side {
  const texts = (flags.rule ?? []).map((text) => text.trim());
  const rule = texts.filter((text) => !isSeatSetting(text));
  const { rules, name: filed } = signedRulesFrom(game, { ...flags, rule });
  const changes = texts.filter(isSeatSetting).map((text) => {
    const [name, written] = assignment('--rule', text, '1.prizes=6');
    const value = optionValue(name, findSetting(game, name), written);
    return [name, readSetting(game, name, value)] as const;
  });
  const name = flags.name ?? (filed && changes.length > 0 ? changedName(filed) : filed);
  return { rules, seatChanges: Object.fromEntries(changes), name };
}
