import type { Bits } from '../../../engine/bits.ts';
import { drawFrom, EVERYONE, type Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { drawAmong } from '../../../engine/results.ts';
import { andThen, happen } from '../../../inventions/run.ts';
import { numberOf, sourcesOf } from '../../../inventions/traits.ts';
import { numberFor } from './effects.ts';
import { tagOf, type CarpetStory } from './events.ts';
import { hexName, type Hex } from './hex.ts';
import { itemTold } from './kit.ts';
import { MOST_POINTS, type CarpetRules } from './options.ts';
import { seatAfter, seatsInBattle, withTeamMates } from './sides.ts';
import { figuresOf, inPlay, nextToDeploy, place, type CarpetState, type Figure } from './state.ts';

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

  state.turn = seatAfter(state, state.turn);
  if (nextToDeploy(state, state.turn)) return;
  scatterItems(state, chance, story);
  beginTurn(state, chance, story);
}

function scatterItems(state: CarpetState, chance: Chance, story: CarpetStory): void {
  const hexes = [...state.field.itemHexes];
  state.kit.itemIds.forEach((id, item) => {
    const hex = state.field.drawing.items.get(id) ?? drawFrom(chance, hexes, hexName, EVERYONE);
    state.floor[item] = hex;
    story?.tell({ type: 'scatter', ...itemTold(state.kit, item), at: hexName(hex) });
  });
}

/** The action points that a figure adds to its side's turn. */
export function pointsFrom(state: CarpetState, figure: Figure): number {
  return numberFor(state, figure, state.effects.points, 0);
}

/** A side's action points for a turn, before those that its figures add. */
export function allowanceOf(state: CarpetState, seat: Seat): number {
  return numberOf(state, 'side-points', must(state.teams[seat]).allowance, seat);
}

/** The points that a slow start takes off a first turn: at least one for each side still to begin. */
export function slowedBy(rules: CarpetRules, sides: number, turnNumber: number): number {
  const later = sides - turnNumber;
  if (rules.slowStart === 0 || later <= 0) return 0;
  return Math.max(later, Math.round((rules.slowStart * later) / (sides - 1)));
}

/** The action points that a seat would begin this turn with now. */
export function freshActions(state: CarpetState, seat: Seat): number {
  let points =
    allowanceOf(state, seat) - slowedBy(state.rules, state.teams.length, state.turnNumber);
  for (const figure of figuresOf(state, seat))
    if (inPlay(figure)) points += pointsFrom(state, figure);
  return Math.max(0, Math.min(MOST_POINTS, points));
}

/** The mover's points that come from the game's own items. */
function pointsFromClocks(state: CarpetState): number {
  return figuresOf(state, state.turn)
    .filter(({ items }) => items !== 0)
    .flatMap(({ piece }) => sourcesOf(state, state.effects.points.name, piece))
    .filter(({ invention }) => invention.isBuiltIn)
    .reduce((points, { copies, size }) => points + copies * size, 0);
}

/** The items that will not stand up again for the next turn, if they are laid down. */
export function singleUseItems({ rules, kit, teams }: CarpetState): Bits {
  if (rules.savesWork !== 'until-last') return rules.savesWork === 'once' ? kit.saves : 0;
  let carried = 0;
  for (const { figures } of teams) {
    const [last, another] = figures.filter(inPlay);
    if (last && !another) carried |= last.items;
  }
  return carried & kit.saves;
}

function beginTurn(state: CarpetState, chance: Chance, story: CarpetStory): void {
  state.turnNumber++;
  state.used &= singleUseItems(state);
  state.actions = freshActions(state, state.turn);
  story?.tell({
    type: 'turn',
    seat: state.turn,
    turnNumber: state.turnNumber,
    actions: state.actions,
    fromClocks: Math.min(state.actions, pointsFromClocks(state)),
  });
  happen(state, 'turn-start', state.turn, chance, story);
}

export function endTurn(state: CarpetState, chance: Chance, story: CarpetStory): void {
  story?.tell({ type: 'end', seat: state.turn, unspent: state.actions });
  state.drive = null;
  happen(state, 'turn-end', state.turn, chance, story);
  andThen(state, 'pass-turn', chance, story);
}

export function passTurn(state: CarpetState, chance: Chance, story: CarpetStory): void {
  state.passes.fill(0);
  state.hasTakenOne = false;
  for (const figure of figuresOf(state, state.turn)) figure.attacks = 0;

  if (state.turnNumber >= state.rules.turnLimit) {
    state.result = drawAmong(withTeamMates(state, seatsInBattle(state)), 'limit');
    return;
  }
  state.turn = seatAfter(state, state.turn);
  beginTurn(state, chance, story);
}
