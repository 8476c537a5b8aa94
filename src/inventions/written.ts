// What inventions have done, as views and positions hold it: by ids, and not by integers.

import * as z from 'zod';
import { must } from '../engine/errors.ts';
import { readInput } from '../engine/input.ts';
import type { InventedView, MarkView, PendingView, UseView } from '../engine/invention.ts';
import { refusePosition } from '../engine/position.ts';
import { quote } from '../engine/words.ts';
import type { CompiledClause, CompiledInvention, OpenTarget } from './compiled.ts';
import { ifThere, kindOf } from './kinds.ts';
import { questionOf } from './moves.ts';
import {
  FOR_EVER,
  stillCounts,
  stillLasts,
  type Mark,
  type Pending,
  type Use,
} from './progress.ts';
import { NOTHING, type InventiveState, type Thing } from './scene.ts';
import { PIECE, SIDE } from './slots.ts';
import type { Kind } from './vocabulary.ts';

type Lasting = Pick<InventedView, 'uses' | 'marks'>;

const MOST_ENTRIES = 2000;

function kindIn(state: InventiveState, name: string): Kind {
  return kindOf(state.invented.compiled.vocabulary, name);
}

function idOf(state: InventiveState, invention: number): string {
  return must(state.invented.compiled.inventions[invention]).definition.id;
}

const userKind = ({ countedBy }: CompiledClause): string => (countedBy === 'piece' ? PIECE : SIDE);
const otherKind = ({ moment }: CompiledClause): string => moment.other?.kind ?? PIECE;

function chosenAt({ program }: CompiledClause, at: number): readonly OpenTarget[] {
  const steps = program.slice(at).flatMap((next) => (next.type === 'step' ? next.step : []));
  return steps.find(({ chosen }) => chosen.length > 0)?.chosen ?? [];
}

export function writeLasting(state: InventiveState): Lasting {
  const { uses, marks } = state.invented;
  const writeUse = ({ clause, by, turn, inTurn, inAll }: Use): UseView => ({
    invention: clause.invention.definition.id,
    clause: clause.place,
    by: kindIn(state, userKind(clause)).idOf(state, by),
    thisTurn: turn === state.turnNumber ? inTurn : 0,
    inAll,
  });
  const writeMark = ({ invention, on, isOnSide, trait, amount, until }: Mark): MarkView => ({
    invention: idOf(state, invention),
    on: kindIn(state, isOnSide ? SIDE : PIECE).idOf(state, on),
    trait,
    amount,
    until: until === FOR_EVER ? null : until,
  });
  return {
    uses: uses.filter((use) => stillCounts(state, use)).map(writeUse),
    marks: marks.filter((mark) => stillLasts(state, mark)).map(writeMark),
  };
}

export function writeInvented(state: InventiveState): InventedView {
  const write = (name: string, thing: Thing): string | null => {
    if (thing === NOTHING) return null;
    const kind = kindIn(state, name);
    return ifThere(state, kind, thing) === NOTHING ? null : kind.idOf(state, thing);
  };
  const writePending = (pending: Pending): PendingView => {
    if (typeof pending === 'string') return { resume: pending };
    const { clause, seat, it, other, amount, at, answers, chain } = pending;
    const chosen = chosenAt(clause, at);
    return {
      invention: clause.invention.definition.id,
      clause: clause.place,
      seat,
      it: write(PIECE, it),
      other: write(otherKind(clause), other),
      amount,
      at,
      answers: answers.map((thing, place) => must(chosen[place]).kind.idOf(state, thing)),
      chain: chain.map((invention) => idOf(state, invention)),
    };
  };

  const question = questionOf(state);
  return {
    ...writeLasting(state),
    queue: state.invented.queue.map(writePending),
    question: question && {
      invention: question.job.clause.invention.definition.id,
      kind: question.target?.kindName ?? null,
    },
  };
}

/** Puts what a view or a position says into a state that has its pieces. */
export function readInvented(
  state: InventiveState,
  written: Lasting & Partial<InventedView>,
  seats: number,
): void {
  const { compiled } = state.invented;
  const reject = (what: string, id: unknown): never =>
    refusePosition('invented', `names the ${what} ${quote(id)}, which this game does not have`);
  const inventionOf = (id: string): CompiledInvention =>
    compiled.inventions.find(({ definition }) => definition.id === id) ?? reject('invention', id);
  const clauseOf = ({ invention, clause }: { invention: string; clause: number }): CompiledClause =>
    inventionOf(invention).clauses[clause] ?? reject('clause', clause);
  const read = (name: string, id: string | null): Thing => {
    if (id === null) return NOTHING;
    if (name === PIECE && !compiled.vocabulary.piece) return reject('piece', id);
    const kind = kindIn(state, name);
    const thing = kind.withId(state, id.toLowerCase());
    return thing === NOTHING || (name === SIDE && thing >= seats) ? reject(kind.noun, id) : thing;
  };

  const readUse = (use: UseView): Use => {
    const clause = clauseOf(use);
    const by = read(userKind(clause), use.by);
    return { clause, by, turn: state.turnNumber, inTurn: use.thisTurn, inAll: use.inAll };
  };
  const readMark = ({ invention, on, trait, amount, until }: MarkView): Mark => {
    const changed = trait === null ? null : (compiled.traits.get(trait) ?? reject('trait', trait));
    const isOnSide = changed?.isOfSide ?? false;
    return {
      invention: inventionOf(invention).index,
      on: read(isOnSide ? SIDE : PIECE, on),
      isOnSide,
      trait,
      amount,
      until: until ?? FOR_EVER,
    };
  };
  const readPending = (pending: PendingView): Pending => {
    if ('resume' in pending) return pending.resume;
    const clause = clauseOf(pending);
    const chosen = chosenAt(clause, pending.at);
    return {
      ...pending,
      clause,
      it: read(PIECE, pending.it),
      other: read(otherKind(clause), pending.other),
      answers: pending.answers.map((id, place) => read(must(chosen[place]).kindName, id)),
      chain: pending.chain.map((id) => inventionOf(id).index),
    };
  };

  state.invented = {
    compiled,
    uses: written.uses.map(readUse),
    marks: written.marks.map(readMark),
    queue: written.queue?.map(readPending) ?? [],
  };
  compiled.vocabulary.refresh?.(state);
}

const tally = z.int().min(0).max(FOR_EVER).default(0);
const use = z.strictObject({
  invention: z.string(),
  clause: tally,
  by: z.string(),
  thisTurn: tally,
  inAll: tally,
});
const mark = z.strictObject({
  invention: z.string(),
  on: z.string(),
  trait: z.string().nullable().default(null),
  amount: z.int().default(1),
  until: z.int().min(0).max(FOR_EVER).nullable().default(null),
});
const positionPart = z.object({
  invented: z.strictObject({
    uses: z.array(use).max(MOST_ENTRIES).default([]),
    marks: z.array(mark).max(MOST_ENTRIES).default([]),
  }),
});

/** Checks the `invented` of an untrusted position. */
export function checkLasting(invented: unknown): Lasting {
  return readInput(positionPart, { invented }, 'bad-position', 'the position').invented;
}
