// The words that could stand at a place, each filled in and worded as it would read there.

import { refuse } from '../../engine/errors.ts';
import type { Filling, Phrase } from '../../engine/invention.ts';
import { inside, wordsFor, type Context } from '../grammar.ts';
import type { Parsed } from '../parse.ts';
import { nodesIn, parseWord, phraseOf, type Node, type WordNode } from '../phrases.ts';
import { phraseInWords } from '../sentence.ts';
import type { Slot } from '../slots.ts';
import type { Word } from '../word.ts';
import { changedFields, fieldsOf, filled, type Fields } from './filling.ts';
import { wordHeading } from './headings.ts';
import { holdersOf } from './mend.ts';
import type { Choice } from './menu.ts';
import { isSame, withValueAt, type Place } from './paths.ts';
import { givesStatus, hasStatus, isAboutStatus } from './status.ts';

/** Some words say little without their first blank, so a menu lists them once for each filling. */
export function spreadSlot({ sort, pick, slots: [first] }: Word): Slot | undefined {
  const isSpread = pick || first?.isInline || (sort === 'holder' && first?.choices);
  return isSpread ? first : undefined;
}

export function wordChoices(parsed: Parsed, place: Place): Choice[] {
  const { slot, path, context } = place;
  const node = place.node?.type === 'word' ? place.node : undefined;
  const current = node && phraseOf(node);
  const words = slot.sort === 'holder' ? holdersOf(context.dictionary) : wordsFor(slot, context);
  const hasOwnStatus = hasStatus(parsed);
  const makesSense = (word: Word): boolean =>
    hasOwnStatus || !isAboutStatus(word) || givesStatus(word) || word === node?.word;

  return words.filter(makesSense).flatMap((word) =>
    phrasesOf(word, node, context).flatMap((phrase) => {
      const tree = parseWord(phrase, place, neverRefused);
      const isCurrent = isSame(phrase, current);
      if (!isCurrent && nodesIn(tree).some(meetsItself)) return [];
      return {
        label: phraseInWords(parsed, tree),
        heading: wordHeading(word, context),
        isCurrent,
        result: withValueAt(parsed.source, path, phrase),
      };
    }),
  );
}

/** As in "it is next to it", where a moment is about nothing else. */
export function meetsItself(node: Node): boolean {
  const things = (node.type === 'word' ? node.children : []).flatMap((child) =>
    child.type === 'word' && child.slot.isSingle ? child.word : [],
  );
  return new Set(things).size < things.length;
}

function neverRefused(_: unknown, problem: string): never {
  return refuse('bad-invention', `A word in this menu ${problem}`);
}

function phrasesOf(word: Word, old: WordNode | undefined, context: Context): Phrase[] {
  const given = carried(old, word);
  const slot = spreadSlot(word);
  if (!slot) return [filled(word, given, context)];

  const [oldFirst] = old?.children ?? [];
  const inner = inside(context, word);
  const firsts: Filling[] = slot.choices
    ? Object.keys(slot.choices)
    : wordsFor(slot, inner).map((first) =>
        filled(first, carried(oldFirst?.type === 'word' ? oldFirst : undefined, first), inner),
      );
  return firsts.map((first) => filled(word, { ...given, [slot.name]: first }, context));
}

function carried(old: WordNode | undefined, to: Word): Fields {
  if (!old) return {};
  const phrase = phraseOf(old);
  return old.word === to ? fieldsOf(phrase) : changedFields(old.word, phrase, old.context);
}
