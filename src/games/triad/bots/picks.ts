import { SIDES } from '../../../collection/toy.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { HAND_SIZE, type Card } from '../rules/cards.ts';
import { triad } from '../rules/index.ts';
import { rivalOf, SEATS, type TriadState } from '../rules/state.ts';
import { cardOf, pickMove } from './moves.ts';
import type { RatedMove } from '../../../bots/playbook.ts';
import { bestOf, byChance } from './best.ts';
import { isCutShort, judge, strengthOf } from './judgement.ts';

const CARDS_NOTICED = 3;
/** Cards this near in strength are as good as each other, so that picks cannot be foreseen. */
const WHIM = 0.15;
const PICKS_RATED = 8;

/** The biggest numbers among the few cards that catch the eye. */
export function easyPick(state: TriadState, random: Random): Move {
  const noticed = random.shuffle(triad.legalMoves(state)).slice(0, CARDS_NOTICED);
  return bestOf(noticed, (move) =>
    SIDES.reduce((sum, _, side) => sum + state.catalogue.figure(cardOf(move), side), 0),
  );
}

export function normalPick(state: TriadState, random: Random): Move {
  const seat = state.mover;
  const worth = (card: Card): number => strengthWith(state, seat, card) + WHIM * random.fraction();
  return pickMove(bestOf(unpicked(state, seat), worth));
}

function unpicked(state: TriadState, seat: Seat): Card[] {
  return state.catalogue.pool(seat).filter((card) => !state.seat(seat).hand.includes(card));
}

function strengthWith(state: TriadState, seat: Seat, card: Card): number {
  return strengthOf(state.catalogue, [...state.seat(seat).hand, card]);
}

/** A seat's expected score if both now pick well, whoever wins the toss. */
export function judgePicks(state: TriadState, seat: Seat): number {
  if (isCutShort(state)) return 0.5;
  const ready = state.clone();
  for (const picker of SEATS) {
    const hand = ready.seat(picker).hand;
    while (hand.length < HAND_SIZE) {
      state.catalogue.insert(
        hand,
        bestOf(unpicked(ready, picker), (card) => strengthWith(ready, picker, card)),
      );
    }
  }
  const ifFirst = (turn: Seat): number => judge(Object.assign(ready, { turn }), seat);
  return (ifFirst(0) + ifFirst(1)) / 2;
}

export function ratePicks(guess: TriadState, include: Move | undefined): RatedMove[] {
  const seat = guess.mover;
  const strongest = unpicked(guess, seat)
    .map((card) => ({ move: pickMove(card), strength: strengthWith(guess, seat, card) }))
    .sort((one, other) => other.strength - one.strength)
    .filter(({ move }, place) => place < PICKS_RATED || move === include);

  return strongest
    .map(({ move }) => {
      const state = guess.clone();
      state.catalogue.insert(state.seat(seat).hand, cardOf(move));
      // A guess at the rival's picks is random, and a real rival picks well.
      state.seat(rivalOf(seat)).hand = [];
      return { move, chance: judgePicks(state, seat) };
    })
    .sort(byChance);
}
