import { isBlank, yesOrNo } from '../../collection/import/values.ts';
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
import { listed, quote } from '../../engine/words.ts';
import { settingText } from '../../lab/wording.ts';

const LONGEST_CELL = 5000;
const MOST_WORDS_IN_A_NAME = 12;
const USUAL = /^(?:the)?(?:defaults?|usual|standard|normal)(?:rules)?$/;
const EDGES = /^[\s,;&+|(“"']+|(?:[\s,;&+|/.)”"']|\band)+$/g;
const BETWEEN_PHRASES = /[;&+|(]|,(?!\d)| (?:and|with|but) /i;
/** A setting in words, with its option's name and its value. */
const PHRASES: readonly (readonly [RegExp, string?])[] = [
  [/^(?:with )?(?<name>.+)$/i, 'on'],
  [/^(?:no|without) (?<name>.+)$/i, 'off'],
  [/^(?<name>.+) (?<value>\S+)$/],
  [/^(?<value>\d+) (?<name>.+)$/],
];

type Pair = readonly [name: string, value: string];

/** House rules that a cell may call by their name. */
export interface NamedSet {
  readonly game: string;
  readonly name: string;
  readonly rules: Rules;
}

/** Reads a preset or a saved set, `name=value` pairs, and phrases such as "3 prizes", in any mix. */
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
  const written = values.map((value, place): Pair => [parts[place]?.[1] ?? '', value]);

  const phrases = rulesCalled(game, lead, saved) ? [lead] : lead.split(BETWEEN_PHRASES);
  const pairs = written.map(([name, text]): Pair => {
    // A list or a battlefield has commas of its own.
    if (name === 'invention' || (name !== 'preset' && 'choices' in findOption(game, name))) {
      return [name, text];
    }
    const [value = '', ...more] = text.split(BETWEEN_PHRASES);
    phrases.push(...more);
    return [name, value.replace(EDGES, '')];
  });
  for (const phrase of phrases.map((one) => one.replace(EDGES, '')).filter(Boolean)) {
    const pair = rulesCalled(game, phrase, saved) ? undefined : pairIn(game, phrase);
    pairs.push(pair ?? ['preset', phrase]);
  }
  return rulesFrom(game, pairs, saved);
}

export function pairIn(game: Game, phrase: string): Pair | undefined {
  for (const [pattern, implied] of PHRASES) {
    const { name = '', value = implied } = pattern.exec(phrase)?.groups ?? {};
    const option = optionCalled(game, name);
    if (option === undefined || value === undefined) continue;
    if (implied && findOption(game, option).type !== 'boolean') {
      refuse('bad-option', `Write ${quote(phrase)} as ${option}=value.`);
    }
    return [option, value];
  }
  const invention = game.inventing?.shipped.find(({ name }) => folded(name) === folded(phrase));
  return invention && ['invention', invention.id];
}

function rulesFrom(game: Game, pairs: readonly Pair[], saved: readonly NamedSet[]): Rules {
  const names = pairs.flatMap(([name, value]) => (name === 'preset' ? value : []));
  const [base = resolveRules(game), another] = names.map(
    (name) =>
      rulesCalled(game, name, saved) ?? resolveRules(game, presetId(findPreset(game, name))),
  );
  if (another) refuse('bad-option', `Rules may name one preset, not ${listed(names.map(quote))}.`);

  const changes: Record<string, unknown> = { ...base };
  const inventions: string[] = [];
  for (const [name, value] of pairs) {
    if (name === 'invention') inventions.push(...value.toLowerCase().split(/[\s,]+/));
    else if (name !== 'preset') changes[name] = valueIn(findOption(game, name), value);
  }
  return resolveRules(game, undefined, changes, inventions);
}

function rulesCalled(game: Game, name: string, saved: readonly NamedSet[]): Rules | undefined {
  const key = folded(name);
  const preset = game.presets.find((one) =>
    [key, key.replace(/(?:rules|game|preset)$/, '')].includes(folded(one.name)),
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

export function optionCalled(game: Game, text: string): string | undefined {
  const key = folded(text);
  const options = Object.entries<Option>(game.options);
  const found =
    options.find(([name]) => folded(name) === key) ??
    options.find(([, { label }]) => folded(label) === key);
  return found?.[0];
}

function valueIn(option: Option, text: string): unknown {
  if (option.type === 'number') return typedValue(option, text.replace(/ ?%$/, ''));
  if (!('choices' in option)) {
    const isTick = /^(?:[01]|[^\s\d]+)$/.test(text) && !isBlank(text);
    return (isTick ? yesOrNo(text) : undefined) ?? typedValue(option, text);
  }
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
