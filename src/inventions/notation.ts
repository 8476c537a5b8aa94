// Inventions' moves as text, in words, and refused.

import { must, refuse } from '../engine/errors.ts';
import type { Move, Seat } from '../engine/game.ts';
import { refuseShape } from '../engine/moves.ts';
import type { Names } from '../engine/names.ts';
import { listed, printable, quote } from '../engine/words.ts';
import type { CompiledClause } from './compiled.ts';
import { thingInWords } from './events.ts';
import { ifThere, kindOf, namedThing } from './kinds.ts';
import { INVENTION_FORMS, moveOf, partsOf, questionOf, whyBarred, type Question } from './moves.ts';
import { isSpent } from './progress.ts';
import { NOTHING, sceneOf, type InventiveState, type Scene, type Thing } from './scene.ts';
import { limitInWords, ruleInWords } from './sentence.ts';
import { PIECE } from './slots.ts';
import { isPossible } from './steps.ts';
import type { Kind } from './vocabulary.ts';

const NOTHING_ASKED = 'No invention is asking anything.';

function nameOf({ invention }: CompiledClause): string {
  return printable(invention.definition.name);
}

function pieceKind(state: InventiveState): Kind {
  return kindOf(state.invented.compiled.vocabulary, PIECE);
}

/** `bomb`, or `bomb:2` for the second way to use it. */
function idOf(clause: CompiledClause): string {
  const { definition, clauses } = clause.invention;
  const way = clauses.filter(({ moment }) => moment.isOpen !== undefined).indexOf(clause);
  return way === 0 ? definition.id : `${definition.id}:${way + 1}`;
}

const ORDINALS = ['first', 'second', 'third', 'fourth'];

/** "Bomb", or "the second rule of Bomb" if there are several ways to use it. */
function wayInWords(clause: CompiledClause): string {
  const ways = clause.invention.clauses.filter(({ moment }) => moment.isOpen !== undefined);
  return ways.length > 1
    ? `the ${ORDINALS[clause.place]} rule of ${nameOf(clause)}`
    : nameOf(clause);
}

export function formatInventionMove(state: InventiveState, move: Move): string {
  const { verb, clause, thing } = partsOf(move);
  if (verb === 'choose') return `choose ${must(questionOf(state)?.target).kind.idOf(state, thing)}`;
  if (verb !== 'use') return verb;
  const use = `use ${idOf(must(state.invented.compiled.clauses[clause]))}`;
  return thing === NOTHING ? use : `${use} ${pieceKind(state).idOf(state, thing)}`;
}

/** Null if the words begin with none of these verbs. */
export function parseInventionMove(state: InventiveState, words: readonly string[]): Move | null {
  const [verb, first = '', second = ''] = words;
  const expect = (length: number): void => {
    if (words.length !== length) refuseShape(INVENTION_FORMS, verb);
  };
  const read = (kind: Kind, id: string): Thing => {
    const thing = kind.withId(state, id);
    if (thing !== NOTHING) return thing;
    const { piece } = state.invented.compiled.vocabulary;
    const shown = kind === piece ? piece.shown(state).map((one) => piece.idOf(state, one)) : [];
    const alike = shown.filter((other) => other.endsWith(id)).map((other) => quote(other));
    const hint = alike.length > 0 ? ` Did you mean ${listed(alike.toSorted(), 'or')}?` : '';
    return refuse('bad-move', `There is no ${kind.noun} ${quote(id)}.${hint}`);
  };

  switch (verb) {
    case 'accept':
    case 'decline':
      expect(1);
      return moveOf(verb);
    case 'choose': {
      expect(2);
      const target = questionOf(state)?.target;
      return moveOf(verb, target ? read(target.kind, first) : NOTHING);
    }
    case 'use': {
      if (first === '') expect(2);
      const clause = state.invented.compiled.usable.find((one) => idOf(one) === first);
      if (!clause) refuse('bad-move', `There is no invention ${quote(first)} to use.`);
      expect(clause.hasIt ? 3 : 2);
      return moveOf(verb, clause.hasIt ? read(pieceKind(state), second) : NOTHING, clause.index);
    }
    default:
      return null;
  }
}

export function questionInWords({ job, target }: Question): string {
  const name = nameOf(job.clause);
  if (!target) return `Will you use ${name}?`;
  return `Choose one ${target.kind.noun} for ${name}.`;
}

/** `state` is dealt from the mover's view. */
export function inventionMoveInWords(state: InventiveState, move: Move, names: Names): string {
  const { verb, clause, thing } = partsOf(move);
  const named = (kind: string): string => thingInWords(namedThing(state, kind, thing), names);
  if (verb === 'use') {
    const use = `Use ${wayInWords(must(state.invented.compiled.clauses[clause]))}`;
    return thing === NOTHING ? use : `${use} with ${named(PIECE)}`;
  }
  const { job, target } = must(questionOf(state));
  if (target) return `Choose ${named(target.kindName)} for ${nameOf(job.clause)}`;
  return `${verb === 'accept' ? 'Use' : 'Do not use'} ${nameOf(job.clause)}`;
}

/** For any move while an invention waits for an answer. */
export function whyNotAnswer(question: Question, move: Move | null): string {
  if (move === null || partsOf(move).verb !== 'choose' || !question.target) {
    return `${nameOf(question.job.clause)} is waiting for an answer. ${questionInWords(question)}`;
  }
  return `${nameOf(question.job.clause)} cannot choose that ${question.target.kind.noun}.`;
}

export function whyNotUse(state: InventiveState, seat: Seat, move: Move): string {
  const { verb, clause: index, thing } = partsOf(move);
  if (verb !== 'use') return NOTHING_ASKED;
  const { clauses, vocabulary } = state.invented.compiled;
  const clause = must(clauses[index]);
  const name = nameOf(clause);

  if (!clause.moment.isOpen?.(state)) {
    return `This is not the time for ${name}. ${ruleInWords(vocabulary, clause.invention.definition)}`;
  }
  const { piece } = vocabulary;
  const isShown = piece?.shown(state).includes(ifThere(state, piece, thing));
  if (clause.hasIt && !(isShown && piece?.ownerOf(state, thing) === seat)) {
    return `${name} needs a ${piece?.noun} of yours that is in play.`;
  }
  return whyNotAct(sceneOf(state, clause, seat, thing));
}

/** For a clause that its owner wants to set off, and that `mayAct` refuses. */
export function whyNotAct(scene: Scene): string {
  const { state, clause } = scene;
  const { vocabulary } = state.invented.compiled;
  const { piece } = vocabulary;
  const name = nameOf(clause);
  const rule = ruleInWords(vocabulary, clause.invention.definition);

  if (clause.copies(scene) === 0) {
    return clause.hasIt ? `That ${piece?.noun} does not have ${name}.` : `You do not have ${name}.`;
  }
  const bar = whyBarred(scene);
  if (bar !== null) return bar;
  if (isSpent(scene)) {
    const { limit } = clause;
    return limit ? `${name} works only ${limitInWords(limit)}.` : `${name} is spent for this turn.`;
  }
  const isPaid = clause.costs.every((cost) => isPossible(scene, cost));
  return `${isPaid ? `${name} would do nothing here` : `You cannot pay for ${name}`}. ${rule}`;
}
