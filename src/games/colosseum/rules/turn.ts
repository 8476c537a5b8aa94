import { drawFrom, type Chance } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { codeOf, insertSorted } from '../../../engine/playing-cards.ts';
import { drawAmong, win } from '../../../engine/results.ts';
import { cardsOn, hpLeftOf, NO_CARDS, type Creature } from './creatures.ts';
import type { DamageCause, Teller } from './events.ts';
import { draw } from './piles.ts';
import {
  activeOf,
  creaturesOf,
  ENERGY_STAGE,
  rivalOf,
  SEATS,
  sideOf,
  type State,
} from './state.ts';

export function beginTurn(state: State, seat: Seat, chance: Chance, story: Teller): void {
  state.phase = 'main';
  state.turn = seat;
  state.turnNumber++;
  state.stage = ENERGY_STAGE;
  state.attachedEnergy = false;
  state.trainersPlayed = 0;
  state.retreated = false;
  state.cleanedUp = false;

  story?.tell({ type: 'turn', seat, turnNumber: state.turnNumber });
  if (state.turnNumber > 1) draw(state, seat, 1, 'turn', chance, story);
}

/** Runs the end of the turn from wherever it stands, up to the next question. */
export function closeTurn(state: State, chance: Chance, story: Teller): void {
  const seat = state.turn;

  if (!state.cleanedUp) {
    if (sideOf(state, seat).hand.length > state.rules.handLimit) {
      state.phase = 'discard';
      return;
    }
    state.cleanedUp = true;
    clearTable(state, story);
    sufferStatuses(state, story);
    if (!settleKnockOuts(state, seat, chance, story)) return;
  }

  for (const creature of creaturesOf(sideOf(state, seat))) creature.fresh = false;
  if (state.turnNumber < state.rules.turnLimit) {
    beginTurn(state, rivalOf(seat), chance, story);
  } else {
    state.phase = 'over';
    state.result = drawAmong([...SEATS], 'limit');
  }
}

function clearTable(state: State, story: Teller): void {
  const { table, discard } = state;
  const firstDefender = discard.length + table.length;

  for (const card of table) discard.push(card);
  for (const creature of creaturesOf(sideOf(state, rivalOf(state.turn)))) {
    for (const card of creature.defenders) discard.push(card);
    creature.defenders = NO_CARDS;
  }
  if (table.length === 0 && discard.length === firstDefender) return;

  state.table = [];
  story?.tell({
    type: 'clear-table',
    seat: state.turn,
    table: table.map(codeOf),
    defenders: discard.slice(firstDefender).map(codeOf),
  });
}

function sufferStatuses(state: State, story: Teller): void {
  const seat = state.turn;
  const active = activeOf(state, seat);
  if (active.hindrance === 'paralysed') {
    active.hindrance = null;
    const creature = codeOf(active.top);
    story?.tell({ type: 'cure', seat, creature, status: ['paralysed'], cause: 'time' });
  }
  if (active.poisoned) hurt(seat, active, state.rules.poisonDamage, 'poison', story);
}

export function hurt(
  seat: Seat,
  creature: Creature,
  amount: number,
  cause: DamageCause,
  story: Teller,
): void {
  creature.damage += amount;
  story?.tell({
    type: 'damage',
    seat,
    creature: codeOf(creature.top),
    amount,
    hpLeft: hpLeftOf(creature),
    cause,
  });
}

export function isBeaten(creature: Creature): boolean {
  return creature.damage >= creature.hp;
}

/** Clears away a seat's beaten creatures. False if the game ended or a promotion is wanted. */
export function settleKnockOuts(state: State, loser: Seat, chance: Chance, story: Teller): boolean {
  const side = sideOf(state, loser);
  if (!isBeaten(activeOf(state, loser)) && !side.bench.some(isBeaten)) return true;

  const beaten = creaturesOf(side).filter(isBeaten);
  if (beaten[0] === side.active) side.active = null;
  side.bench = side.bench.filter((creature) => !isBeaten(creature));
  for (const creature of beaten) {
    const cards = cardsOn(creature);
    state.discard.push(...cards);
    story?.tell({
      type: 'knock-out',
      seat: loser,
      creature: codeOf(creature.top),
      cards: cards.map(codeOf),
    });
  }

  const winner = rivalOf(loser);
  const { prizes } = sideOf(state, winner);
  for (let owed = Math.min(beaten.length, prizes.length); owed > 0; owed--) {
    takePrize(state, winner, chance, story);
  }

  if (prizes.length === 0 || creaturesOf(side).length === 0) {
    state.phase = 'over';
    state.result = win([winner], prizes.length === 0 ? 'prizes' : 'no-creatures');
    return false;
  }
  if (!side.active) state.phase = 'promote';
  return side.active !== null;
}

function takePrize(state: State, seat: Seat, chance: Chance, story: Teller): void {
  const { prizes, hand } = sideOf(state, seat);
  const card = drawFrom(chance, prizes, codeOf, seat);
  insertSorted(hand, card);
  story?.confide(
    seat,
    { type: 'prize', seat, card: codeOf(card), left: prizes.length },
    { type: 'prize', seat, card: null, left: prizes.length },
  );
}
