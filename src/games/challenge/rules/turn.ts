import { oneOf, type Chance } from '../../../engine/chance.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import { drawAmong, win } from '../../../engine/results.ts';
import type { ChallengeStory } from './events.ts';
import { seatAt, type ChallengeState, type SeatState } from './state.ts';

/** Once every deck is ready. */
export function beginPlay(state: ChallengeState, chance: Chance, story?: ChallengeStory): void {
  state.first = oneOf(
    chance,
    seatsWhere(state, () => true),
  );
  story?.tell({ type: 'first', seat: state.first });
  beginTurn(state, state.first, story);
}

export function endTurn(state: ChallengeState, story?: ChallengeStory): void {
  state.result = ending(state);
  if (state.result) return;

  let next = state.turn;
  for (;;) {
    next = (next + 1) % state.seats.length;
    if (next === state.first) endRound(state, story);
    const seat = seatAt(state, next);
    if (hasCards(seat)) return beginTurn(state, next, story);
    if (!seat.out) story?.tell({ type: 'skipped', seat: next });
  }
}

function beginTurn(state: ChallengeState, seat: Seat, story?: ChallengeStory): void {
  state.turn = seat;
  state.turnNumber++;
  story?.tell({ type: 'turn', seat, turnNumber: state.turnNumber });
}

function endRound(state: ChallengeState, story?: ChallengeStory): void {
  state.seats.forEach((held, seat) => {
    if (held.out || hasCards(held)) return;
    held.out = true;
    story?.tell({ type: 'out', seat });
  });
}

function ending(state: ChallengeState): Result | null {
  const standing = seatsWhere(state, hasCards);
  if (standing.length === 1) return win(standing, 'last-standing');
  if (standing.length === 0) {
    const lastRound = seatsWhere(state, (seat) => !seat.out);
    return drawAmong(lastRound, 'all-rested');
  }
  if (state.ties >= state.rules.tieLimit) return drawAmong(standing, 'stalemate');
  if (state.turnNumber >= state.rules.turnLimit) return drawAmong(standing, 'limit');
  return null;
}

function hasCards(seat: SeatState): boolean {
  return seat.deck.length > 0;
}

function seatsWhere(state: ChallengeState, test: (seat: SeatState) => boolean): Seat[] {
  const found: Seat[] = [];
  for (let seat = 0; seat < state.seats.length; seat++) {
    if (test(seatAt(state, seat))) found.push(seat);
  }
  return found;
}
