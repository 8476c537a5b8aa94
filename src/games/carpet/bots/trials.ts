// Finds out where an invention's move leads, by making it and answering its questions well.

import { bestOf } from '../../../bots/best-of.ts';
import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { partsOf, questionOf, usesOpenTo } from '../../../inventions/moves.ts';
import { mayHappen } from '../../../inventions/run.ts';
import { carpet } from '../rules/index.ts';
import { END_TURN } from '../rules/moves.ts';
import { clone, type CarpetState } from '../rules/state.ts';
import { leadOf } from './appraisal.ts';
import { oddsFrom, type Judge } from './judge.ts';
import { patience } from './patience.ts';
import { playOn, skipQuestions } from './play-on.ts';
import { evenLuck } from './prowess.ts';
import { shortlist } from './shortlist.ts';

/** Later questions get their first answer, or the work would grow without bound. */
const QUESTIONS_WEIGHED = 2;
/** Where a move asks for luck, it is tried from each of these starts. */
const LUCKS = [0.55, 0.88, 0.21];
/** The log-odds that a figure's lead adds to the judge's, which knows no invention. */
const FIGURE = 0.15;
/** The turns that a status is given to show what it does. */
const IDLE_TURNS = 4;
/** The log-odds that a use must add: any use, and one that will not come again. */
const WORTH_USING = 0.02;
const WORTH_SPENDING = 0.08;

export interface Trial {
  readonly move: Move;
  /** Equally likely, and with no question left. */
  readonly ends: readonly CarpetState[];
  /** In log-odds, for the seat that it was tried for. */
  readonly merit: number;
}

/** The lead once any poison, or the like, has had time to work. */
function lastingLead(from: CarpetState, seat: Seat): number {
  const mayLinger = mayHappen(from, 'turn-start') || mayHappen(from, 'turn-end');
  if (!mayLinger || from.invented.marks.length === 0) return leadOf(from, seat);
  const state = clone(from);
  const luck = evenLuck();
  for (let turn = 0; turn < IDLE_TURNS && !state.result; turn++) playOn(state, END_TURN, luck);
  return leadOf(state, seat);
}

function meritAt(state: CarpetState, judge: Judge, seat: Seat): number {
  return oddsFrom(judge.chance(state, seat)) + FIGURE * lastingLead(state, seat);
}

/** For `seat`, which makes the move. */
function tryMove(state: CarpetState, judge: Judge, seat: Seat, move: Move, depth: number): Trial {
  const ends: CarpetState[] = [];
  let total = 0;
  for (const start of LUCKS) {
    const luck = evenLuck(start);
    let isLucky = false;
    const chance: Chance = {
      pick(...asked) {
        isLucky = true;
        return luck.pick(...asked);
      },
    };
    const next = clone(state);
    carpet.apply(next, move, chance);
    if (depth === QUESTIONS_WEIGHED) skipQuestions(next, chance);

    const asker = questionOf(next)?.job.seat;
    const answer = asker === undefined ? null : must(tryAnswers(next, judge, depth + 1)[0]);
    const end = answer?.ends[0] ?? next;
    total += answer && asker === seat ? answer.merit : meritAt(end, judge, seat);
    ends.push(end);
    if (!isLucky) break;
  }
  return { move, ends, merit: total / ends.length };
}

/** For the seat that is to move. */
export function tryInvention(state: CarpetState, judge: Judge, move: Move): Trial {
  return tryMove(state, judge, must(carpet.toMove(state)), move, questionOf(state) ? 1 : 0);
}

/** The likeliest answers to the question that is waiting, best first. */
export function tryAnswers(state: CarpetState, judge: Judge, depth = 1): Trial[] {
  const question = must(questionOf(state));
  return shortlist(state, question)
    .map((answer) => tryMove(state, judge, question.job.seat, answer, depth))
    .sort((one, other) => other.merit - one.merit);
}

/** The use that leaves the mover best off, if any is better than leaving things as they are. */
export function bestUse(state: CarpetState, judge: Judge): Trial | null {
  const uses = usesOpenTo(state, state.turn);
  if (uses.length === 0) return null;
  const now = meritAt(state, judge, state.turn);
  const gainOf = ({ move, merit }: Trial): number => {
    const { limit } = must(state.invented.compiled.clauses[partsOf(move).clause]);
    const reserve = limit?.per === 'game' ? WORTH_SPENDING * patience(state) : 0;
    return merit - now - WORTH_USING - reserve;
  };
  const trials = uses.map((move) => tryInvention(state, judge, move));
  const best = must(bestOf(trials, gainOf));
  return gainOf(best) > 0 ? best : null;
}
