import type { Command } from 'commander';
import { refuse } from '../engine/errors.ts';
import { checkSeatNumber, withValue } from '../engine/seat-paths.ts';
import { quote } from '../engine/words.ts';
import { assignment, jsonOrText, repeated } from './flags.ts';

export interface SeatFlags {
  readonly seat?: readonly string[];
}

/** A seat as the command line describes it. The engine checks it when a game starts. */
export type SeatInput = Readonly<Record<string, unknown>>;

const EXAMPLE = '0.name=Ana';
const DEEPEST_PATH = 8;

export function addSeatFlag(command: Command): void {
  const help = `set up one seat, as in ${EXAMPLE}; may be repeated`;
  command.option('--seat <seat.setting=value>', help, repeated);
}

/** The seats with each --seat applied, in order. */
export function seatsFrom(seats: readonly SeatInput[], flags: SeatFlags): SeatInput[] {
  const changed = [...seats];
  for (const text of flags.seat ?? []) {
    const [name, written] = assignment('--seat', text, EXAMPLE);
    const [number = '', ...path] = name.split('.');
    if (!/^\d+$/.test(number) || !isPath(path)) {
      const help = `Write it as in --seat ${EXAMPLE}.`;
      refuse('bad-argument', `${quote(name)} is not a seat's number and a setting. ${help}`);
    }
    const seat = Number(number);
    checkSeatNumber(seat, changed.length);
    // Somebody may well be called 7, or "[null]".
    const value = path.at(-1) === 'name' ? written : jsonOrText(name, written);
    changed[seat] = withValue(changed[seat], path, value, name);
  }
  return changed;
}

function isPath(path: readonly string[]): boolean {
  return path.length > 0 && path.length <= DEEPEST_PATH && !path.includes('');
}
