import type { Command } from 'commander';
import type { Game } from '../engine/game.ts';
import {
  changesIn,
  checkHouseRulesSize,
  parseHouseRulesText,
  readHouseRules,
  type HouseRules,
  type Signature,
} from '../engine/house-rules.ts';
import { own } from '../engine/input.ts';
import {
  sameValue,
  typedValue,
  type Option,
  type OptionValue,
  type Rules,
} from '../engine/options.ts';
import { findOption, resolveRules } from '../engine/rules.ts';
import { readText, withFile } from './files.ts';
import { assignment, jsonOrText, repeated } from './flags.ts';
import { inventionsFrom } from './invention-flag.ts';

export interface RuleFlags {
  readonly preset?: string;
  readonly rules?: string;
  readonly rule?: readonly string[];
  readonly invention?: readonly string[];
}

const CHANGED = ' (changed)';

export function addRuleFlags(command: Command): void {
  command
    .option('--preset <id>', "start from one of the game's presets")
    .option('--rules <file>', 'add the house rules in a JSON file')
    .option('--rule <name=value>', 'change one option; may be repeated', repeated)
    .option(
      '--invention <id-or-file>',
      'add a made-up rule, for all or as in ID@0 or ID@toy; may be repeated',
      repeated,
    );
}

/** Every option's value: the defaults, then the preset, then the file, then each --rule and --invention. */
export function rulesFrom(game: Game, flags: RuleFlags): Rules {
  return signedRulesFrom(game, flags).rules;
}

export interface SignedRules extends Signature {
  readonly rules: Rules;
  readonly name?: string;
}

/** The same, with what the file says of itself. Its name says if other flags have changed it. */
export function signedRulesFrom(game: Game, flags: RuleFlags): SignedRules {
  const file = flags.rules === undefined ? undefined : readRulesFile(game, flags.rules);
  const filed = file ? changesIn(file) : {};
  const typed = (flags.rule ?? []).map((text) => {
    const [name, value] = assignment('--rule', text, 'turnLimit=50');
    return [name, optionValue(name, findOption(game, name), value)] as const;
  });
  const changes = { ...filed, ...Object.fromEntries(typed) };
  const rules = resolveRules(game, flags.preset, changes, inventionsFrom(game, flags.invention));
  if (!file) return { rules };

  const isAsFiled = Object.entries(rules).every(([option, value]) =>
    sameValue(value, own(filed, option) ?? own<Option>(game.options, option)?.default),
  );
  const { name, maker, note } = file;
  return { rules, maker, note, ...(name && { name: isAsFiled ? name : changedName(name) }) };
}

export function changedName(name: string): string {
  return name.endsWith(CHANGED) ? name : name + CHANGED;
}

function readRulesFile(game: Game, path: string): HouseRules {
  return withFile(path, 'use the rules in', () =>
    readHouseRules(game, parseHouseRulesText(readText(path, checkHouseRulesSize))),
  );
}

/** A list may also be written in JSON. */
export function optionValue(name: string, option: Option, text: string): unknown {
  const isJson = option.type === 'list' && text.startsWith('[');
  return isJson ? jsonOrText(name, text) : typedValue(option, text);
}

/** A value as --rule takes it. */
export function valueText(value: OptionValue): string {
  return typeof value === 'object' ? value.join(',') : String(value);
}
