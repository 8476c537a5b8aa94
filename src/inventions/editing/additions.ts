// What may be added to an invention, or taken out of it, a whole part at a time.

import {
  MOST_CLAUSES,
  MOST_CONDITIONS,
  MOST_COSTS,
  MOST_STEPS,
} from '../../engine/invention-shape.ts';
import type { Invention } from '../../engine/invention.ts';
import { hasWordFor, momentsFor, type ClausePart } from '../grammar.ts';
import type { Parsed, ParsedClause } from '../parse.ts';
import { subjectOf } from '../sentence.ts';
import { mayAsk } from './mend.ts';
import type { Addition } from './menu.ts';
import { placeAt, withValueAt } from './paths.ts';
import { hasStatus } from './status.ts';

export function clauseAdditions(parsed: Parsed, clause: ParsedClause): Addition[] {
  const { path, moment, source } = clause;
  const words = (label: string, part: ClausePart, most: number): Addition[] => {
    const { length } = clause[part];
    const at = part === 'chance' ? [...path, part] : [...path, part, length];
    const { slot, context } = placeAt(parsed, at);
    return length < most && hasWordFor(slot, context) ? [{ label, path: at }] : [];
  };
  const always = [
    ...words('And also', 'do', MOST_STEPS),
    ...words('Only if', 'if', MOST_CONDITIONS),
  ];
  if (moment.isStanding) return always;

  return [
    ...always,
    ...words('A cost', 'cost', MOST_COSTS),
    ...words('Luck', 'chance', 1),
    ...(source.chance ? words('If unlucky', 'otherwise', MOST_STEPS) : []),
    ...(source.limit ? [] : [{ label: 'A limit', path: [...path, 'limit'] }]),
    ...(mayAsk(moment) && !source.may ? [{ label: 'If you wish', path: [...path, 'may'] }] : []),
  ];
}

/** Another clause: for the holder, or for whatever has the invention's status. */
export function newClauses(parsed: Parsed): Addition[] {
  const { length } = parsed.clauses;
  const { context, word } = parsed.holder;
  const has = (isMarked: boolean): boolean =>
    length < MOST_CLAUSES && momentsFor(context.dictionary, word, isMarked).length > 0;
  const plain = {
    label: length === 0 ? 'A sentence' : 'Another sentence',
    path: ['clauses', length, 'when'],
  };
  const marked = {
    label: `What happens to ${subjectOf(parsed, true)}`,
    path: ['clauses', length, 'marked'],
    isWanted: parsed.clauses.every(({ isMarked }) => !isMarked),
  };
  return [...(hasStatus(parsed) && has(true) ? [marked] : []), ...(has(false) ? [plain] : [])];
}

/** Undefined if the invention would then be nothing at all. */
export function withoutClause(parsed: Parsed, { path }: ParsedClause): Invention | undefined {
  const isNeeded = parsed.clauses.length === 1 && parsed.holder.word.idle === undefined;
  return isNeeded ? undefined : withValueAt(parsed.source, path, undefined);
}
