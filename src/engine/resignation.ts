// A bot plays on for a seat that resigns among many, and the rules know nothing of that. These
// keep such a seat from winning.
import { must } from './errors.ts';
import type { Result, Seat } from './game.ts';
import type { Referee } from './referee.ts';
import { drawAmong, win } from './results.ts';

/** The seats that are still in play after so many moves, and have not resigned. */
export function contenders(referee: Referee, resigned: readonly Seat[], seq = referee.seq): Seat[] {
  const { game, terms } = referee;
  const inPlay = game.seatsInPlay?.(referee.moment(seq).state) ?? [...terms.seats.keys()];
  return inPlay.filter((seat) => !resigned.includes(seat));
}

/** A seat and all who would win with it. */
export function sideOf(referee: Referee, seat: Seat, resigned: readonly Seat[]): Seat[] {
  const team = referee.game.teamOf?.(referee.moment().state, seat) ?? [seat];
  return team.filter((member) => !resigned.includes(member));
}

/** The result that resignations bring about. Null if play goes on, or the rules' result stands. */
export function resultAfterResigning(referee: Referee, resigned: readonly Seat[]): Result | null {
  const reached = referee.game.result(referee.moment().state);
  if (reached && !reached.winners.some((seat) => resigned.includes(seat))) return null;

  const ahead =
    reached?.winners.filter((seat) => !resigned.includes(seat)) ?? contenders(referee, resigned);
  if (ahead.length === 0) return resultAmongFallen(referee, resigned);

  const side = sideOf(referee, must(ahead[0]), resigned);
  if (ahead.every((seat) => side.includes(seat))) {
    return win(side, reached && !reached.draw ? reached.reason : 'resigned');
  }
  return reached && drawAmong(ahead, reached.reason);
}

/** Only stand-ins are left, so the game goes to those who lasted longest against them. */
function resultAmongFallen(referee: Referee, resigned: readonly Seat[]): Result {
  for (let seq = referee.seq; seq >= 0; seq--) {
    const last = contenders(referee, resigned, seq);
    if (last.length === 0) continue;
    const side = sideOf(referee, must(last[0]), resigned);
    const isOneSide = last.every((seat) => side.includes(seat));
    return isOneSide ? win(side, 'resigned') : drawAmong(last, 'resigned');
  }
  return drawAmong(resigned, 'resigned');
}
