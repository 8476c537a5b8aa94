// The interpreter: it sets clauses off, runs them up to a question, and keeps the queue of the rest.

import type { Chance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import type { CompiledClause, Instruction } from './compiled.ts';
import { tellDeed } from './events.ts';
import { ifThere, namedThing } from './kinds.ts';
import { notice } from './notice.ts';
import { countUse, isSpent, setQueue, type Job } from './progress.ts';
import {
  NO_THINGS,
  NOTHING,
  sceneOf,
  type InventiveState,
  type Scene,
  type Thing,
} from './scene.ts';
import { PIECE } from './slots.ts';
import { carryOut, isPossible } from './steps.ts';

/** What `happen` gives when a clause has stopped what was about to happen. */
export const PREVENTED = -1;
/** The instruction after a clause's check. */
export const AGREED = 1;

type Telling = Story<BaseEvent> | undefined;

/** The scene whose step is running, and so the cause of whatever happens meanwhile. */
let acting: Scene | null = null;

let isLiningUp = false;

/** Whether what is being done is a step's doing, and not a move's own. */
export function isActing(): boolean {
  return acting !== null;
}

/** Whether any clause in play acts at a moment. */
export function mayHappen(state: InventiveState, moment: string): boolean {
  return state.invented.compiled.byMoment.has(moment);
}

/**
 * Sets off the clauses of a moment, which is about a piece or a seat. It gives the moment's amount as
 * they left it, or PREVENTED.
 */
export function happen(
  state: InventiveState,
  moment: string,
  subject: Thing,
  chance: Chance,
  story: Telling,
  other: Thing = NOTHING,
  amount = 0,
): number {
  const clauses = state.invented.compiled.byMoment.get(moment);
  if (!clauses) return amount;
  const chain = acting ? [...acting.chain, acting.clause.invention.index] : NO_THINGS;

  for (const clause of clauses) {
    if (clause.isMarked && state.invented.marks.length === 0) continue;
    if (chain.includes(clause.invention.index)) continue;
    for (const scene of scenesOf(state, clause, subject)) {
      if (state.result) return amount;
      scene.other = other;
      scene.amount = amount;
      scene.chain = chain;
      if (clause.copies(scene) > 0) setOff(scene, chance, story);
      if (scene.isPrevented) return PREVENTED;
      amount = scene.amount;
    }
  }
  return amount;
}

/** A moment about a side comes for each of its pieces, if pieces hold the clause. */
function scenesOf(state: InventiveState, clause: CompiledClause, subject: Thing): Scene[] {
  if (clause.moment.about === 'side') return scenesForSide(state, clause, subject);
  const piece = must(state.invented.compiled.vocabulary.piece);
  return [sceneOf(state, clause, piece.ownerOf(state, subject), subject)];
}

export function scenesForSide(state: InventiveState, clause: CompiledClause, seat: Seat): Scene[] {
  if (!clause.hasIt) return [sceneOf(state, clause, seat)];
  return piecesOf(state, seat).map((it) => sceneOf(state, clause, seat, it));
}

export function piecesOf(state: InventiveState, seat: Seat): readonly Thing[] {
  const piece = must(state.invented.compiled.vocabulary.piece);
  return piece.shown(state).filter((it) => piece.ownerOf(state, it) === seat);
}

/** Runs a clause, if it may act. `answers` are for its first step that asks. */
export function setOff(scene: Scene, chance: Chance, story: Telling, answers = NO_THINGS): void {
  const { state, clause } = scene;
  scene.chance = chance;
  scene.story = story;
  // A clause that may ask takes its place in line, so that they finish in the order that they began.
  const waits = clause.moment.asks && (acting !== null || isLiningUp || hasJobs(state));
  if (waits) enqueue(state, jobOf(scene, 0, answers));
  else perform(scene, 0, answers);
}

/**
 * As `setOff`, for a built-in clause of nothing but steps that a legal move has set off. In a game
 * with no inventions, nothing can wait for it or follow from it, so its steps are simply run.
 */
export function setOffBuiltIn(
  scene: Scene,
  chance: Chance,
  story: Telling,
  answers: readonly Thing[],
): void {
  if (!scene.state.invented.compiled.isPlain) return setOff(scene, chance, story, answers);
  scene.chance = chance;
  scene.story = story;
  for (const step of scene.clause.steps) carryOut(scene, step, answers);
}

/** Queues the clauses of the moments in `work` that may ask, so that none acts until all are set off. */
export function together(work: () => void): void {
  const outer = isLiningUp;
  isLiningUp = true;
  try {
    work();
  } finally {
    isLiningUp = outer;
  }
}

function hasJobs({ invented: { queue } }: InventiveState): boolean {
  return typeof queue[0] === 'object';
}

/** After the other clauses, and before the game goes on. */
function enqueue(state: InventiveState, job: Job): void {
  const { queue } = state.invented;
  const resumes = queue.findIndex((pending) => typeof pending === 'string');
  setQueue(state, queue.toSpliced(resumes < 0 ? queue.length : resumes, 0, job));
}

function jobOf(scene: Scene, at: number, answers: readonly Thing[]): Job {
  const { clause, seat, it, other, amount, chain } = scene;
  return { clause, seat, it, other, amount, at, answers, chain };
}

export function sceneOfJob(state: InventiveState, job: Job): Scene {
  const scene = sceneOf(state, job.clause, job.seat, job.it, job.other);
  scene.amount = job.amount;
  scene.chain = job.chain;
  return scene;
}

/** Whether a clause could act: it is held and not spent, its costs can be paid, and it would do something. */
export function mayAct(scene: Scene): boolean {
  const { state, clause } = scene;
  const { piece } = state.invented.compiled.vocabulary;
  if (clause.hasIt && ifThere(state, must(piece), scene.it) === NOTHING) return false;
  if (clause.copies(scene) === 0 || isSpent(scene) || !clause.isMet(scene)) return false;
  for (const cost of clause.costs) if (!isPossible(scene, cost)) return false;
  for (const step of clause.steps) {
    if (!isPossible(scene, step)) continue;
    notice(clause.invention.definition.id, 'offered', scene.seat);
    return true;
  }
  return false;
}

/** Whether any clause of a moment could act for a piece or a seat, if that moment came. */
export function mayActAt(state: InventiveState, moment: string, subject: Thing): boolean {
  const clauses = state.invented.compiled.byMoment.get(moment);
  return clauses?.some((clause) => scenesOf(state, clause, subject).some(mayAct)) ?? false;
}

export function isBusy(state: InventiveState): boolean {
  return state.invented.compiled.vocabulary.isBusy?.(state) ?? false;
}

/** Runs a clause from an instruction. False if it has to wait, at the front of the queue. */
function perform(scene: Scene, from: number, given: readonly Thing[]): boolean {
  const { state, clause } = scene;
  const outer = acting;
  acting = scene;
  try {
    let answers = given;
    for (let at = from; at < clause.program.length && !state.result; at++) {
      const next = clause.program[at] as Instruction;
      if (next.type === 'stop' || (next.type === 'check' && !mayAct(scene))) break;
      if (isUnpaid(scene, next, answers)) break;
      if (mustWait(scene, next, answers)) {
        setQueue(state, [jobOf(scene, at, answers), ...state.invented.queue]);
        return false;
      }
      if (next.type === 'begin') begin(scene);
      if (next.type === 'chance' && !next.wins(scene)) at = next.otherwise - 1;
      if (next.type !== 'step') continue;
      if (answers.length >= next.step.chosen.length) carryOut(scene, next.step, answers);
      if (next.step.chosen.length > 0) answers = NO_THINGS;
    }
    return true;
  } finally {
    acting = outer;
  }
}

/** A first cost may have used up what a second needs. */
function isUnpaid(scene: Scene, next: Instruction, answers: readonly Thing[]): boolean {
  if (next.type !== 'step' || scene.clause.costs.indexOf(next.step) < 1) return false;
  return !isPossible(scene, next.step, answers);
}

function mustWait(scene: Scene, next: Instruction, answers: readonly Thing[]): boolean {
  const { state, clause } = scene;
  if (!clause.moment.asks) return false;
  if (isBusy(state)) return true;
  if (next.type === 'check') return clause.may;
  if (next.type !== 'step' || answers.length >= next.step.chosen.length) return false;
  return isPossible(scene, next.step, answers);
}

function begin(scene: Scene): void {
  const { state, clause, it } = scene;
  const { invention, moment } = clause;
  notice(invention.definition.id, 'used', scene.seat);
  if (invention.isBuiltIn) return;
  countUse(scene);
  if (!scene.story || moment.isTold) return;
  const did = clause.may || moment.isVoluntary ? 'used' : 'acted';
  tellDeed(scene, { did, on: it === NOTHING ? null : namedThing(state, PIECE, it) });
}

/** Goes on with one of the game's `resumes`: at once, or else when all that is pending is done. */
export function andThen(
  state: InventiveState,
  resume: string,
  chance: Chance,
  story: Telling,
): void {
  const { queue, compiled } = state.invented;
  if (state.result) return;
  if (hasJobs(state)) {
    const jobs = queue.findLastIndex((pending) => typeof pending === 'object') + 1;
    setQueue(state, queue.toSpliced(jobs, 0, resume));
  } else must(compiled.vocabulary.resumes?.[resume])(state, chance, story);
}

/** Works through the queue until it is empty, or somebody has to answer. */
export function drain(state: InventiveState, chance: Chance, story: Telling): void {
  for (let [next] = state.invented.queue; next !== undefined; [next] = state.invented.queue) {
    if (state.result) return setQueue(state, []);
    if (isBusy(state)) return;
    setQueue(state, state.invented.queue.slice(1));
    if (typeof next === 'string') {
      andThen(state, next, chance, story);
      continue;
    }
    const scene = sceneOfJob(state, next);
    scene.chance = chance;
    scene.story = story;
    if (!perform(scene, next.at, next.answers)) return;
  }
}
