import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { answerTotal, sharesElement, sumOf } from './battle.ts';
import { cardAt, statAt, statOf, type CardIndex } from './cards.ts';
import { nameCard, type ChallengeStory } from './events.ts';
import * as moves from './moves.ts';
import { addToDeck } from './setup.ts';
import { isPicking, seatAt, toMove, type ChallengeState, type SeatState } from './state.ts';
import { beginPlay, endTurn } from './turn.ts';

export function apply(
  state: ChallengeState,
  move: Move,
  chance: Chance,
  story?: ChallengeStory,
): void {
  switch (moves.verbIn(move)) {
    case moves.PICK:
      addToDeck(state, must(toMove(state)), moves.cardIn(move), 'picked', story);
      if (!state.seats.some(isPicking)) beginPlay(state, chance, story);
      return;
    case moves.CHALLENGE:
      return layChallenge(state, move, story);
    case moves.SWITCH:
      return switchStat(state, move, story);
    case moves.RESPOND:
      fight(state, move, story);
      return endTurn(state, story);
  }
}

function layChallenge(state: ChallengeState, move: Move, story?: ChallengeStory): void {
  const card = moves.cardIn(move);
  const stat = moves.statIn(move);
  const target = moves.targetIn(move);
  state.challenge = { target, card, called: stat, stat };
  if (!story) return;

  const seat = state.turn;
  const faceUp = seatAt(state, seat).spent.includes(card);
  const event = {
    type: 'challenged',
    seat,
    target,
    stat: statAt(stat),
    card: nameCard(state.catalogue, card),
    faceUp,
  } as const;
  story.confide(seat, event, faceUp ? event : { ...event, card: null });
}

function switchStat(state: ChallengeState, move: Move, story?: ChallengeStory): void {
  const { target, card, called } = must(state.challenge);
  const item = moves.cardIn(move);
  const stat = moves.statIn(move);
  state.challenge = { target, card, called, stat };

  const defender = seatAt(state, target);
  defender.spent.push(item);
  show(defender, item);
  story?.tell({
    type: 'switched',
    seat: target,
    card: nameCard(state.catalogue, item),
    from: statAt(called),
    to: statAt(stat),
  });
}

function fight(state: ChallengeState, move: Move, story?: ChallengeStory): void {
  const { rules, catalogue, turn } = state;
  const { target, card: laid, stat } = must(state.challenge);
  const answer = moves.cardIn(move);
  const allIn = moves.isAllIn(move);
  const elemental = moves.isElemental(move);
  const matched = sharesElement(cardAt(catalogue, laid), cardAt(catalogue, answer));

  const toBeat = statOf(catalogue, laid, stat);
  const base = statOf(catalogue, answer, stat);
  const lead = answerTotal(rules, base, allIn, elemental, matched) - toBeat;
  const higher = lead > 0 ? target : turn;
  story?.tell({
    type: 'battle',
    stat: statAt(stat),
    challenger: { seat: turn, card: nameCard(catalogue, laid), total: toBeat },
    defender: {
      seat: target,
      card: nameCard(catalogue, answer),
      ...sumOf(rules, base, allIn, elemental, matched),
    },
    winner: lead === 0 ? null : higher,
  });

  if (lead > 0) rest(state, turn, laid, 'lost', story);
  else takeBack(state, turn, laid, story);

  if (lead < 0) rest(state, target, answer, 'lost', story);
  else if (allIn) rest(state, target, answer, 'all-in', story);
  else takeBack(state, target, answer, story);

  state.ties = lead === 0 && !allIn ? state.ties + 1 : 0;
  state.challenge = null;
}

function takeBack(
  state: ChallengeState,
  seat: Seat,
  card: CardIndex,
  story?: ChallengeStory,
): void {
  show(seatAt(state, seat), card);
  story?.tell({ type: 'returned', seat, card: nameCard(state.catalogue, card) });
}

function rest(
  state: ChallengeState,
  seat: Seat,
  card: CardIndex,
  cause: 'lost' | 'all-in',
  story?: ChallengeStory,
): void {
  const { deck, shown, spent, resting } = seatAt(state, seat);
  remove(deck, card);
  remove(shown, card);
  remove(spent, card);
  resting.push(card);
  story?.tell({
    type: 'rested',
    seat,
    card: nameCard(state.catalogue, card),
    cause,
    cardsLeft: deck.length,
  });
}

function show(seat: SeatState, card: CardIndex): void {
  if (!seat.shown.includes(card)) seat.shown.push(card);
}

function remove(cards: CardIndex[], card: CardIndex): void {
  const place = cards.indexOf(card);
  if (place < 0) return;
  cards.copyWithin(place, place + 1);
  cards.pop();
}
