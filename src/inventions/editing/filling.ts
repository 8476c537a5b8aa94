// Fills a word's blanks: with what was there wherever that fits, and else with what is usual.

import { must } from '../../engine/errors.ts';
import { isObject } from '../../engine/input.ts';
import type { Filling, Phrase } from '../../engine/invention.ts';
import { fits, inside, wordsFor, type Context } from '../grammar.ts';
import type { Slot } from '../slots.ts';
import type { Word } from '../word.ts';
import { isSame } from './paths.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** It reaches the rival's next turn, which suits a gift and a curse alike. */
const USUAL_LASTING = 'turns';

export function fieldsOf(phrase: unknown): Fields {
  return isObject(phrase) ? phrase : { word: phrase };
}

/** `word` must fit where it stands. */
export function filled(word: Word, given: Fields, context: Context): Phrase {
  const inner = inside(context, word);
  const fillings: Record<string, Filling> = {};
  for (const slot of word.slots) {
    const filling =
      keptFilling(given[slot.name], slot, inner) ?? usual(slot, inner, Object.values(fillings));
    if (!isSame(filling, [])) fillings[slot.name] = filling;
  }
  return Object.keys(fillings).length === 0 ? word.id : { word: word.id, ...fillings };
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

function usual(slot: Slot, context: Context, beside: readonly Filling[]): Filling {
  if (slot.most !== undefined) return [];
  if (slot.choices) return must(Object.keys(slot.choices)[0]);
  return slot.range ? slot.range.usual : usualPhrase(slot, context, beside);
}

/** Some word must fit. It differs from those `beside` it, so that nothing swaps with itself. */
export function usualPhrase(slot: Slot, context: Context, beside: readonly Filling[] = []): Phrase {
  const words = wordsFor(slot, context).toSorted(
    (one, other) => oddness(one, context) - oddness(other, context),
  );
  for (const word of words) {
    const phrase = filled(word, {}, context);
    if (!beside.some((other) => isSame(other, phrase))) return phrase;
  }
  return filled(must(words[0]), {}, context);
}

function oddness({ id, sort, say, pick }: Word, { part, within }: Context): number {
  if (sort === 'lasting') return id === USUAL_LASTING ? 0 : 1;
  if (sort !== 'target' && sort !== 'group') return 0;
  if (pick) return 1;
  const wantsRival = part !== 'cost' && within.some((word) => word.isHostile);
  const isRivals = id === 'other' || `${id} ${say}`.includes('rival');
  return isRivals === wantsRival ? 0 : 2;
}

/** The blanks that somebody has changed, which are worth carrying over to another word. */
export function changedFields(word: Word, phrase: Phrase, context: Context): Fields {
  const untouched = fieldsOf(filled(word, {}, context));
  const changed = Object.entries(fieldsOf(phrase)).filter(
    ([name, filling]) => !isSame(filling, untouched[name]),
  );
  return Object.fromEntries(changed);
}
