// What a menu asks, and how a long one is grouped.

import type { NamedMoment } from '../dictionary.ts';
import type { ClausePart, Context } from '../grammar.ts';
import type { Sort } from '../slots.ts';
import type { Pick, Word } from '../word.ts';
import type { Place } from './paths.ts';
import { isAboutStatus } from './status.ts';

const QUESTIONS: Readonly<Record<Sort, string>> = {
  holder: 'Who has it?',
  condition: 'Only if what?',
  test: 'Only which ones?',
  chance: 'What kind of luck?',
  step: 'What happens?',
  amount: 'How much?',
  target: 'Which one?',
  group: 'Which ones?',
  lasting: 'For how long?',
  number: 'What number?',
  choice: 'Which?',
};

const STEP_QUESTIONS: Readonly<Partial<Record<ClausePart | 'holder', string>>> = {
  cost: 'What does it cost?',
  otherwise: 'What if you are unlucky?',
};

export function questionAt({ slot, context }: Place): string {
  return (slot.sort === 'step' && STEP_QUESTIONS[context.part]) || QUESTIONS[slot.sort];
}

/** In the order that menus show them. */
const HEADINGS = {
  none: '',
  replacing: 'In place of one of the game’s own',
  extra: 'Something new',
  used: 'When you choose',
  standing: 'All the time',
  piece: 'When something happens',
  side: 'As turns go by',
  marked: 'For whatever has this on it',
  outcome: 'Change how it turns out',
  deed: 'Do something',
  number: 'More or less',
  ability: 'A special ability',
  status: 'A status of its own',
  ending: 'End the game',
  is: 'It is so',
  isNot: 'It is not so',
  compared: 'Compare a number',
  named: 'Just this one',
  chosen: 'You choose one',
  every: 'All of them',
  nearest: 'The nearest',
  random: 'One by luck',
  counted: 'Or work it out',
};
const ORDER = Object.values(HEADINGS);

export function byHeading(one: { heading: string }, other: { heading: string }): number {
  return ORDER.indexOf(one.heading) - ORDER.indexOf(other.heading);
}

export function momentHeading(moment: NamedMoment, isMarked: boolean): string {
  if (isMarked) return HEADINGS.marked;
  if (moment.isStanding) return HEADINGS.standing;
  return HEADINGS[moment.isVoluntary ? 'used' : moment.about];
}

export function wordHeading(word: Word, context: Context): string {
  return HEADINGS[groupOf(word, context)];
}

function groupOf(word: Word, context: Context): keyof typeof HEADINGS | Pick {
  switch (word.sort) {
    case 'holder':
      return word.place ? 'replacing' : 'extra';
    case 'step':
      return context.part === 'cost' ? 'none' : stepGroup(word, context);
    case 'condition':
    case 'test':
      if (word.slots[0]?.isInline) return 'compared';
      return word.id.startsWith('not-') ? 'isNot' : 'is';
    case 'target':
      return word.pick ?? 'named';
    case 'amount':
      return 'counted';
    default:
      return 'none';
  }
}

function stepGroup(word: Word, { dictionary: { vocabulary } }: Context): keyof typeof HEADINGS {
  const trait = word.changes?.trait ?? word.marks;
  if (trait !== undefined) return vocabulary.numbers?.[trait] ? 'number' : 'ability';
  if (isAboutStatus(word)) return 'status';
  if (word.id === 'win' || word.id === 'lose') return 'ending';
  return word.at && !vocabulary.steps?.[word.id] ? 'outcome' : 'deed';
}
