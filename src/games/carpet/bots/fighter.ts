import type { Seat } from '../../../engine/game.ts';
import { walkingDistance } from '../rules/field/paths.ts';
import type { Hex } from '../rules/hex.ts';
import type { Item } from '../rules/kit.ts';
import { passageFor } from '../rules/portals.ts';
import { moveRange } from '../rules/reach.ts';
import { addAllFreeHexes, walkableHexes, figuresOf, inPlay } from '../rules/state.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { freshActions, singleUseItems } from '../rules/turn.ts';
import { armouryOf } from './armoury.ts';
import { attacksFor } from './prospects.ts';
import { NEVER } from './prowess.ts';
import { waitOf } from './teams.ts';
import { gapBetween, meetsCover, type Traits } from './traits.ts';
import { volleyOf, type Defence, type Volleys } from './volley.ts';
import { WEIGHTS } from './weights.ts';

/** A figure with what it could do in a turn. */
export class Fighter {
  readonly state: CarpetState;
  readonly figure: Figure;
  readonly worth: number;
  /** Without the items that have been used this turn. */
  readonly traits: Traits;
  readonly defence: Defence;
  /** Whether hits cost it something that standing up will not mend. */
  readonly staysHurt: boolean;
  /** Its side's action points, less the cost of standing it up. */
  readonly points: number;
  readonly firstRange: number;
  readonly firstCost: number;
  /** NEVER without a ready portal. */
  readonly teleportCost: number;

  constructor(state: CarpetState, figure: Figure, points: number) {
    const armoury = armouryOf(state);
    const whole = armoury.traitsOf(state, figure);
    const traits = armoury.presentOf(state, figure, whole);
    this.state = state;
    this.figure = figure;
    this.worth = whole.worth;
    this.traits = traits;
    this.defence = figure.wounded ? traits.woundedDefence : traits.defence;
    const saves = figure.items & state.kit.saves & ~state.used;
    this.staysHurt =
      state.rules.woundsStay || (saves !== 0 && (saves & singleUseItems(state)) !== 0);
    this.points = points - (figure.prone ? state.rules.standCost : 0);

    const drives = state.drive !== null && figure.seat === state.turn;
    this.firstRange = drives ? moveRange(state, figure) : traits.firstRange;
    this.firstCost = drives ? 0 : traits.moveCost;
    this.teleportCost = drives || isPortalDown(state, figure, traits) ? NEVER : traits.teleportCost;
  }

  itemWorth(item: Item): number {
    return this.traits.itemWorths[item] as number;
  }

  /** From the nearest hex that reaches it, were it on `hex`. */
  volleysAt(target: Fighter, hex = target.figure.at): Volleys {
    return target.defence.against(this.traits.punch, meetsCover(this.traits, this.figure.at, hex));
  }

  /** The hexes that it would walk, round any furniture. */
  stepsTo(hex: Hex): number {
    return walkingDistance(this.state.field, this.figure.at, hex);
  }

  /** The hexes that it must travel to bring a target within reach, if no figure is in the way. */
  gapTo(target: Hex, from = this.figure.at): number {
    return gapBetween(this.traits, from, target);
  }

  /** The moves after the first that a walk of so many hexes takes. */
  furtherMoves(hexes: number): number {
    return Math.max(0, Math.ceil((hexes - this.firstRange) / this.traits.stride));
  }

  walkCost(hexes: number): number {
    return hexes === 0 ? 0 : this.firstCost + this.furtherMoves(hexes) * this.traits.moveCost;
  }

  travelCost(hexes: number): number {
    return Math.min(this.walkCost(hexes), this.teleportCost);
  }

  /** How far it can get for no more than a journey of so many hexes costs. */
  rangeFor(hexes: number): number {
    if (this.teleportCost < this.walkCost(hexes)) return NEVER;
    return this.firstRange + this.furtherMoves(hexes) * this.traits.stride;
  }

  /** The free hexes within that range. */
  hexesFor(hexes: number): Hex[] {
    const range = this.rangeFor(hexes);
    if (range === NEVER) return addAllFreeHexes(this.state);
    return walkableHexes(this.state, this.figure.at, range);
  }

  /** The most hexes that it can travel and still have a point left. */
  strikingRange(): number {
    if (this.teleportCost < this.points) return Infinity;
    const spare = this.points - 1 - this.firstCost;
    if (spare < 0) return 0;
    return this.firstRange + Math.floor(spare / this.traits.moveCost) * this.traits.stride;
  }

  /** The attacks that it can make after spending some points on the way. */
  attacksAfter(spent: number): number {
    const { attackCost, attacksPerFigure } = this.state.rules;
    return attacksFor(this.points - spent, attackCost, attacksPerFigure - this.figure.attacks);
  }

  /** The worth that it can expect to take from a target, after spending points on the way. */
  harm(target: Fighter, volleys: Volleys, spent: number): number {
    const { attackCost } = this.state.rules;
    const attacks = this.attacksAfter(spent);
    const { removal, damage } = volleyOf(volleys, attacks);
    const friendsCanFinish = this.points - spent >= (attacks + 1) * attackCost;
    return (
      target.worth *
      (removal + damage * (target.staysHurt || friendsCanFinish ? 1 : WEIGHTS.bruise))
    );
  }
}

/** Whether the portal that would move one of the mover's figures is in a prone friend's hands. */
function isPortalDown(state: CarpetState, figure: Figure, traits: Traits): boolean {
  if (state.rules.portalMoves === 'carrier' || traits.teleportCost === NEVER) return false;
  return figure.seat === state.turn && !figure.prone && !passageFor(state, figure);
}

/** For the rest of this turn, or else for the seat's next. */
function pointsOf(state: CarpetState, seat: Seat): number {
  if (seat === state.turn) return state.actions;
  const turnNumber = state.turnNumber + 1 + waitOf(state, seat);
  const mayBeSlowed = state.turnNumber < state.teams.length;
  return freshActions(mayBeSlowed ? { ...state, turnNumber } : state, seat);
}

export function fightersOf(state: CarpetState, seat: Seat): Fighter[] {
  const points = pointsOf(state, seat);
  const fighters: Fighter[] = [];
  for (const figure of figuresOf(state, seat)) {
    if (inPlay(figure)) fighters.push(new Fighter(state, figure, points));
  }
  return fighters;
}
