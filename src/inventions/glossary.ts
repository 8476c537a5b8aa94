// A game's whole vocabulary as text, for people who write inventions in files.

import { listed } from '../engine/words.ts';
import { dictionaryOf, type NamedMoment } from './dictionary.ts';
import { kindOf } from './kinds.ts';
import { PIECE, type Slot, type Sort } from './slots.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Word } from './word.ts';

export interface GlossaryEntry {
  readonly word: string;
  /** Its part of a sentence, with each blank's name in capitals. */
  readonly reads: string;
  /** What each blank takes, by its name. */
  readonly blanks: Readonly<Record<string, string>>;
  /** Where it fits, and what else to know. */
  readonly notes: readonly string[];
}

export interface GlossarySection {
  readonly title: string;
  /** Where these words go. */
  readonly use: string;
  readonly entries: readonly GlossaryEntry[];
}

const SECTIONS: readonly (readonly [Sort, string, string])[] = [
  ['step', 'Steps', '"do", "otherwise" and "cost"'],
  ['condition', 'Conditions', '"if"'],
  ['chance', 'Chances', '"chance"'],
  ['target', 'Targets', 'a blank that takes a target'],
  ['group', 'Groups', 'a blank that takes a group'],
  ['test', 'Filters', 'the "where" of a group'],
  ['amount', 'Amounts', 'a blank that takes an amount'],
  ['lasting', 'Durations', 'a blank that takes a duration'],
];

export function glossaryOf(vocabulary: Vocabulary): GlossarySection[] {
  const { words, moments } = dictionaryOf(vocabulary);
  const entriesOf = (sort: Sort): GlossaryEntry[] =>
    (words.get(sort) ?? []).map((word) => entryOf(vocabulary, word));
  return [
    { title: 'Holders', use: '"holder"', entries: entriesOf('holder') },
    { title: 'Moments', use: '"when"', entries: moments.map(momentEntry) },
    ...SECTIONS.map(([sort, title, use]) => ({ title, use, entries: entriesOf(sort) })),
  ].filter(({ entries }) => entries.length > 0);
}

function readsOf(say: string): string {
  return say
    .replace(/\{[\w-]+\?[^|}]*\|([^}]*)\}/g, '$1')
    .replace('{where}', '')
    .replaceAll("{it's}", 'its')
    .replaceAll('{it}', 'it')
    .replaceAll('{invention}', 'this invention')
    .replace(/\{([\w-]+)('s)?\}/g, (_, name: string, whose = '') => name.toUpperCase() + whose);
}

function momentEntry(moment: NamedMoment): GlossaryEntry {
  const { id, say, isStanding, isVoluntary, asks, holders } = moment;
  const notes = [
    isStanding && 'A standing rule',
    isVoluntary ? 'The player sets it off' : asks && 'May ask questions',
    holders && `Only for ${listed(holders, 'or')}`,
  ];
  return { word: id, reads: readsOf(say), blanks: {}, notes: notes.filter(isText) };
}

function entryOf(vocabulary: Vocabulary, word: Word): GlossaryEntry {
  const { id, say, tail = '', slots, sort, kind } = word;
  const noun = kind === undefined ? undefined : kindOf(vocabulary, kind).noun;
  const notes = [
    noun !== undefined && sort !== 'condition' && `${sort === 'test' ? 'For' : 'Gives'}: ${noun}`,
    word.isPower && 'Can be a power',
    word.changes && 'For standing rules',
    word.isCost && 'Can be a cost',
    word.isInline !== undefined && `${word.isInline ? 'Only' : 'Not'} in comparisons`,
    word.hidden && 'Hidden cards',
    word.picks && `Only ${listed(word.picks, 'or')}`,
    (word.at ?? word.moments) && `Only at ${listed(word.at ?? word.moments ?? [], 'or')}`,
    word.holders && `Only for ${listed(word.holders, 'or')}`,
  ];
  return {
    word: id,
    reads: readsOf(say + tail),
    blanks: Object.fromEntries(slots.map((slot) => [slot.name, takenBy(vocabulary, slot)])),
    notes: notes.filter(isText),
  };
}

function takenBy(vocabulary: Vocabulary, { sort, choices, range, ...slot }: Slot): string {
  if (choices) return listed(Object.keys(choices), 'or');
  if (range) return `${range.min} to ${range.max}${sort === 'amount' ? ', or an amount' : ''}`;
  if (sort === 'test') return `up to ${slot.most} filters`;
  if (sort === 'lasting') return 'a duration';
  if (sort !== 'target') return `a ${sort}`;
  return `a ${slot.isSingle ? 'named ' : ''}target (${kindOf(vocabulary, slot.kind ?? PIECE).noun})`;
}

function isText(note: unknown): note is string {
  return typeof note === 'string';
}
