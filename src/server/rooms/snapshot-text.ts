// Snapshots and updates as JSON: the same data as JSON.stringify gives, for much less work.
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Step } from '../../engine/referee.ts';
import type { Room } from './room.ts';
import { clockOf, legalMovesOf, snapshotOf, stepsAfter } from './snapshot.ts';
import { changesText, viewText } from './view-text.ts';

/** Each step holds a view, so all the steps of a long game with big pools would be gigabytes. */
const REPLY_STEPS_BYTES = 8_000_000;
/** A push is held in memory whole, while a reply is made as it is read. */
const PUSH_STEPS_BYTES = 1_000_000;
const STEPS_ALWAYS_SENT = 4;

/** A mover's reply is also their push, and all spectators are sent the same. */
const latestTexts = new WeakMap<Room, Map<string, string>>();

/** Long ones come in pieces, which may be asked for after the room has moved on. */
export function replyText(
  room: Room,
  seat: Seat | null,
  since?: number,
): string | Iterable<string> {
  const pieces = piecesOf(room, seat, since, undefined, REPLY_STEPS_BYTES);
  // The push follows the commit, by when a clock will have moved on.
  if (typeof pieces === 'string' && room.hasUnsaved && !room.isTimed) {
    latestTexts.set(room, new Map([[keyOf(seat, since), pieces]]));
  }
  return pieces;
}

/** Call `forgetTexts` before the room changes again. */
export function pushText(room: Room, seat: Seat | null, since?: number, told?: number): string {
  const key = keyOf(seat, since, room.notes.length > 0 ? (told ?? 'unknown') : undefined);
  const texts = latestTexts.get(room) ?? new Map<string, string>();
  const known = texts.get(key);
  if (known !== undefined) return known;

  const pieces = piecesOf(room, seat, since, told, PUSH_STEPS_BYTES);
  const text = typeof pieces === 'string' ? pieces : [...pieces].join('');
  latestTexts.set(room, texts.set(key, text));
  return text;
}

/** The latest move as an `Update`, or null if it cannot be told as one. */
export function updateText(room: Room, seat: Seat | null): string | null {
  const referee = must(room.referee);
  const { seq, events, view } = referee.step(seat);
  const changed = changesText(referee.view(seat, seq - 1), view);
  const rest = { seq, events, legalMoves: legalMovesOf(room, seat), ...clockOf(room) };
  return changed && `${JSON.stringify(rest).slice(0, -1)},"changed":${changed}}`;
}

export function forgetTexts(room: Room): void {
  latestTexts.delete(room);
}

function keyOf(seat: Seat | null, since?: number, notesTold?: number | 'unknown'): string {
  return `${seat} ${since} ${notesTold}`;
}

function piecesOf(
  room: Room,
  seat: Seat | null,
  since: number | undefined,
  notesTold: number | undefined,
  stepsBytes: number,
): string | Iterable<string> {
  const snapshot = snapshotOf(room, seat, since, notesTold);
  const { seq, view } = snapshot;
  const latest = view ? viewText(view) : 'null';
  const head = `${JSON.stringify({ ...snapshot, view: undefined }).slice(0, -1)},"view":${latest}`;
  if (since === undefined) return `${head}}`;

  const { referee } = room;
  if (!referee || since === seq) return `${head},"steps":[]}`;

  const tail = `${stepText({ seq, events: referee.moment().story.seenBy(seat) }, latest)}]}`;
  if (since === seq - 1) return `${head},"steps":[${tail}`;

  const most = Math.max(STEPS_ALWAYS_SENT, Math.ceil(stepsBytes / latest.length));
  const earlier = stepsAfter(referee, seat, Math.max(since, seq - most), seq);
  return between(`${head},"steps":[`, earlier, tail);
}

function* between(head: string, steps: Iterable<Step>, tail: string): Iterable<string> {
  yield head;
  for (const step of steps) yield `${stepText(step, viewText(step.view))},`;
  yield tail;
}

function stepText({ seq, events }: Omit<Step, 'view'>, view: string): string {
  return `{"seq":${seq},"events":${JSON.stringify(events)},"view":${view}}`;
}
