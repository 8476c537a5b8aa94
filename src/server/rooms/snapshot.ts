import type { Seat } from '../../engine/game.ts';
import type { Referee, Step } from '../../engine/referee.ts';
import { OUTSIDE_REASONS } from '../../engine/results.ts';
import type { Note } from '../../protocol/lobby.ts';
import type { Snapshot } from '../../protocol/play.ts';
import type { Room } from './room.ts';

/** States are rebuilt to show old steps, and let go again after this many. */
const STEPS_BETWEEN_SHEDS = 64;

const BEFORE_THE_START = { seq: 0, toMove: null, view: null, result: null, msLeft: null };

/**
 * With the steps, all that the server ever tells a seat about the game. `since` is at most the
 * game's seq, and `notesTold` is given when it is known how many of the notes the viewer has.
 */
export function snapshotOf(
  room: Room,
  seat: Seat | null,
  since?: number,
  notesTold?: number,
): Omit<Snapshot, 'steps'> {
  const { referee } = room;
  if (!referee) return { seat, ...BEFORE_THE_START, legalMoves: [], log: [] };

  const { seq, toMove, result } = referee;
  const view = referee.view(seat);
  return {
    seat,
    seq,
    toMove,
    legalMoves: legalMovesOf(room, seat),
    view,
    log: logOf(referee, seat, since, newNotes(room, since, notesTold)),
    result,
    ...clockOf(room),
  };
}

export function legalMovesOf({ referee, toMove, botToMove }: Room, seat: Seat | null): string[] {
  return referee && seat !== null && seat === toMove && !botToMove ? referee.legalMoves() : [];
}

export function clockOf({ isTimed, clock }: Room): Pick<Snapshot, 'msLeft' | 'msUntilClock'> {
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

  if (notes.length === 0 && !result) return story((since ?? -1) + 1, seq);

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

/** Those strictly between the two, which no later change of the room can alter. */
export function* stepsAfter(
  referee: Referee,
  seat: Seat | null,
  since: number,
  before: number,
): Iterable<Step> {
  for (let seq = since + 1; seq < before; seq++) {
    yield referee.step(seat, seq);
    if (seq % STEPS_BETWEEN_SHEDS === 0 || seq === before - 1) referee.shedStates();
  }
}
