// An invention's rule in words. They are made from its data, so they cannot disagree with its play.

import type { Invention, Limit } from '../engine/invention.ts';
import { capitalised, listed, printable } from '../engine/words.ts';
import type { Parsed, ParsedClause } from './parse.ts';
import { childOf, type Node, type Path, type WordNode } from './phrases.ts';
import { treeOf } from './read.ts';
import { PIECE } from './slots.ts';
import type { Moment, Vocabulary } from './vocabulary.ts';

/** A run of words, with the place in the invention that it comes from. Joining words have none. */
export interface Run {
  readonly text: string;
  readonly path: Path | null;
}

const BLANK = /\{([\w-]+)('s)?(?:\?([^|}]*)\|([^}]*))?\}/;
const UNKNOWNS = ['X', 'Y', 'Z'];

const glue = (text: string): Run => ({ text, path: null });

function joined(phrases: readonly Run[][], between: string, last = between): Run[] {
  return phrases.flatMap((runs, index) => {
    if (index === 0) return runs;
    return [glue(index === phrases.length - 1 ? last : between), ...runs];
  });
}

/** Writes one clause from left to right, since a piece is named only the first time. */
class Writer {
  readonly #name: string;
  readonly #subject: string;
  /** Whether "it" would be understood. */
  #isNamed = false;
  /** Amounts that are explained after their step. */
  #tails: (() => Run[])[] = [];

  constructor(name: string, subject: string) {
    this.#name = name;
    this.#subject = subject;
  }

  /** A step or a condition. */
  whole(node: WordNode): Run[] {
    const runs = [...this.#node(node), ...this.#tails.splice(0).flatMap((tail) => tail())];
    // After a step about another piece, "it" would mean that one. "A hero" cannot be said twice.
    if (isAboutAnother(node) && !/^an? /.test(this.#subject)) this.#isNamed = false;
    return runs;
  }

  template(say: string, path: Path, node?: WordNode): Run[] {
    const blank = BLANK.exec(say);
    if (!blank) return say === '' ? [] : [{ text: say, path }];
    return [
      ...this.template(say.slice(0, blank.index), path),
      ...this.#blank(blank, path, node),
      ...this.template(say.slice(blank.index + blank[0].length), path, node),
    ];
  }

  #blank([, name = '', whose, one, many]: RegExpExecArray, path: Path, node?: WordNode): Run[] {
    if (name === 'invention') return [{ text: this.#name, path }];
    const child = name === 'it' || !node ? null : childOf(node, name);
    if (child && one !== undefined) return [{ text: isOne(child) ? one : (many ?? ''), path }];

    const runs = child ? this.#node(child) : [{ text: this.#it(), path }];
    const last = runs.at(-1);
    if (!whose || !last) return runs;
    return runs.with(-1, { ...last, text: last.text === 'it' ? 'its' : `${last.text}’s` });
  }

  #it(): string {
    const text = this.#isNamed ? 'it' : this.#subject;
    this.#isNamed = true;
    return text;
  }

  #node(node: Node): Run[] {
    const { slot, path } = node;
    if (node.type === 'value')
      return [{ text: slot.choices?.[node.value] ?? `${node.value}`, path }];
    if (node.type === 'list') {
      const tests = node.members.map((member) => this.#node(member));
      return tests.length === 0 ? [] : [glue(' that '), ...joined(tests, ' and ')];
    }

    const { say, sort, tail } = node.word;
    if (tail !== undefined) this.#tails.push(() => this.template(tail, path, node));
    if (sort !== 'amount' || slot.isInline || tail !== undefined) {
      return this.template(say, path, node);
    }
    const unknown = UNKNOWNS[this.#tails.length] ?? 'N';
    this.#tails.push(() => [glue(`, where ${unknown} is `), ...this.template(say, path, node)]);
    return [{ text: unknown, path }];
  }
}

function isAboutAnother({ word, children }: WordNode): boolean {
  const isAnother = (child: Node): boolean =>
    child.type === 'word' && child.slot.kind === PIECE && child.word.id !== 'it';
  return word.sort === 'step' && children.some(isAnother);
}

function isOne(node: Node): boolean {
  if (node.type === 'value') return node.value === 1;
  return node.type === 'word' && node.word.tail !== undefined && isOne(node.children[0] as Node);
}

export function limitInWords({ times, per }: Limit): string {
  return `${['once', 'twice'][times - 1] ?? `${times} times`} a ${per}`;
}

function plainly(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join('');
}

/** What a clause first calls its piece: "this toy", "a hero", "a creature with Sleep on it". */
export function subjectOf({ holder, source }: Parsed, isMarked: boolean): string {
  const any = `a ${holder.context.dictionary.vocabulary.piece?.noun ?? 'piece'}`;
  if (isMarked) return `${any} with ${printable(source.name)} on it`;
  return plainly(new Writer('', '').template(holder.word.subject ?? any, [], holder));
}

export function clauseRuns(parsed: Parsed, clause: ParsedClause): Run[] {
  const name = printable(parsed.source.name);
  const subject = subjectOf(parsed, clause.isMarked);
  const runs = written(clause, new Writer(name, subject), []);
  if (!clause.isMarked || !plainly(runs).includes(`${subject.slice(1)}’s`)) return runs;
  // "A hero with Sleep on it’s turn" is no English, so the piece is named first.
  const naming = { text: `for ${subject}`, path: [...clause.path, 'when'] };
  return written(clause, new Writer(name, 'it'), [naming]);
}

function written(clause: ParsedClause, writer: Writer, naming: Run[]): Run[] {
  const { path, moment, source } = clause;
  const all = (nodes: readonly WordNode[], lead = '', last = ', and '): Run[] => {
    const phrases = nodes.map((node) => writer.whole(node));
    return phrases.length === 0 ? [] : [glue(lead), ...joined(phrases, ', ', last)];
  };
  const isSaid = !moment.isStanding || moment.about === 'side';

  const opening = [
    naming,
    isSaid ? writer.template(moment.say, [...path, 'when']) : [],
    all(clause.if, 'if ', ' and '),
    source.may ? [{ text: 'if you wish', path: [...path, 'may'] }] : [],
    all(clause.cost, '', ' and '),
  ].filter((runs) => runs.length > 0);
  const action = [all(clause.chance), all(clause.do)].filter((runs) => runs.length > 0);
  const lead = joined(opening, ', ');
  const link = clause.cost.length > 0 ? ', and then ' : ', ';

  const sentences = [
    joined(lead.length > 0 ? [lead, joined(action, ', ')] : [joined(action, ', ')], link),
    all(clause.otherwise, 'otherwise, '),
    source.limit ? [{ text: limitInWords(source.limit), path: [...path, 'limit'] }] : [],
  ];
  return joined(sentences.filter((runs) => runs.length > 0).map(asSentence), ' ');
}

/** One phrase as it reads by itself, as in a menu. */
export function phraseInWords(parsed: Parsed, node: WordNode): string {
  const subject = node.context.clause?.isMarked ? 'it' : subjectOf(parsed, false);
  const writer = new Writer(printable(parsed.source.name), subject);
  return plainly(writer.whole({ ...node, slot: { ...node.slot, isInline: true } }));
}

export function momentInWords(parsed: Parsed, { say }: Moment, isMarked: boolean): string {
  const subject = subjectOf(parsed, isMarked);
  const said = plainly(new Writer('', isMarked ? 'it' : subject).template(say, []));
  return isMarked ? `for ${subject}, ${said}` : said;
}

function asSentence(runs: readonly Run[]): Run[] {
  const said = runs.filter(({ text }) => text !== '');
  const begun = said.map((run, at) => (at === 0 ? { ...run, text: capitalised(run.text) } : run));
  return [...begun, glue('.')];
}

export function holderRuns({ holder }: Parsed): Run[] {
  return new Writer('', '').template(holder.word.say, holder.path, holder);
}

/** Who has it, as a label: "The 10s", "Every toy", "Rex and Mop". */
export function holderInWords(vocabulary: Vocabulary, invention: Invention): string {
  const parsed = treeOf(vocabulary, invention);
  const holder = plainly(holderRuns(parsed));
  const { heldBy = [] } = parsed.source;
  const names = heldBy.map(({ name, toy, seat = 0 }) => name ?? toy ?? `Player ${seat + 1}`);
  const bearers = printable(listed([...new Set(names)]));
  if (!parsed.holder.word.isPower)
    return capitalised(bearers ? `${holder}, for ${bearers}` : holder);
  return bearers || capitalised(holder.replace(/^an? /, 'every '));
}

/** The whole rule, in a sentence or a few. */
export function ruleInWords(vocabulary: Vocabulary, invention: Invention): string {
  const parsed = treeOf(vocabulary, invention);
  const sentences = parsed.clauses.map((clause) => plainly(clauseRuns(parsed, clause)));
  return sentences.join(' ') || (parsed.holder.word.idle ?? '');
}

/** Its name, who has it, and its rule. */
export function inventionInWords(vocabulary: Vocabulary, invention: Invention): string {
  const title = `${printable(invention.name)} (${holderInWords(vocabulary, invention)})`;
  return `${title}: ${ruleInWords(vocabulary, invention)}`;
}
