import { bestOf } from '../../../bots/best-of.ts';
import { ITEM_EFFECTS, type ItemEffect } from '../../../collection/toy.ts';
import { lowest, setOf, sizeOf, withoutLowest, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { distance, offLine, type Hex } from '../rules/hex.ts';
import type { Item, Kit, Role } from '../rules/kit.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { appraisalOf } from './appraisal.ts';
import { approachesOf, type Approaches } from './approaches.ts';
import { isSameProwess, prowessOf, type Prowess } from './prowess.ts';
import { defenceOf, punchOf, type Defence, type Punch } from './volley.ts';
import { WEIGHTS, WORTH } from './weights.ts';
import { carriedWorth, figureWorth, itemWorth, junkIn } from './worth.ts';

const MOST_REMEMBERED = 4000;
const MOST_VARIANTS = 12;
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

/** One place in a team may have other numbers on another side, and inventions may change them. */
interface Variant {
  readonly role: Role;
  readonly prowess: Prowess;
  readonly piece: number;
  readonly junk: Bits;
  readonly traits: Traits;
}

/** The traits met so far under one set of rules, on one floor. Bots ask for the same few over and over. */
export class Armoury {
  /** The items that work most like each kind, as a list, which is far quicker to go through. */
  readonly kinds: { readonly kind: ItemEffect; readonly copies: Bits }[];
  /** The invented ones that are like none. */
  readonly novelties: Bits;
  readonly #known = new Map<number, Variant[]>();

  constructor(state: CarpetState) {
    const likes = state.kit.kinds.map((_, item) => state.rules.items[item] ?? likeOf(state, item));
    const itemsLike = (kind?: ItemEffect): Bits =>
      setOf(likes.flatMap((like, item) => (like === kind ? item : [])));
    this.kinds = ITEM_EFFECTS.map((kind) => ({ kind, copies: itemsLike(kind) }));
    this.novelties = itemsLike();
  }

  /** Leaves out the items in `used`. */
  traitsOf(state: CarpetState, figure: Figure, used: Bits = 0): Traits {
    const items = figure.items & ~used;
    const { role, piece } = figure;
    const key = (items << 6) | (role.index << 2) | weaponNumber(figure);
    const variants = this.#known.get(key) ?? [];
    if (state.invented.compiled.isPlain) {
      for (const known of variants) if (isSameRole(known.role, role)) return known.traits;
    }

    const isAsAsked = state.drive === null && (figure.items & state.used) === (figure.items & used);
    const prowess = prowessOf(isAsAsked ? state : { ...state, used, drive: null }, figure);
    const junk = junkIn(state);
    for (const known of variants) {
      const isAlike = known.piece === piece && known.junk === junk && isSameRole(known.role, role);
      if (isAlike && isSameProwess(known.prowess, prowess)) return known.traits;
    }

    const traits = workOut(state, { ...figure, items }, prowess);
    if (this.#known.size === MOST_REMEMBERED) this.#known.clear();
    this.#known.set(key, [
      { role, prowess, piece, junk, traits },
      ...variants.slice(0, MOST_VARIANTS),
    ]);
    return traits;
  }
}

function isSameRole(one: Role, other: Role): boolean {
  if (one === other) return true;
  const fightsAlike =
    one.die === other.die && one.hitOn === other.hitOn && one.range === other.range;
  const movesAlike = one.move === other.move && one.moveCost === other.moveCost;
  return one.id === other.id && fightsAlike && movesAlike;
}

/** The usual item whose work is the most of what an invented one does, if there is one. */
function likeOf(state: CarpetState, item: Item): ItemEffect | undefined {
  const role = must(state.kit.roles[0]);
  const appraisals = state.teams.map((_, seat) =>
    appraisalOf(state, item, { seat, role, weapon: 'melee' }),
  );
  const likes = appraisals.flatMap(({ likeness }) => likeness).filter(([, copies]) => copies >= 1);
  return bestOf(likes, ([kind, copies]) => WORTH[kind] * copies)?.[0];
}

function weaponNumber({ weapon }: Figure): number {
  if (weapon === 'melee') return 0;
  return weapon === 'gun' ? 1 : 2;
}

const armouries = new WeakMap<Kit, Armoury[]>();

export function armouryOf(state: CarpetState): Armoury {
  let bySides = armouries.get(state.kit);
  if (!bySides) armouries.set(state.kit, (bySides = []));
  return (bySides[state.teams.length] ??= new Armoury(state));
}

/** The hexes that a figure must travel to bring a target within reach, if no figure is in the way. */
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

function workOut(state: CarpetState, figure: Figure, prowess: Prowess): Traits {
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
    defence: defenceOf(hitOn, prowess, false),
    woundedDefence: defenceOf(hitOn, prowess, true),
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
