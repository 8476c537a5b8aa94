import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { removeCard } from '../../../engine/playing-cards.ts';
import { answerRests, sharesElement, sumOf } from './battle.ts';
import { statAt, type CardIndex, type StatIndex } from './cards.ts';
import { nameCard } from './events.ts';
import type { ChallengeState } from './state.ts';

/** What an answer may declare, one bit each. */
export const ALL_IN = 1;
export const ELEMENTAL = 2;

export function declaredBy(allIn: boolean, elemental: boolean): number {
  return (allIn ? ALL_IN : 0) | (elemental ? ELEMENTAL : 0);
}

export function lay(state: ChallengeState, target: Seat, stat: StatIndex, card: CardIndex): void {
  const { turn: seat, me, story } = state;
  state.challenge = { target, card, called: stat, stat };
  state.ask(target);
  if (!story) return;

  const faceUp = me.spent.includes(card);
  const told = { type: 'challenged', seat, target, stat: statAt(stat) } as const;
  const event = { ...told, card: nameCard(state, card), faceUp };
  story.confide(seat, event, faceUp ? event : { ...event, card: null });
}

export function switchStat(state: ChallengeState, item: CardIndex, stat: StatIndex): void {
  const { target: seat, card, called } = must(state.challenge);
  state.challenge = { target: seat, card, called, stat };
  state.me.spent.push(item);
  if (!state.me.shown.includes(item)) state.me.shown.push(item);
  const [from, to] = [statAt(called), statAt(stat)];
  state.story?.tell({ type: 'switched', seat, card: nameCard(state, item), from, to });
}

/** The whole battle, in a game with no inventions. */
export function fight(state: ChallengeState, answer: CardIndex, declared: number): void {
  const { rules, catalogue, turn } = state;
  const { target, card: laid, stat } = must(state.challenge);
  const allIn = (declared & ALL_IN) !== 0;
  const elemental = (declared & ELEMENTAL) !== 0;
  const matched = elemental && sharesElement(catalogue.face(laid), catalogue.face(answer));

  const toBeat = catalogue.figure(laid, stat);
  const sum = sumOf(rules, catalogue.figure(answer, stat), allIn, elemental, matched);
  const lead = sum.total - toBeat;
  const higher = lead > 0 ? target : turn;
  state.story?.tell({
    type: 'battle',
    stat: statAt(stat),
    challenger: { seat: turn, card: nameCard(state, laid), total: toBeat },
    defender: { seat: target, card: nameCard(state, answer), ...sum },
    winner: lead === 0 ? null : higher,
  });

  if (lead > 0) rest(state, turn, laid, 'lost');
  else takeBack(state, turn, laid);
  if (answerRests(lead, allIn)) rest(state, target, answer, lead < 0 ? 'lost' : 'all-in');
  else takeBack(state, target, answer);

  state.ties = lead === 0 && !allIn ? state.ties + 1 : 0;
  state.challenge = null;
  endTurn(state);
}

function takeBack(state: ChallengeState, seat: Seat, card: CardIndex): void {
  const { shown } = state.seat(seat);
  if (!shown.includes(card)) shown.push(card);
  state.story?.tell({ type: 'returned', seat, card: nameCard(state, card) });
}

function rest(state: ChallengeState, seat: Seat, card: CardIndex, cause: 'lost' | 'all-in'): void {
  const { deck, shown, spent, resting } = state.seat(seat);
  for (const held of [deck, shown, spent]) removeCard(held, card);
  resting.push(card);
  const cardsLeft = deck.length;
  state.story?.tell({ type: 'rested', seat, card: nameCard(state, card), cause, cardsLeft });
}

/** `again` is a seat that goes next out of turn, if it has cards. */
export function endTurn(state: ChallengeState, again: Seat | null = null): void {
  const { rules, seats, story } = state;
  const standing = state.seatsWhere(({ deck }) => deck.length > 0);
  if (standing.length === 1) return state.win(standing, 'last-standing');
  if (standing.length === 0) return state.tie('all-rested');
  if (state.ties >= rules.tieLimit) return state.tie('stalemate', standing);
  if (state.turnNumber >= rules.turnLimit) return state.tie('limit', standing);
  if (again !== null && standing.includes(again)) return state.beginTurn(again);

  for (let next = (state.turn + 1) % seats.length; ; next = (next + 1) % seats.length) {
    if (next === state.first) endRound(state);
    if (state.seat(next).deck.length > 0) return state.beginTurn(next);
    if (!state.seat(next).out) story?.tell({ type: 'skipped', seat: next });
  }
}

function endRound(state: ChallengeState): void {
  state.seats.forEach((held, seat) => {
    if (held.out || held.deck.length > 0) return;
    held.out = true;
    state.story?.tell({ type: 'out', seat });
  });
}
