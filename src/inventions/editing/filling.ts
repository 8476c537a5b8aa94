// Fills a word's blanks: with what was there wherever that fits, and else with what is usual.

import { must } from '../../engine/errors.ts';
import { isObject } from '../../engine/input.ts';
import type { Filling, Phrase } from '../../engine/invention.ts';
import { fits, inside, wordsFor, type Context } from '../grammar.ts';
import type { Slot } from '../slots.ts';
import type { Word } from '../word.ts';
import { isSame } from './paths.ts';

export type Fields = Readonly<Record<string, unknown>>;

export function fieldsOf(phrase: unknown): Fields {
  return isObject(phrase) ? phrase : { word: phrase };
}

/** `word` must fit where it stands. `isAimed`: it picks the target of a hostile step. */
export function filled(word: Word, given: Fields, context: Context, isAimed = false): Phrase {
  const inner = inside(context, word);
  const isHostile = word.isHostile === true && context.part !== 'cost';
  const victim = word.slots.find(({ sort }) => (isHostile ? sort === 'target' : isAimed));
  const fillings = new Map<Slot, Filling>();
  // A blank for one named thing has the fewest words to choose from, so it chooses first.
  for (const slot of word.slots.toSorted((one, other) => singleness(other) - singleness(one))) {
    const leaning = { beside: [...fillings.values()], isAimed: slot === victim };
    fillings.set(slot, keptFilling(given[slot.name], slot, inner) ?? usual(slot, inner, leaning));
  }
  const fields = word.slots
    .map((slot) => [slot.name, must(fillings.get(slot))] as const)
    .filter(([, filling]) => !isSame(filling, []));
  return fields.length === 0 ? word.id : { word: word.id, ...Object.fromEntries(fields) };
}

function singleness({ isSingle }: Slot): number {
  return isSingle ? 1 : 0;
}

/** As much of a phrase as fits here, or undefined if its word does not. */
export function keptPhrase(phrase: unknown, slot: Slot, context: Context): Phrase | undefined {
  const given = fieldsOf(phrase);
  const word = standIn(given.word, slot, context);
  if (!word) return undefined;
  // A comparison that has lost one of its sides would ask another question altogether.
  const isLost = (blank: Slot): boolean =>
    blank.isInline === true &&
    keptFilling(given[blank.name], blank, inside(context, word)) === undefined;
  return word.slots.some(isLost) ? undefined : filled(word, given, context);
}

export function keptPhrases(phrases: unknown, slot: Slot, context: Context): Phrase[] {
  return [phrases ?? []].flat().flatMap((phrase) => keptPhrase(phrase, slot, context) ?? []);
}

function keptFilling(given: unknown, slot: Slot, context: Context): Filling | undefined {
  if (slot.most !== undefined) return keptPhrases(given, slot, context);
  if (slot.choices) return Object.keys(slot.choices).find((id) => id === given);
  if (typeof given !== 'number') return keptPhrase(given, slot, context);
  return slot.range && given >= slot.range.min && given <= slot.range.max ? given : undefined;
}

/** The word itself, or else the one that comes closest to it here. */
function standIn(id: unknown, slot: Slot, context: Context): Word | undefined {
  const words = context.dictionary.words.get(slot.sort) ?? [];
  const named = words.filter((word) => word.id === id);
  const kin = words.filter((word) => named.some((old) => isAkin(old, word)));
  return [...named, ...kin].find((word) => fits(word, slot, context));
}

/** A standing rule and its passing form, or a choice and the luck that can take its place. */
function isAkin(old: Word, word: Word): boolean {
  if (old.pick === 'chosen') return word.pick === 'random';
  return `${old.say} {for}` === word.say || `${word.say} {for}` === old.say;
}

interface Leaning {
  /** What its word's other blanks hold. It differs from them, so that nothing swaps with itself. */
  readonly beside: readonly Filling[];
  /** It is best filled with something of a rival's. */
  readonly isAimed: boolean;
}

function usual(slot: Slot, context: Context, leaning: Leaning): Filling {
  if (slot.most !== undefined) return [];
  if (slot.choices) return must(Object.keys(slot.choices)[0]);
  return slot.range ? slot.range.usual : usualPhrase(slot, context, leaning);
}

/** Some word must fit. */
export function usualPhrase(
  slot: Slot,
  context: Context,
  { beside, isAimed }: Leaning = { beside: [], isAimed: false },
): Phrase {
  const words = wordsFor(slot, context).toSorted(
    (one, other) => oddness(one, context, isAimed) - oddness(other, context, isAimed),
  );
  for (const word of words) {
    const phrase = filled(word, {}, context, isAimed);
    if (!beside.some((other) => isSame(other, phrase))) return phrase;
  }
  return filled(must(words[0]), {}, context, isAimed);
}

function oddness({ id, sort, say, pick }: Word, { within }: Context, isAimed: boolean): number {
  if (sort === 'lasting') {
    // "1 more for this turn and 1 more" is hard to read, and a curse for ever is too much.
    const hasAmount = within.at(-1)?.slots.some((slot) => slot.sort === 'amount');
    return id === (hasAmount ? 'ever' : 'turns') ? 0 : 1;
  }
  if (sort !== 'target' && sort !== 'group') return 0;
  if (pick) return pick === 'every' ? 2 : 1;
  const isRivals = id === 'other' || `${id} ${say}`.includes('rival');
  return isRivals === isAimed ? 0 : 3;
}

/** The blanks that somebody has changed, which are worth carrying over to another word. */
export function changedFields(word: Word, phrase: Phrase, context: Context): Fields {
  const untouched = fieldsOf(filled(word, {}, context));
  const changed = Object.entries(fieldsOf(phrase)).filter(
    ([name, filling]) => !isSame(filling, untouched[name]),
  );
  return Object.fromEntries(changed);
}
