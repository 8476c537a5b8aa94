// Which words make sense where. The reader, the workshop's menus and random inventions all ask here.

import { listed } from '../engine/words.ts';
import type { Dictionary, NamedMoment } from './dictionary.ts';
import { kindOf } from './kinds.ts';
import type { Slot } from './slots.ts';
import type { Word } from './word.ts';

export type ClausePart = 'if' | 'cost' | 'chance' | 'do' | 'otherwise';

/** What fills an invention's holder, and each part of a clause. */
export const SLOTS: Readonly<Record<ClausePart | 'holder', Slot>> = {
  holder: { name: 'holder', sort: 'holder' },
  if: { name: 'if', sort: 'condition' },
  cost: { name: 'cost', sort: 'step' },
  chance: { name: 'chance', sort: 'chance' },
  do: { name: 'do', sort: 'step' },
  otherwise: { name: 'otherwise', sort: 'step' },
};

/** Where a slot stands. */
export interface Context {
  readonly dictionary: Dictionary;
  /** Null for the holder itself. */
  readonly clause: ClauseFacts | null;
  readonly part: ClausePart | 'holder';
  /** The words that it is inside, outermost first. */
  readonly within: readonly Word[];
}

export interface ClauseFacts {
  readonly holder: Word;
  readonly moment: NamedMoment;
  readonly isMarked: boolean;
}

export function inside(context: Context, word: Word): Context {
  return { ...context, within: [...context.within, word] };
}

/** Whether the clause acts for a piece, and not only for a side. */
export function hasIt({ holder, moment, isMarked }: ClauseFacts): boolean {
  return moment.about === 'piece' || holder.subject !== undefined || isMarked;
}

/** Why a holder cannot have a moment, to follow the moment's name; or null if it can. */
export function momentMisfit({ holder, moment, isMarked }: ClauseFacts): string | null {
  if (isMarked) return moment.holders ? 'is not for marked pieces' : null;
  const isOwn = holder.moments?.includes(moment.id) ?? true;
  const isOpen = moment.holders?.includes(holder.id) ?? true;
  return isOwn && isOpen ? null : `never comes for the holder "${holder.id}"`;
}

/** Why a word of the right sort cannot fill a slot, to follow the word's name; or null if it can. */
export function misfit(word: Word, slot: Slot, context: Context): string | null {
  const { clause, dictionary } = context;
  if (!clause) return null;
  const { moment, holder } = clause;

  if (slot.kind !== undefined && word.kind !== slot.kind) {
    return `is not about the right thing: this needs one ${kindOf(dictionary.vocabulary, slot.kind).noun}`;
  }
  if (word.at && !word.at.includes(moment.id)) return `means nothing at "${moment.id}"`;
  if (word.holders && (clause.isMarked || !word.holders.includes(holder.id))) {
    return `is only for the holder ${listed(word.holders, 'or')}`;
  }
  if (word.needsIt && !hasIt(clause)) return `needs a piece, and "${moment.id}" is about none`;
  if (word.pick && slot.isSingle) return 'picks from a group, where one named thing is needed';
  if (word.isInline !== undefined && word.isInline !== (slot.isInline ?? false)) {
    return word.isInline ? 'is only for comparisons' : 'is not for comparisons';
  }
  if (word.asks && !moment.asks) return `asks a question, and play cannot stop at "${moment.id}"`;
  if (word.isLucky && !mayUseLuck(word, context)) return 'uses luck, which cannot be done here';
  if (word.sort === 'step') return stepMisfit(word, moment, context);
  return word.sort === 'group' || word.sort === 'test' ? groupMisfit(word, context) : null;
}

function mayUseLuck(word: Word, { clause, part, within }: Context): boolean {
  if (clause?.moment.isStanding || within.some(({ sort }) => sort === 'group')) return false;
  return part === 'do' || part === 'otherwise' || (part === 'cost' && word.pick === 'random');
}

function stepMisfit(word: Word, moment: NamedMoment, { part }: Context): string | null {
  if (word.changes && !moment.isStanding) return 'is a standing rule, so it needs "always"';
  if (!word.changes && moment.isStanding) return 'must happen at some moment, and not always';
  return part === 'cost' && !word.isCost ? 'cannot be a cost' : null;
}

/** Whether a clause acts or asks must never tell what a hidden card is. */
function groupMisfit(word: Word, { clause, part, within }: Context): string | null {
  const group = within.find(({ sort }) => sort === 'group');
  const pick = within.find((outer) => outer.pick)?.pick;
  if (word.sort === 'test') {
    const isPaid = part === 'cost' && pick === 'chosen' && clause?.moment.isVoluntary === true;
    return group?.hidden && !isPaid ? 'would give a hidden card away' : null;
  }
  if (group) return 'cannot be inside another group';
  if (word.hidden === 'others' && pick === 'chosen')
    return 'is hidden, so it cannot be chosen from';
  if (!word.picks || (pick && word.picks.includes(pick))) return null;
  return `can only be ${listed(word.picks, 'or')}`;
}

/** The words that fit a slot, and whose own slots can all be filled. */
export function wordsFor(slot: Slot, context: Context): Word[] {
  return (context.dictionary.words.get(slot.sort) ?? []).filter((word) =>
    fits(word, slot, context),
  );
}

export function fits(word: Word, slot: Slot, context: Context): boolean {
  return misfit(word, slot, context) === null && canFinish(word, inside(context, word));
}

export function hasWordFor(slot: Slot, context: Context): boolean {
  return (context.dictionary.words.get(slot.sort) ?? []).some((word) => fits(word, slot, context));
}

function canFinish(word: Word, context: Context): boolean {
  return word.slots.every((slot) => {
    const needsWord = (slot.sort === 'target' || slot.sort === 'group') && slot.most === undefined;
    return !needsWord || hasWordFor(slot, context);
  });
}

/** The moments that a holder has, at which something can be done. */
export function momentsFor(dictionary: Dictionary, holder: Word, isMarked: boolean): NamedMoment[] {
  return dictionary.moments.filter((moment) => {
    const clause = { holder, moment, isMarked };
    const context: Context = { dictionary, clause, part: 'do', within: [] };
    return momentMisfit(clause) === null && hasWordFor(SLOTS.do, context);
  });
}
