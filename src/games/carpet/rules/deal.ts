import { setOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { readInvented } from '../../../inventions/written.ts';
import { hexNamed, NOWHERE, type Hex } from './hex.ts';
import { itemsNamed } from './kit.ts';
import { bareFloor } from './start.ts';
import { figuresOf, place, type CarpetState } from './state.ts';
import type { CarpetView } from './view.ts';

/** Nothing is hidden, so a view gives back the very state that it came from. */
export function stateOf(view: CarpetView): CarpetState {
  const state = battleOf(view);
  if (view.invented) readInvented(state, view.invented, view.seats.length);
  return state;
}

/** All of the state but what its inventions have done. */
export function battleOf(view: CarpetView): CarpetState {
  const seats = view.seats.map((team) => ({ actions: team.allowance }));
  const state = bareFloor({ rules: view.rules, seats });
  const indexOf = (id: string): number => state.kit.roles.findIndex((role) => role.id === id);

  view.seats.forEach((team, seat) => {
    for (const figure of figuresOf(state, seat)) {
      const seen = must(team.figures[figure.role.index]);
      place(state, figure, hexOrNowhere(seen.at));
      figure.toy = seen.toy;
      figure.weapon = seen.weapon;
      figure.prone = seen.prone;
      figure.wounded = seen.wounded;
      figure.items = itemsNamed(state.kit, seen.items);
      figure.attacks = seen.attacks;
      figure.leaders = setOf(seen.mayFollow.map(indexOf));
      figure.cameFrom = hexOrNowhere(seen.cameFrom);
    }
  });
  view.items.forEach(({ at, used, passes }, item) => {
    state.floor[item] = hexOrNowhere(at);
    state.passes[item] = passes;
    if (used) state.used |= 1 << item;
  });

  state.turn = view.turn;
  state.turnNumber = view.turnNumber;
  state.actions = view.actions;
  state.drive = view.drive && { figure: indexOf(view.drive.figure), lengths: view.drive.lengths };
  state.result = view.result;
  return state;
}

function hexOrNowhere(name: string | null): Hex {
  return name === null ? NOWHERE : hexNamed(name);
}
