import type { Game, GameTypes } from './game.ts';
import { sentence, type Names } from './names.ts';

/** A log as a screen shows it, in which a later event may join the last line. */
export interface FoldedLog<T extends GameTypes = GameTypes> {
  readonly lines: readonly string[];
  /** The events that the last line tells of. */
  readonly lastEvents: readonly T['event'][];
}

export const EMPTY_LOG = { lines: [], lastEvents: [] } as const;

export function extendLog<T extends GameTypes>(
  game: Game<T>,
  names: Names,
  log: FoldedLog<T>,
  events: readonly T['event'][],
): FoldedLog<T> {
  const lines = [...log.lines];
  let { lastEvents } = log;
  for (const event of events) {
    const alone = game.describe(event, names);
    if (alone === null) continue;
    const run = [...lastEvents, event];
    const together = run.length > 1 ? game.describeTogether?.(run, names) : null;
    if (together) lines.pop();
    lines.push(sentence(together ?? alone));
    lastEvents = together ? run : [event];
  }
  return { lines, lastEvents };
}
