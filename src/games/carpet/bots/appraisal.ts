// Finds out what an invented item is good for, by handing it to a figure in a small fight.

import type { ItemEffect } from '../../../collection/toy.ts';
import { only } from '../../../engine/bits.ts';
import { RandomChance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import type { CompiledClause } from '../../../inventions/compiled.ts';
import { usesOpenTo } from '../../../inventions/moves.ts';
import { sceneOf } from '../../../inventions/scene.ts';
import { OPEN_FLOOR } from '../rules/field/shipped.ts';
import { hexAt } from '../rules/hex.ts';
import type { Item } from '../rules/kit.ts';
import { legalMoves } from '../rules/legal.ts';
import { END_TURN, verbIn } from '../rules/moves.ts';
import type { CarpetRules } from '../rules/options.ts';
import { vehicleOf } from '../rules/reach.ts';
import { areRivals } from '../rules/sides.ts';
import { bareFloor } from '../rules/start.ts';
import { clone, everyFigure, figuresOf, inPlay, place } from '../rules/state.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { freshActions } from '../rules/turn.ts';
import { playOn } from './play-on.ts';
import { NEVER, prowessOf } from './prowess.ts';
import { remembered } from './remembered.ts';

/** An item, in terms of the usual ones. */
export interface Appraisal {
  /** How many of each it does the work of, under `rules`. */
  readonly likeness: readonly (readonly [kind: ItemEffect, copies: number])[];
  readonly rules: CarpetRules;
  /** The figures that it wins in a small fight by whatever else it does. */
  readonly edge: number;
  /** How often this carrier could choose to use it. */
  readonly choice: 'never' | 'seldom' | 'often';
  /** False if it is only for another side. */
  readonly isHeld: boolean;
}

type Carrier = Pick<Figure, 'seat' | 'role' | 'weapon'>;

const FIGHTS = 16;
const TURNS = 4;
const HURT = 0.3;
/** What these do shows in a figure's prowess. */
const READABLE = ['always', 'would-be-hit', 'would-be-removed'];

const MOST_RULES_REMEMBERED = 50;

/** What has been found out under one set of rules. */
interface Findings {
  /** The same rules without furniture, which would be in the way of a small fight. */
  readonly rules: CarpetRules;
  readonly appraisals: Map<string, Appraisal>;
  readonly edges: Map<string, number>;
}

// A view that was sent as JSON has rules of its own, so they are known by their text too.
const byRules = new WeakMap<CarpetRules, Findings>();
const byText = new Map<string, Findings>();

function findingsOf(rules: CarpetRules): Findings {
  return remembered(byRules, rules, () => {
    if (byText.size > MOST_RULES_REMEMBERED) byText.clear();
    const none = (): Findings => ({
      rules: { ...rules, battlefield: OPEN_FLOOR },
      appraisals: new Map(),
      edges: new Map(),
    });
    return remembered(byText, JSON.stringify(rules), none);
  });
}

export function appraisalOf(state: CarpetState, item: Item, carrier: Carrier): Appraisal {
  const { rules, appraisals } = findingsOf(state.rules);
  const key = `${item} ${carrier.seat} ${carrier.role.id} ${carrier.weapon}`;
  return remembered(appraisals, key, () => appraise(rules, item, carrier));
}

/** The first and the last figure of the usual team, face to face with those of one rival. */
function smallFight(rules: CarpetRules, turn: Seat): CarpetState {
  const last = Math.max(1, turn);
  const state = bareFloor({ rules, seats: Array.from({ length: last + 1 }, () => ({})) });
  [0, last].forEach((seat, row) => {
    const figures = figuresOf(state, seat);
    [...new Set([figures[0], figures.at(-1)])].forEach((figure, column) => {
      place(state, must(figure), hexAt(column, 2 + row));
    });
  });
  Object.assign(state, { turn, turnNumber: 1 });
  return state;
}

function appraise(rules: CarpetRules, item: Item, { seat, role, weapon }: Carrier): Appraisal {
  const state = smallFight(rules, seat);
  const usual = figuresOf(state, seat);
  // The last figure stands in for one that the usual team lacks.
  const figure = must(usual.find((other) => other.role.id === role.id) ?? usual.at(-1));
  const { piece } = figure;
  if (!inPlay(figure)) place(state, figure, hexAt(2, 2 + Math.min(seat, 1)));
  figure.weapon = weapon;
  const bare = prowessOf(state, figure);
  figure.items = only(item);
  const armed = prowessOf(state, figure);

  const { clauses } = must(
    state.invented.compiled.inventions[state.effects.copies.indexOf(only(item))],
  );
  const held = clauses.filter((clause) => clause.copies(sceneOf(state, clause, seat, piece)) > 0);
  const isReadable = held.every(({ moment }) => READABLE.includes(moment.id));
  const further = Math.min(armed.reach - bare.reach, 2 * rules.cardLength) / rules.cardLength;
  const isCheaper = Math.sign(bare.moveCost - armed.moveCost);
  const likeness: Appraisal['likeness'] = [
    ['armour', Math.min(armed.hitOn - bare.hitOn, 6)],
    ['ward', armed.wards - bare.wards],
    ['blade', armed.bonus - bare.bonus + 2 * further],
    ['boots', (armed.firstRange - bare.firstRange) / rules.cardWidth + 4 * isCheaper],
    ['portal', armed.teleportCost === NEVER ? 0 : 1],
    ['treasure', Math.sign(armed.takeRange - bare.takeRange) + armed.capacity - bare.capacity],
    ['clock', armed.extraPoints - bare.extraPoints],
    ['potion', Math.min(armed.potions - bare.potions, 2)],
    ['vehicle', vehicleOf(state, figure) ? 1 : 0],
  ];
  const { teleportCost } = armed;
  return {
    likeness: likeness.filter(([, copies]) => copies !== 0),
    rules: { ...rules, armourBonus: 1, bladeBonus: 1, clockBonus: 1, teleportCost },
    edge: isReadable
      ? 0
      : remembered(findingsOf(rules).edges, `${item} ${seat}`, () => edgeOf(rules, item, seat)),
    choice: choiceIn(held),
    isHeld: held.length > 0,
  };
}

function choiceIn(clauses: readonly CompiledClause[]): Appraisal['choice'] {
  const optional = clauses.filter(({ may, moment }) => may || moment.isVoluntary);
  if (optional.length === 0) return 'never';
  return optional.every(({ limit }) => limit?.per === 'game') ? 'seldom' : 'often';
}

/** The figures that a seat's team has more than its rivals. A hurt one counts for less. */
export function leadOf(state: CarpetState, seat: Seat): number {
  let lead = 0;
  for (const figure of everyFigure(state)) {
    if (!inPlay(figure)) continue;
    lead += (areRivals(state, seat, figure.seat) ? -1 : 1) * (figure.wounded ? 1 - HURT : 1);
  }
  return lead;
}

/** The same fights, with the item and without. */
function edgeOf(rules: CarpetRules, item: Item, seat: Seat): number {
  let edge = 0;
  for (let fight = 0; fight < FIGHTS; fight++) {
    const bare = smallFight(rules, seat);
    bare.actions = freshActions(bare, seat);
    const armed = clone(bare);
    must(armed.teams[seat]?.figures.at(fight % 2 === 0 ? 0 : -1)).items = only(item);
    edge += leadAfterFight(armed, seat, fight) - leadAfterFight(bare, seat, fight);
  }
  return edge / FIGHTS;
}

function leadAfterFight(state: CarpetState, seat: Seat, luck: number): number {
  const random = createRandom(luck, 'appraisal');
  const chance = new RandomChance(random);
  while (!state.result && state.turnNumber <= TURNS) {
    const moves = legalMoves(state).filter((move) => ['stand', 'attack'].includes(verbIn(move)));
    const use = usesOpenTo(state, state.turn).find((move) => helps(state, move));
    playOn(state, use ?? (moves.length > 0 ? random.pick(moves) : END_TURN), chance);
  }
  return leadOf(state, seat);
}

function helps(state: CarpetState, use: Move): boolean {
  const next = clone(state);
  playOn(next, use);
  return leadOf(next, state.turn) > leadOf(state, state.turn) || next.actions > state.actions;
}
