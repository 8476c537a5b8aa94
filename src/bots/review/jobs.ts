import type { Referee } from '../../engine/referee.ts';
import { playbookOf } from '../playbooks.ts';
import { judge } from './judging.ts';
import { sample } from './sampling.ts';
import { survey } from './survey.ts';
import type { BySeat } from './types.ts';

function solve(referee: Referee, seq: number): BySeat | null {
  const { game } = referee;
  const { state } = referee.moment(seq);
  return game.result(state) ? null : (playbookOf(game).solve?.(game.clone(state)) ?? null);
}

const WORK = { solve, survey, sample, judge };

type Kind = keyof typeof WORK;
type Task<K extends Kind> = Parameters<(typeof WORK)[K]>[1];
type Answer<K extends Kind> = ReturnType<(typeof WORK)[K]>;

/** A part of a review. It and its answer are JSON, and it seeds its own luck. */
export interface Job {
  readonly kind: Kind;
  readonly task: unknown;
}

/** Jobs that can be done in any order, or all at once. */
export interface Round {
  readonly jobs: readonly Job[];
  /** The share of the whole review that is done when they are. */
  readonly doneBy: number;
}

/** Work that hands out rounds, and is handed back their answers in the order of their jobs. */
export type Plan<Outcome> = Generator<Round, Outcome, unknown[]>;

export function runJob(referee: Referee, { kind, task }: Job): unknown {
  return WORK[kind](referee, task as never);
}

export function* round<K extends Kind>(
  kind: K,
  tasks: readonly Task<K>[],
  doneBy: number,
): Plan<Answer<K>[]> {
  return (yield { jobs: tasks.map((task) => ({ kind, task })), doneBy }) as Answer<K>[];
}
