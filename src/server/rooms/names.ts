import { BOT_NAMES } from '../../bots/names.ts';
import type { Seat } from '../../engine/game.ts';
import { printable } from '../../engine/words.ts';
import { LONGEST_NAME } from '../../protocol/lobby.ts';
import type { Place } from './entries.ts';

/** The name that was asked for or, if another seat has it, the first free one of "Ana 2" and so on. */
export function distinctName(places: readonly Place[], seat: Seat, asked: string): string {
  // The log would call a seat named "You" that to everybody.
  const wanted = asked === 'You' ? `Player ${seat + 1}` : asked;
  let name = wanted;
  for (let number = 2; isTaken(places, seat, name); number++) {
    name = `${wanted.slice(0, LONGEST_NAME - ` ${number}`.length)} ${number}`;
  }
  return name;
}

export function botName(places: readonly Place[], seat: Seat, asked?: string): string {
  const wanted = asked || (BOT_NAMES.find((name) => !isTaken(places, seat, name)) ?? 'Bot');
  return distinctName(places, seat, wanted);
}

function isTaken(places: readonly Place[], seat: Seat, wanted: string): boolean {
  return places.some(({ name }, other) => other !== seat && name && look(name) === look(wanted));
}

/** The same for two names that a reader could not tell apart. */
function look(name: string): string {
  const seen = printable(name)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '');
  return seen.replace(/\s+/g, ' ').toLowerCase();
}
