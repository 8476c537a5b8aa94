// The moves that inventions add to a game's own. Their integers are negative, so they clash with none.

import type { Chance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { BaseView, GameInfo, Move, MoveForm, Seat } from '../engine/game.ts';
import { inventionsIn } from '../engine/invention.ts';
import { verbOf } from '../engine/moves.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import type { OpenTarget, Step } from './compiled.ts';
import { tellDeed } from './events.ts';
import { setQueue, type Job } from './progress.ts';
import { AGREED, andThen, isBusy, mayAct, sceneOfJob, piecesOf, setOff } from './run.ts';
import { NOTHING, sceneOf, type InventiveState, type Scene, type Thing } from './scene.ts';
import { optionsOf } from './steps.ts';

export const INVENTION_FORMS: readonly MoveForm[] = [
  { usage: 'use <invention> [<piece>]', help: 'Use an invention.' },
  { usage: 'choose <thing>', help: 'Answer an invention that asks you to choose.' },
  { usage: 'accept', help: 'Let an invention act.' },
  { usage: 'decline', help: 'Keep an invention from acting.' },
];

/** The game's own forms of move, and those of inventions if these rules have any. */
export function moveFormsOf({ moveForms }: GameInfo, rules: object): readonly MoveForm[] {
  return inventionsIn(rules).length > 0 ? [...moveForms, ...INVENTION_FORMS] : moveForms;
}

const VERBS = ['use', 'choose', 'accept', 'decline'] as const;

export interface InventionMove {
  readonly verb: (typeof VERBS)[number];
  /** For `use`: the clause's index. */
  readonly clause: number;
  readonly thing: Thing;
}

/** Bots keep −1 for no move. */
const FIRST = -2;

export function isInventionMove(move: Move): boolean {
  return move <= FIRST;
}

/** The same, for a move as text. */
export function isInventionText(view: BaseView, move: string): boolean {
  return view.invented !== undefined && VERBS.some((verb) => verb === verbOf(move));
}

export function moveOf(verb: InventionMove['verb'], thing = NOTHING, clause = 0): Move {
  return FIRST - (VERBS.indexOf(verb) | (clause << 2) | ((thing + 1) << 10));
}

export function partsOf(move: Move): InventionMove {
  const bits = FIRST - move;
  return { verb: must(VERBS[bits & 3]), clause: (bits >> 2) & 255, thing: (bits >> 10) - 1 };
}

export const ACCEPT = moveOf('accept');
export const DECLINE = moveOf('decline');

/** What an invention is waiting to hear. With no target, it is yes or no. */
export interface Question {
  readonly job: Job;
  readonly step: Step | null;
  readonly target: OpenTarget | null;
}

export function questionOf(state: InventiveState): Question | null {
  const [job] = state.invented.queue;
  if (typeof job !== 'object' || state.result || isBusy(state)) return null;
  const next = must(job.clause.program[job.at]);
  const step = next.type === 'step' ? next.step : null;
  return { job, step, target: step?.chosen[job.answers.length] ?? null };
}

export function answersTo(state: InventiveState, { job, step }: Question): Move[] {
  if (!step) return [ACCEPT, DECLINE];
  const options = optionsOf(sceneOfJob(state, job), step, job.answers);
  return options.map((thing) => moveOf('choose', thing));
}

export function whyBarred({ state, clause, it }: Scene): string | null {
  return (clause.hasIt ? clause.moment.bars?.(state, it) : null) ?? null;
}

const NO_PIECE: readonly Thing[] = [NOTHING];

export function usesOpenTo(state: InventiveState, seat: Seat): Move[] {
  const moves: Move[] = [];
  if (state.invented.queue.length > 0) return moves;
  let own = NO_PIECE;
  for (const clause of state.invented.compiled.usable) {
    if (!clause.moment.isOpen?.(state)) continue;
    // This runs for every list of moves, so one scene serves all of a side's pieces.
    const scene = sceneOf(state, clause, seat);
    if (clause.hasIt && own === NO_PIECE) own = piecesOf(state, seat);
    for (const it of clause.hasIt ? own : NO_PIECE) {
      scene.it = it;
      if (clause.copies(scene) === 0 || whyBarred(scene) !== null) continue;
      if (mayAct(scene)) moves.push(moveOf('use', it, clause.index));
    }
  }
  return moves;
}

/** `drain` must follow. */
export function playInventionMove(
  state: InventiveState,
  seat: Seat,
  move: Move,
  chance: Chance,
  story: Story<BaseEvent> | undefined,
): void {
  const { verb, clause: index, thing } = partsOf(move);
  if (verb === 'use') {
    const clause = must(state.invented.compiled.clauses[index]);
    setOff(sceneOf(state, clause, seat, thing), chance, story);
    const after = clause.moment.after ?? state.invented.compiled.vocabulary.afterUse;
    if (after !== undefined) andThen(state, after, chance, story);
    return;
  }

  const { job } = must(questionOf(state));
  const rest = state.invented.queue.slice(1);
  if (verb === 'decline') {
    if (story) tellDeed({ ...sceneOfJob(state, job), story }, { did: 'declined', on: null });
    return setQueue(state, rest);
  }
  const answered = verb === 'accept' ? { at: AGREED } : { answers: [...job.answers, thing] };
  setQueue(state, [{ ...job, ...answered }, ...rest]);
}
