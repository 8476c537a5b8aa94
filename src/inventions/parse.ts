// Checks an invention's words, and gives the tree that its sentence and its play are both made from.

import { refuse } from '../engine/errors.ts';
import { inventionNamed } from '../engine/invention-shape.ts';
import type { Clause, Invention, Phrase } from '../engine/invention.ts';
import { didYouMean, printable, quote } from '../engine/words.ts';
import type { Dictionary } from './dictionary.ts';
import { momentMisfit, SLOTS, type ClauseFacts, type ClausePart } from './grammar.ts';
import { parseWord, phraseOf, type Path, type Reject, type WordNode } from './phrases.ts';
import type { Moment } from './vocabulary.ts';
import type { Word } from './word.ts';

export interface ParsedClause extends ClauseFacts, Readonly<Record<ClausePart, WordNode[]>> {
  readonly path: Path;
  readonly source: Clause;
}

export interface Parsed {
  readonly source: Invention;
  readonly holder: WordNode;
  readonly clauses: readonly ParsedClause[];
}

/** `invention` must have the right shape. */
export function parse(dictionary: Dictionary, invention: Invention): Parsed {
  const reject: Reject = (path, problem) =>
    refuse(
      'bad-invention',
      `In ${inventionNamed(invention)}, ${printable(path.join('.'))} ${problem}`,
    );
  const context = { dictionary, clause: null, part: 'holder', within: [] } as const;
  const holder = parseWord(
    invention.holder,
    { slot: SLOTS.holder, path: ['holder'], context },
    reject,
  );

  if (invention.clauses.length === 0 && holder.word.idle === undefined) {
    reject(['clauses'], 'is empty, so it would do nothing.');
  }
  const namesToy = invention.heldBy?.some(({ toy }) => toy !== undefined);
  if (namesToy && !(holder.word.isPower && dictionary.vocabulary.piece?.toyOf)) {
    reject(['heldBy'], `names a toy, but the holder is "${holder.word.id}".`);
  }
  const clauses = invention.clauses.map((clause, index) =>
    parseClause(dictionary, holder.word, clause, ['clauses', index], reject),
  );
  return { source: invention, holder, clauses };
}

function parseClause(
  dictionary: Dictionary,
  holder: Word,
  source: Clause,
  path: Path,
  reject: Reject,
): ParsedClause {
  const { moments, vocabulary } = dictionary;
  const moment = moments.find(({ id }) => id === source.when);
  if (!moment) {
    const hint = didYouMean(
      source.when,
      moments.map(({ id }) => id),
    );
    reject([...path, 'when'], `is ${quote(source.when)}, which is no moment in this game.${hint}`);
  }
  const clause = { holder, moment, isMarked: source.marked === true };
  if (clause.isMarked && !vocabulary.piece)
    reject([...path, 'marked'], 'needs a game with pieces.');
  const problem = momentMisfit(clause);
  if (problem !== null) reject([...path, 'when'], `is "${moment.id}", which ${problem}.`);
  checkParts(source, clause, (part, text) => reject([...path, part], text));

  const parsePart = (part: ClausePart): WordNode[] => {
    const context = { dictionary, clause, part, within: [] };
    const phrases: readonly Phrase[] = [source[part] ?? []].flat();
    return phrases.map((phrase, index) => {
      const at = part === 'chance' ? [...path, part] : [...path, part, index];
      return parseWord(phrase, { slot: SLOTS[part], path: at, context }, reject);
    });
  };
  return {
    ...clause,
    path,
    source,
    if: parsePart('if'),
    cost: parsePart('cost'),
    chance: parsePart('chance'),
    do: parsePart('do'),
    otherwise: parsePart('otherwise'),
  };
}

/** What is used at such a moment needs a cost or a limit. */
export function isEndless(moment: Moment): boolean {
  return moment.isOpen !== undefined && moment.after === undefined;
}

function checkParts(
  clause: Clause,
  { moment }: ClauseFacts,
  reject: (part: keyof Clause, problem: string) => never,
): void {
  const has = (part: keyof Clause): boolean => [clause[part] ?? []].flat().some(Boolean);
  if (!has('do')) reject('do', 'is empty, so it would do nothing.');
  if (has('otherwise') && !has('chance')) reject('otherwise', 'needs a chance that can fail.');

  for (const part of ['may', 'cost', 'chance', 'limit'] as const) {
    if (moment.isStanding && has(part))
      reject(part, 'needs a moment, and this is a standing rule.');
  }
  if (has('may') && moment.isVoluntary)
    reject('may', 'is not needed: using it is a choice already.');
  if (has('may') && !moment.asks) reject('may', `asks, and play cannot stop at "${moment.id}".`);
  if (isEndless(moment) && !has('cost') && !has('limit')) {
    reject('limit', 'is missing: with no cost or limit, it could be used without end.');
  }
}

/** The one way in which an invention is stored. */
export function inventionOf({ source, holder, clauses }: Parsed): Invention {
  const { format, game, id, name, icon, flavour, heldBy } = source;
  return {
    format,
    game,
    id,
    name,
    ...(icon && { icon }),
    ...(flavour && { flavour }),
    holder: phraseOf(holder),
    ...(heldBy && heldBy.length > 0 && { heldBy }),
    clauses: clauses.map(clauseOf),
  };
}

function clauseOf(clause: ParsedClause): Clause {
  const { when, marked, may, limit } = clause.source;
  const list = (part: ClausePart): object | false =>
    clause[part].length > 0 && { [part]: clause[part].map(phraseOf) };
  const [chance] = clause.chance;
  return {
    when,
    ...(marked && { marked }),
    ...list('if'),
    ...(may && { may }),
    ...list('cost'),
    ...(chance && { chance: phraseOf(chance) }),
    do: clause.do.map(phraseOf),
    ...list('otherwise'),
    ...(limit && { limit }),
  };
}

/** The name of the place that only one invention can have, if its holder is one. */
export function placeOf({ holder: { word, children } }: Parsed): string | undefined {
  return word.place?.(...children.map((child) => (child.type === 'value' ? child.value : null)));
}
