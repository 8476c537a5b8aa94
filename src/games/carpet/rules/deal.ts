import { setOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { readInvented } from '../../../inventions/written.ts';
import { hexNamed, NOWHERE, type Hex } from './hex.ts';
import { itemsNamed, kitOf } from './kit.ts';
import type { Rank } from './options.ts';
import type { CarpetSeat } from './seats.ts';
import { bareFloor } from './start.ts';
import { figuresOf, place, type CarpetState } from './state.ts';
import type { CarpetView, TeamView } from './view.ts';

/** Nothing is hidden, so a view gives back the very state that it came from. */
export function stateOf(view: CarpetView): CarpetState {
  const state = battleOf(view);
  if (view.invented) readInvented(state, view.invented, view.seats.length);
  return state;
}

/** All of the state but what its inventions have done. */
export function battleOf(view: CarpetView): CarpetState {
  const seats = view.seats.map((side) => settingsOf(view, side));
  const state = bareFloor({ rules: view.rules, seats });
  // Only the side to move has escorts waiting, or a drive.
  const movers = figuresOf(state, view.turn);
  const indexOf = (id: string): number => movers.findIndex(({ role }) => role.id === id);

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

  state.hasTakenOne = view.hasTakenOne === true;
  state.turn = view.turn;
  state.turnNumber = view.turnNumber;
  state.actions = view.actions;
  state.drive = view.drive && { figure: indexOf(view.drive.figure), lengths: view.drive.lengths };
  state.result = view.result;
  return state;
}

function settingsOf(
  { rules }: CarpetView,
  { allowance, team, stars, figures }: TeamView,
): CarpetSeat {
  const { roles } = kitOf(rules);
  const isUsual =
    figures.length === roles.length &&
    figures.every(({ id, own }, index) => !own && id === roles[index]?.id);
  if (isUsual) return { actions: allowance, team, stars };

  const countOf = (wanted: Rank): number => figures.filter(({ rank }) => rank === wanted).length;
  return {
    actions: allowance,
    team,
    stars,
    bossCount: countOf('boss'),
    generalCount: countOf('general'),
    normalCount: countOf('normal'),
    figures: Object.fromEntries(figures.map(({ id, own = {} }) => [id, own])),
  };
}

function hexOrNowhere(name: string | null): Hex {
  return name === null ? NOWHERE : hexNamed(name);
}
