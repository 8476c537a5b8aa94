import { refuse } from './errors.ts';
import type { Game, GameInfo, GameTypes } from './game.ts';
import { deepFreeze, isPlainObject, own } from './input.ts';
import { inventionsIn, optionsIn, withInventions, type Invention } from './invention.ts';
import {
  presetId,
  readValue,
  sameValue,
  type Option,
  type OptionValue,
  type Preset,
  type Rules,
} from './options.ts';
import { didYouMean, listed, quote } from './words.ts';

export function findOption(game: GameInfo, name: string): Option {
  const option = own<Option>(game.options, name);
  if (option) return option;
  const hint = didYouMean(name, Object.keys(game.options));
  return refuse('unknown-option', `${game.name} has no option ${quote(name)}.${hint}`);
}

export function findPreset(game: GameInfo, id: unknown): Preset {
  const wanted = typeof id === 'string' ? presetId({ name: id }) : null;
  const preset = game.presets.find((candidate) => presetId(candidate) === wanted);
  if (preset) return preset;
  const ids = game.presets.map(presetId);
  return refuse(
    'unknown-preset',
    `${game.name} has no preset ${quote(id)}.${didYouMean(id, ids)} It has ${listed(ids)}.`,
  );
}

/** Checks an untrusted list of shipped ids and whole definitions. */
export function readInventionsFor(game: GameInfo, input: unknown): readonly Invention[] {
  if (game.inventing) return game.inventing.read(input);
  if (Array.isArray(input) && input.length === 0) return [];
  return refuse('bad-invention', `${game.name} has no words for inventions.`);
}

/**
 * Every option's value: the defaults, under the preset, under the untrusted `changes`. Those may
 * have `inventions` among them, and any `more` follow those.
 */
export function resolveRules<T extends GameTypes>(
  game: Game<T>,
  preset?: unknown,
  changes: unknown = {},
  more?: unknown,
): T['rules'] {
  if (!isPlainObject(changes)) {
    refuse('bad-option', `The rules must be an object of options, not ${quote(changes)}.`);
  }

  const rules: Record<string, OptionValue> = {};
  for (const [name, option] of Object.entries<Option>(game.options)) rules[name] = option.default;
  if (preset !== undefined) Object.assign(rules, findPreset(game, preset).rules);
  const lists = [more];
  for (const [name, value] of Object.entries(changes)) {
    if (name === 'inventions' && !own(game.options, name)) {
      lists.unshift(value);
      continue;
    }
    const option = findOption(game, name);
    if (value !== undefined) rules[name] = readValue(name, option, value);
  }

  // Built in one go, the object keeps a fixed shape, which engines read much faster.
  // Views share it, and its lists may be a default's or a preset's own, so all of it is frozen.
  const options = Object.fromEntries(Object.entries(rules));
  const resolved = deepFreeze(withInventions(options, joinInventions(game, lists)));
  game.checkRules?.(resolved);
  return resolved;
}

function joinInventions(game: GameInfo, lists: readonly unknown[]): readonly Invention[] {
  const read = lists.flatMap((list) => (list === undefined ? [] : [readInventionsFor(game, list)]));
  return read.length > 1 ? readInventionsFor(game, read.flat()) : (read[0] ?? []);
}

/** The options that differ from the defaults. It leaves inventions out. */
export function changedRules(game: GameInfo, rules: Rules): Rules {
  const changed = Object.entries(optionsIn(rules)).filter(
    ([name, value]) => !sameValue(value, findOption(game, name).default),
  );
  return Object.fromEntries(changed);
}

/** The preset that gives exactly these rules, if one does. */
export function matchingPreset(game: GameInfo, rules: Rules): Preset | undefined {
  if (inventionsIn(rules).length > 0) return undefined;
  return game.presets.find((preset) =>
    Object.entries<Option>(game.options).every(([name, option]) =>
      sameValue(rules[name] ?? option.default, preset.rules[name] ?? option.default),
    ),
  );
}
