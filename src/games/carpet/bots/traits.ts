import { bestOf } from '../../../bots/best-of.ts';
import { ITEM_EFFECTS, type ItemEffect } from '../../../collection/toy.ts';
import { lowest, setOf, sizeOf, withoutLowest, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { distance, offLine, type Hex } from '../rules/hex.ts';
import type { Item, Kit } from '../rules/kit.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { appraisalOf } from './appraisal.ts';
import { isSameProwess, prowessOf, type Prowess } from './prowess.ts';
import { defenceOf, punchOf, type Defence, type Punch } from './volley.ts';
import { WEIGHTS, WORTH } from './weights.ts';
import { carriedWorth, figureWorth, itemWorth, junkIn } from './worth.ts';

const MOST_REMEMBERED = 4000;
const MOST_VARIANTS = 12;

/** What follows from a figure's rank, weapon, items and prowess. */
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

  readonly firstRange: number;
  readonly stride: number;
  readonly moveCost: number;
  /** NEVER without a portal. */
  readonly teleportCost: number;
  /** The points that it takes to go each number of hexes. */
  readonly journeys: readonly number[];
}

/** Under inventions, the same figure with the same items may be able to do more or less. */
interface Variant {
  readonly prowess: Prowess;
  readonly piece: number;
  readonly junk: Bits;
  readonly traits: Traits;
}

/** The traits met so far under one set of rules. Bots ask for the same few over and over. */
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
    const key = (items << 6) | (figure.role.index << 2) | weaponNumber(figure);
    const variants = this.#known.get(key) ?? [];
    if (variants[0] && state.invented.compiled.isPlain) return variants[0].traits;

    const isAsAsked = state.drive === null && (figure.items & state.used) === (figure.items & used);
    const prowess = prowessOf(isAsAsked ? state : { ...state, used, drive: null }, figure);
    const { piece } = figure;
    const junk = junkIn(state);
    for (const known of variants) {
      const isAlike = known.piece === piece && known.junk === junk;
      if (isAlike && isSameProwess(known.prowess, prowess)) return known.traits;
    }

    const traits = workOut(state, { ...figure, items }, prowess);
    if (this.#known.size === MOST_REMEMBERED) this.#known.clear();
    this.#known.set(key, [{ prowess, piece, junk, traits }, ...variants.slice(0, MOST_VARIANTS)]);
    return traits;
  }
}

/** The usual item whose work is the most of what an invented one does, if there is one. */
function likeOf(state: CarpetState, item: Item): ItemEffect | undefined {
  const appraisals = state.teams.map(({ figures }) =>
    appraisalOf(state, item, { ...must(figures[0]), weapon: 'melee' }),
  );
  const likes = appraisals.flatMap(({ likeness }) => likeness).filter(([, copies]) => copies >= 1);
  return bestOf(likes, ([kind, copies]) => WORTH[kind] * copies)?.[0];
}

function weaponNumber({ weapon }: Figure): number {
  if (weapon === 'melee') return 0;
  return weapon === 'gun' ? 1 : 2;
}

const armouries = new WeakMap<Kit, Armoury>();

export function armouryOf(state: CarpetState): Armoury {
  let armoury = armouries.get(state.kit);
  if (!armoury) armouries.set(state.kit, (armoury = new Armoury(state)));
  return armoury;
}

/** The hexes that a figure must travel to bring a target within reach, if nothing is in the way. */
export function gapBetween(traits: Traits, from: Hex, target: Hex): number {
  if (traits.needsLine) return offLine(from, target);
  return Math.max(0, distance(from, target) - traits.reach);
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
  const { rules, kit } = state;
  const { hitOn, firstRange, stride, moveCost, teleportCost } = prowess;
  const itemWorths = kit.itemIds.map((_, item) => itemWorth(state, item, figure));
  const journeys = [0];
  for (let hexes = 1; hexes < rules.rows + rules.columns; hexes++) {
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
    needsLine: figure.weapon === 'wand' && rules.wandSight === 'lines',
    firstRange,
    stride,
    moveCost,
    teleportCost,
    journeys,
  };
}
