import type { Colors } from 'picocolors/types.js';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { count } from '../../engine/words.ts';
import { wrapped } from '../../terminal/layout.ts';
import { terminalTableOf } from '../../terminal/table.ts';

/** What has happened from step `from` on, as one seat saw it. `standing` gives the result. */
export function logLines(referee: Referee, viewer: Seat | null, from: number): string[] {
  const log = referee.log(viewer, from);
  return (referee.result ? log.slice(0, -1) : log).flatMap((line) => wrapped(line, '· '));
}

export function tableLines(referee: Referee, viewer: Seat | null, paint: Colors): string[] {
  const table = terminalTableOf(referee.game);
  return ['', ...table.draw(referee.view(viewer), referee.names, paint), ''];
}

/** The result, or whose move it is. */
export function standing(referee: Referee, paint: Colors): string[] {
  const { toMove, names, seq } = referee;
  if (toMove === null) return wrapped(paint.bold(must(referee.log(null, seq).at(-1))));
  return wrapped(`Not over after ${count(seq, 'move')}: it is ${names.whose(toMove)} move.`);
}
