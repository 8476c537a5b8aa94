import { lowest, sizeOf, withoutLowest } from '../../../engine/bits.ts';
import { distance, offLine, type Hex } from '../rules/hex.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { approachesOf, type Approaches } from './approaches.ts';
import type { Prowess } from './prowess.ts';
import { defenceOf, punchOf, type Defence, type Punch } from './volley.ts';
import { WEIGHTS } from './weights.ts';
import { carriedWorth, figureWorth, itemWorth } from './worth.ts';

/** A walk round furniture is told apart from others up to so many times the floor's span. */
const WINDING = 4;

/** What follows from a figure's numbers, weapon, items and prowess. */
export interface Traits {
  readonly worth: number;
  /** The worth of its items, and of each item in the game were it to carry that. */
  readonly loot: number;
  readonly itemWorths: readonly number[];
  readonly bestItem: number;
  readonly hasRoom: boolean;
  readonly takeRange: number;
  readonly extraPoints: number;

  readonly punch: Punch;
  readonly defence: Defence;
  readonly woundedDefence: Defence;
  /** In hexes. */
  readonly reach: number;
  readonly needsLine: boolean;
  readonly approaches: Approaches | null;

  readonly firstRange: number;
  readonly stride: number;
  readonly moveCost: number;
  /** NEVER without a portal. */
  readonly teleportCost: number;
  /** The points that it takes to go each number of hexes. */
  readonly journeys: readonly number[];
}

/** The hexes that a figure must travel to bring a target within reach, if nobody is in the way. */
export function gapBetween(traits: Traits, from: Hex, target: Hex): number {
  if (traits.approaches) return traits.approaches.steps(from, target);
  return Math.max(
    traits.needsLine ? offLine(from, target) : 0,
    distance(from, target) - traits.reach,
  );
}

/** Whether the target would have cover, once the figure had crossed that gap. */
export function meetsCover({ approaches }: Traits, from: Hex, target: Hex): boolean {
  return approaches !== null && approaches.meetsCover(from, target);
}

export function journeyCost({ journeys }: Traits, hexes: number): number {
  return journeys[Math.min(hexes, journeys.length - 1)] as number;
}

interface Bearer {
  readonly figure: Figure;
  readonly traits: Traits;
}

/** The most that one of the giver's items would gain in the taker's hands. */
export function passGain(giver: Bearer, taker: Bearer): number {
  let best = 0;
  if (!taker.traits.hasRoom) return best;
  for (let items = giver.figure.items; items !== 0; items = withoutLowest(items)) {
    const item = lowest(items);
    const gain =
      (taker.traits.itemWorths[item] as number) - (giver.traits.itemWorths[item] as number);
    if (gain > best) best = gain;
  }
  return best;
}

export function traitsFrom(state: CarpetState, figure: Figure, prowess: Prowess): Traits {
  const { rules, kit, field } = state;
  const { hitOn, firstRange, stride, moveCost, teleportCost } = prowess;
  const itemWorths = kit.itemIds.map((_, item) => itemWorth(state, item, figure));
  const needsLine = figure.weapon === 'wand' && rules.wandSight === 'lines';
  const longest = (field.rows + field.columns) * (field.known ? WINDING : 1);
  const journeys = [0];
  for (let hexes = 1; hexes < longest; hexes++) {
    const moves = 1 + Math.max(0, Math.ceil((hexes - firstRange) / stride));
    journeys.push(Math.min(teleportCost, moves * moveCost) | 0);
  }

  return {
    worth: figureWorth(state, figure) + (prowess.isVital ? WEIGHTS.vital : 0),
    loot: carriedWorth(state, figure),
    itemWorths,
    bestItem: Math.max(0, ...itemWorths),
    hasRoom: sizeOf(figure.items) < prowess.capacity,
    takeRange: prowess.takeRange,
    extraPoints: prowess.extraPoints,
    punch: punchOf(figure.role.die, prowess.bonus),
    defence: defenceOf(rules, hitOn, prowess, false),
    woundedDefence: defenceOf(rules, hitOn, prowess, true),
    reach: prowess.reach,
    needsLine,
    approaches: approachesOf(state, prowess.reach, needsLine),
    firstRange,
    stride,
    moveCost,
    teleportCost,
    journeys,
  };
}
