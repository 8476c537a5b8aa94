import type { BaseView, Seat } from '../../engine/game.ts';
import type { Referee, Step } from '../../engine/referee.ts';
import { OUTSIDE_REASONS } from '../../engine/results.ts';
import type { Note } from '../../protocol/lobby.ts';
import type { Snapshot } from '../../protocol/play.ts';
import type { Room } from './room.ts';

/** Each step holds a view, so all the steps of a long game with big pools would be gigabytes. */
const STEPS_BYTES = 8_000_000;
const STEPS_ALWAYS_SENT = 4;

const BEFORE_THE_START = { seq: 0, toMove: null, view: null, result: null, msLeft: null };

/**
 * All that the server ever tells a seat about the game. `since` is at most the game's seq, and
 * `notesTold` is given when it is known how many of the room's notes the viewer has.
 */
export function snapshotOf(
  room: Room,
  seat: Seat | null,
  since?: number,
  notesTold?: number,
): Snapshot {
  const { referee } = room;
  if (!referee) {
    const steps = since === undefined ? undefined : [];
    return { seat, ...BEFORE_THE_START, legalMoves: [], log: [], steps };
  }

  const { seq, toMove, result } = referee;
  const view = referee.view(seat);
  const isAsked = seat !== null && seat === toMove && !room.botToMove;
  return {
    seat,
    seq,
    toMove,
    legalMoves: isAsked ? referee.legalMoves() : [],
    view,
    log: logOf(referee, seat, since, newNotes(room, since, notesTold)),
    result,
    ...clockOf(room),
    steps: since === undefined ? undefined : stepsSince(referee, seat, since, view),
  };
}

function clockOf({ isTimed, clock }: Room): Pick<Snapshot, 'msLeft' | 'msUntilClock'> {
  if (!isTimed) return { msLeft: null };
  const now = Date.now();
  return { msLeft: clock.msLeft(now), msUntilClock: clock.msUntilStart(now) || undefined };
}

/** A seq does not say which notes its viewer has, so one who polls gets each with the next move. */
function newNotes({ notes, referee }: Room, since?: number, told?: number): readonly Note[] {
  if (since === undefined) return notes;
  if (told !== undefined) return notes.slice(told);
  return notes.filter(({ seq }) => seq >= since && (seq !== referee?.seq || referee.result));
}

function logOf(
  referee: Referee,
  seat: Seat | null,
  since: number | undefined,
  notes: readonly Note[],
): string[] {
  const { seq, result } = referee;
  const story = (from: number, to: number): string[] => {
    const lines = referee.log(seat, from, to);
    return result && to === seq ? lines.slice(0, -1) : lines;
  };

  const parts: string[][] = [];
  let next = (since ?? -1) + 1;
  for (const note of notes) {
    parts.push(story(next, note.seq), [note.text]);
    next = Math.max(next, note.seq + 1);
  }
  parts.push(story(next, seq));

  // A resignation comes after the last move, so its line is new to one who has seen that move.
  const isNews = result && (since !== seq || OUTSIDE_REASONS.includes(result.reason));
  if (isNews) parts.push(referee.log(seat, seq).slice(-1));
  return parts.flat();
}

function stepsSince(referee: Referee, seat: Seat | null, since: number, view: BaseView): Step[] {
  let length = referee.seq - since;
  if (length > STEPS_ALWAYS_SENT) {
    length = Math.min(length, Math.ceil(STEPS_BYTES / JSON.stringify(view).length));
  }
  return Array.from({ length }, (_, index) => {
    const seq = referee.seq - length + 1 + index;
    if (seq < referee.seq) return referee.step(seat, seq);
    return { seq, events: referee.moment().story.seenBy(seat), view };
  });
}
