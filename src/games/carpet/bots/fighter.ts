import type { Seat } from '../../../engine/game.ts';
import { distance, offLine, type Hex } from '../rules/hex.ts';
import { gunReach, moveCost, moveRange } from '../rules/reach.ts';
import { figuresOf, inPlay, ready, type CarpetState, type Figure } from '../rules/state.ts';
import { freshActions } from '../rules/turn.ts';
import { volleyOf, type Volleys } from './volley.ts';
import { WEIGHTS } from './weights.ts';
import { figureWorth } from './worth.ts';

/** A figure with what it could do in its side's present or next turn. */
export class Fighter {
  readonly state: CarpetState;
  readonly figure: Figure;
  readonly worth: number;
  /** Its side's action points, less the cost of standing it up. */
  readonly points: number;
  readonly firstRange: number;
  readonly firstCost: number;
  /** Infinite without a ready portal. */
  readonly teleportCost: number;

  constructor(state: CarpetState, figure: Figure, points: number) {
    const { rules, kit } = state;
    this.state = state;
    this.figure = figure;
    this.worth = figureWorth(state, figure);
    this.points = points - (figure.prone ? rules.standCost : 0);

    const waits = state.drive !== null && figure.seat !== state.turn;
    this.firstRange = waits ? rules.cardLength : moveRange(state, figure);
    this.firstCost = waits ? figure.role.moveCost : moveCost(state, figure);
    const hasPortal = state.drive === null && ready(state, figure, kit.copies.portal) !== 0;
    this.teleportCost = hasPortal ? rules.teleportCost : Infinity;
  }

  /** The hexes that it must travel to bring a target within reach, if nothing is in the way. */
  gapTo(target: Hex, from = this.figure.at): number {
    const { rules } = this.state;
    switch (this.figure.weapon) {
      case 'melee':
        return Math.max(0, distance(from, target) - 1);
      case 'gun':
        return Math.max(0, distance(from, target) - gunReach(rules));
      case 'wand':
        return rules.wandSight === 'lines' ? offLine(from, target) : 0;
    }
  }

  /** The moves after the first that a walk of so many hexes takes. */
  furtherMoves(hexes: number): number {
    return Math.max(0, Math.ceil((hexes - this.firstRange) / this.state.rules.cardLength));
  }

  walkCost(hexes: number): number {
    return hexes === 0 ? 0 : this.firstCost + this.furtherMoves(hexes) * this.figure.role.moveCost;
  }

  travelCost(hexes: number): number {
    return Math.min(this.walkCost(hexes), this.teleportCost);
  }

  /** How far it can get for no more than a journey of so many hexes costs. */
  rangeFor(hexes: number): number {
    const { rules } = this.state;
    if (this.teleportCost < this.walkCost(hexes)) return rules.rows + rules.columns;
    return this.firstRange + this.furtherMoves(hexes) * rules.cardLength;
  }

  /** The attacks that it can make after spending some points on the way. */
  attacksAfter(spent: number): number {
    const { attackCost, attacksPerFigure } = this.state.rules;
    const affordable = Math.floor((this.points - spent) / attackCost);
    return Math.max(0, Math.min(affordable, attacksPerFigure - this.figure.attacks));
  }

  /** The worth that it can expect to take from a target, after spending points on the way. */
  harm(target: Fighter, volleys: Volleys, spent: number): number {
    const { attackCost, woundsStay } = this.state.rules;
    const attacks = this.attacksAfter(spent);
    const { removal, damage } = volleyOf(volleys, attacks);
    const friendsCanFinish = this.points - spent >= (attacks + 1) * attackCost;
    return (
      target.worth * (removal + damage * (woundsStay || friendsCanFinish ? 1 : WEIGHTS.bruise))
    );
  }
}

export function fightersOf(state: CarpetState, seat: Seat): Fighter[] {
  const points = seat === state.turn ? state.actions : freshActions(state, seat);
  const fighters: Fighter[] = [];
  for (const figure of figuresOf(state, seat)) {
    if (inPlay(figure)) fighters.push(new Fighter(state, figure, points));
  }
  return fighters;
}
