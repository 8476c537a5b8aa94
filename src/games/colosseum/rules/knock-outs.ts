import { drawFrom, type Chance } from '../../../engine/chance.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import { codeOf, insertSorted } from '../../../engine/playing-cards.ts';
import { win } from '../../../engine/results.ts';
import { forget } from '../../../inventions/progress.ts';
import { mayHappen, PREVENTED } from '../../../inventions/run.ts';
import { heal } from './changes.ts';
import { cardsOn, type Creature } from './creatures.ts';
import type { Teller } from './events.ts';
import { befall } from './moments.ts';
import { creatureOn, creaturesOf, rivalOf, sideOf, type Side, type State } from './state.ts';
import { refresh } from './traits.ts';

/** What a creature is left with, when an invention keeps it from being knocked out. */
export const SPARED_HP = 10;

function isDown({ damage, hp }: Creature): boolean {
  return damage >= hp;
}

function hasAnyDown({ active, bench }: Side): boolean {
  return (active !== null && isDown(active)) || bench.some(isDown);
}

export function endGame(state: State, result: Result): void {
  state.phase = 'over';
  state.asking = null;
  state.result = result;
  refresh(state);
}

/** Clears away the beaten creatures of both sides, for prizes. False if there were none. */
export function settleKnockOuts(state: State, chance: Chance, story: Teller): boolean {
  if (!state.isHarmed) return false;
  state.isHarmed = false;
  if (!hasAnyDown(state.sides[0]) && !hasAnyDown(state.sides[1])) return false;
  if (mayHappen(state, 'would-fall')) giveLastChances(state, chance, story);
  if (state.result) return true;

  const winners = [state.turn, rivalOf(state.turn)];
  const won = winners.map((seat) =>
    takePrizes(state, seat, clear(state, rivalOf(seat), story), chance, story),
  );
  if (endsGame(state)) return true;
  for (const [index, seat] of winners.entries()) {
    const { active } = sideOf(state, seat);
    if (active && won[index] !== 0) befall(state, 'wins-prize', active, chance, story);
  }
  return true;
}

/** Each gets one, and what it does with that may bring others down. */
function giveLastChances(state: State, chance: Chance, story: Teller): void {
  const asked = new Set<Creature>();
  const isNext = (creature: Creature): boolean => isDown(creature) && !asked.has(creature);

  while (!state.result) {
    const order = [rivalOf(state.turn), state.turn];
    const creature = order.flatMap((seat) => creaturesOf(sideOf(state, seat))).find(isNext);
    if (!creature) return;
    asked.add(creature);
    const isSpared = befall(state, 'would-fall', creature, chance, story) === PREVENTED;
    refresh(state);
    const excess = creature.damage - (creature.hp - SPARED_HP);
    if (isSpared && isDown(creature) && creatureOn(state, creature.base)) {
      heal(state, creature, excess, story);
    }
  }
}

/** Gives how many fell. */
function clear(state: State, loser: Seat, story: Teller): number {
  const side = sideOf(state, loser);
  if (!hasAnyDown(side)) return 0;
  const beaten = creaturesOf(side).filter(isDown);
  for (const creature of beaten) {
    const cards = cardsOn(creature);
    leavePlay(state, side, creature);
    state.discard.push(...cards);
    story?.tell({
      type: 'knock-out',
      seat: loser,
      creature: codeOf(creature.top),
      cards: cards.map(codeOf),
    });
  }
  return beaten.length;
}

/** Its cards must then be put somewhere. */
export function leavePlay(state: State, side: Side, creature: Creature): void {
  if (side.active === creature) side.active = null;
  else side.bench = side.bench.filter((other) => other !== creature);
  state.refreshedFor = null;
  forget(state, creature.base);
}

/** Gives how many were left to take. */
export function takePrizes(
  state: State,
  seat: Seat,
  owed: number,
  chance: Chance,
  story: Teller,
): number {
  const { prizes, hand } = sideOf(state, seat);
  const amount = Math.min(owed, prizes.length);
  for (let taken = 0; taken < amount; taken++) {
    const card = drawFrom(chance, prizes, codeOf, seat);
    insertSorted(hand, card);
    state.refreshedFor = null;
    story?.confide(
      seat,
      { type: 'prize', seat, card: codeOf(card), left: prizes.length },
      { type: 'prize', seat, card: null, left: prizes.length },
    );
  }
  return amount;
}

/** Ends it if a seat has won. Only inventions let both win at once, and the turn's seat comes first. */
export function endsGame(state: State): boolean {
  for (const seat of [state.turn, rivalOf(state.turn)]) {
    const hasNoPrizes = sideOf(state, seat).prizes.length === 0;
    const { active, bench } = sideOf(state, rivalOf(seat));
    if (!hasNoPrizes && (active || bench.length > 0)) continue;
    endGame(state, win([seat], hasNoPrizes ? 'prizes' : 'no-creatures'));
    return true;
  }
  return false;
}
