import { drawFrom, EVERYONE, oneOf, type Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { drawAmong } from '../../../engine/results.ts';
import { tagOf, type CarpetStory } from './events.ts';
import { hexName, type Hex } from './hex.ts';
import type { CarpetRules } from './options.ts';
import { middleHexes } from './reach.ts';
import { checkFigures, type CarpetSeat } from './seats.ts';
import {
  carrying,
  emptyState,
  figuresOf,
  nextToDeploy,
  otherSeat,
  place,
  type CarpetState,
  type Figure,
} from './state.ts';

export interface CarpetSetup {
  readonly rules: CarpetRules;
  readonly seats: readonly CarpetSeat[];
}

export function start(setup: CarpetSetup, chance: Chance, story?: CarpetStory): CarpetState {
  checkFigures(setup.seats, setup.rules);
  const state = emptyState(setup.rules, setup.seats);
  state.turn = oneOf(chance, [0, 1]);
  story?.tell({ type: 'first', seat: state.turn });
  return state;
}

export function deploy(
  state: CarpetState,
  figure: Figure,
  hex: Hex,
  chance: Chance,
  story: CarpetStory,
): void {
  place(state, figure, hex);
  story?.tell({ type: 'deploy', figure: tagOf(figure), at: hexName(hex) });
  if (nextToDeploy(state, state.turn)) return;

  state.turn = otherSeat(state.turn);
  if (nextToDeploy(state, state.turn)) return;
  scatterItems(state, chance, story);
  beginTurn(state, story);
}

function scatterItems(state: CarpetState, chance: Chance, story: CarpetStory): void {
  const hexes = middleHexes(state.rules);
  state.kit.itemIds.forEach((id, item) => {
    const hex = drawFrom(chance, hexes, hexName, EVERYONE);
    state.floor[item] = hex;
    story?.tell({ type: 'scatter', item: id, at: hexName(hex) });
  });
}

/** The action points that a seat would begin a turn with now. */
export function freshActions(state: CarpetState, seat: Seat): number {
  const { allowance, figures } = must(state.teams[seat]);
  let clocks = 0;
  for (const figure of figures) clocks += carrying(figure, state.kit.copies.clock);
  return allowance + clocks * state.rules.clockBonus;
}

function beginTurn(state: CarpetState, story: CarpetStory): void {
  state.turnNumber++;
  state.used = 0;
  state.actions = freshActions(state, state.turn);
  story?.tell({
    type: 'turn',
    seat: state.turn,
    turnNumber: state.turnNumber,
    actions: state.actions,
    fromClocks: state.actions - must(state.teams[state.turn]).allowance,
  });
}

export function endTurn(state: CarpetState, story: CarpetStory): void {
  story?.tell({ type: 'end', seat: state.turn, unspent: state.actions });
  state.drive = null;
  state.passes.fill(0);
  for (const figure of figuresOf(state, state.turn)) figure.attacks = 0;

  if (state.turnNumber >= state.rules.turnLimit) {
    state.result = drawAmong([0, 1], 'limit');
    return;
  }
  state.turn = otherSeat(state.turn);
  beginTurn(state, story);
}
