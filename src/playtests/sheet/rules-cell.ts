import { isBlank } from '../../collection/import/values.ts';
import { folded } from '../../collection/names.ts';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { inventionsIn } from '../../engine/invention.ts';
import { presetId, typedValue, type Option, type Rules } from '../../engine/options.ts';
import {
  changedRules,
  findOption,
  findPreset,
  matchingPreset,
  resolveRules,
} from '../../engine/rules.ts';
import { quote } from '../../engine/words.ts';
import { settingText } from '../../lab/wording.ts';

const LONGEST_CELL = 5000;
const MOST_WORDS_IN_A_NAME = 12;
const USUAL = /^(?:the)?(?:defaults?|usual|standard|normal)(?:rules)?$/;
const EDGES = /^[\s,;&+|(“"']+|(?:[\s,;&+|)”"']|\band)+$/g;

/** House rules that a cell may call by their name. */
export interface NamedSet {
  readonly game: string;
  readonly name: string;
  readonly rules: Rules;
}

/** Reads nothing, a preset or a saved set, `name=value` pairs, or one of those and then pairs. */
export function rulesIn(game: Game, cell: string, saved: readonly NamedSet[] = []): Rules {
  if (cell.length > LONGEST_CELL) refuse('too-large', 'Rules has over 5,000 letters.');
  const whole = cell.normalize('NFKC').replace(/\s+/g, ' ');
  const named = rulesCalled(game, whole, saved);
  if (named) return named;

  // Between two signs stand the value of one pair and the name of the next.
  const pieces = whole.split(whole.includes('=') ? '=' : ':');
  const parts = pieces.map((piece, place) =>
    place < pieces.length - 1 ? splitAtName(game, piece) : ([piece, ''] as const),
  );
  const [lead = '', ...values] = parts.map(([text]) => text.replace(EDGES, ''));
  const pairs = values.map((value, place) => [parts[place]?.[1] ?? '', value] as const);

  const base = pairs.find(([name]) => name === 'preset')?.[1] ?? lead;
  const changes: Record<string, unknown> = { ...baseRules(game, base, saved) };
  const inventions: string[] = [];
  for (const [name, value] of pairs) {
    if (name === 'invention') inventions.push(...value.toLowerCase().split(/[\s,]+/));
    else if (name !== 'preset') changes[name] = valueIn(findOption(game, name), value);
  }
  return resolveRules(game, undefined, changes, inventions);
}

function baseRules(game: Game, name: string, saved: readonly NamedSet[]): Rules {
  const named = rulesCalled(game, name, saved);
  if (named) return named;
  if (optionCalled(game, name.replace(/\s*\d+$/, ''))) {
    refuse('bad-option', `Write ${quote(name)} as name=value.`);
  }
  return resolveRules(game, presetId(findPreset(game, name)));
}

function rulesCalled(game: Game, name: string, saved: readonly NamedSet[]): Rules | undefined {
  const key = folded(name);
  const preset = game.presets.find((one) =>
    [key, key.replace(/rules$/, '')].includes(folded(one.name)),
  );
  if (preset) return resolveRules(game, presetId(preset));
  const set = saved.find((one) => key !== '' && one.game === game.id && folded(one.name) === key);
  return set?.rules ?? (isBlank(name) || USUAL.test(key) ? resolveRules(game) : undefined);
}

/** A name may be an option's label, of several words. An unknown one is taken to be one word. */
function splitAtName(game: Game, piece: string): readonly [before: string, name: string] {
  const starts = Array.from(piece.matchAll(/[^\s,;&+|(]+/g), ({ index }) => index);
  const afterMark = piece.search(/[^,;|]*$/);
  const candidates = starts.filter((start) => start >= afterMark).slice(-MOST_WORDS_IN_A_NAME);
  for (const start of candidates) {
    const name = optionCalled(game, piece.slice(start));
    if (name) return [piece.slice(0, start), name];
  }
  const last = starts.at(-1) ?? 0;
  const word = piece.slice(last).trim();
  const keyword = /^(preset|invention)s?$/i.exec(word)?.[1]?.toLowerCase();
  return [piece.slice(0, last), keyword ?? word];
}

function optionCalled(game: Game, text: string): string | undefined {
  const key = folded(text);
  const options = Object.entries<Option>(game.options);
  const found =
    options.find(([name]) => folded(name) === key) ??
    options.find(([, { label }]) => folded(label) === key);
  return found?.[0];
}

function valueIn(option: Option, text: string): unknown {
  if (!('choices' in option)) return typedValue(option, text);
  const choiceIn = (typed: string): string =>
    option.choices.find(({ value, label }) => [value, label].map(folded).includes(folded(typed)))
      ?.value ?? typed;
  if (option.type === 'choice') return choiceIn(text);
  const members = text.split(/[\s,+[\]"]+/).filter(Boolean);
  return members.map(choiceIn).filter((member) => !isBlank(member));
}

/** What to write under Rules. Undefined if they have an invention, which only their name can give. */
export function rulesCellOf(game: Game, rules: Rules): string | undefined {
  if (inventionsIn(rules).length > 0) return undefined;
  const pairs = Object.entries(changedRules(game, rules)).map((pair) => settingText(...pair));
  return matchingPreset(game, rules)?.name ?? pairs.join('; ');
}
