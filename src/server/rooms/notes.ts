// Lines of the log about the players, which the game's own events know nothing of.
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Note } from '../../protocol/lobby.ts';
import type { Place } from './entries.ts';

const STAND_INS = {
  absent: 'was away, so a bot took over',
  timeout: 'ran out of time, so a bot took over',
  resigned: 'resigned, so a bot took over. It cannot win',
};

export function standInNote(referee: Referee, seat: Seat, left: Place['left']): Note {
  return noteOn(referee, seat, left ? STAND_INS[left] : 'took the seat back from the bot');
}

export function lastForfeitNote(referee: Referee, seat: Seat, reason: string): Note {
  return noteOn(referee, seat, reason === 'timeout' ? 'ran out of time' : 'resigned');
}

function noteOn({ seq, names }: Referee, seat: Seat, deed: string): Note {
  return { seq, seat, text: `${names.label(seat)} ${deed}.` };
}
