import { bestOf } from '../../../bots/best-of.ts';
import { ITEM_EFFECTS, type ItemEffect } from '../../../collection/toy.ts';
import { setOf, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Item, Kit, Role } from '../rules/kit.ts';
import { figuresOf, type CarpetState, type Figure } from '../rules/state.ts';
import { appraisalOf } from './appraisal.ts';
import { isSameProwess, NEVER, prowessOf, type Prowess } from './prowess.ts';
import { traitsFrom, type Traits } from './traits.ts';
import { WORTH } from './weights.ts';
import { junkIn } from './worth.ts';

const MOST_REMEMBERED = 4000;
const MOST_VARIANTS = 12;

/** One place in a team may have other numbers on another side, and inventions may change them. */
interface Variant {
  readonly role: Role;
  readonly prowess: Prowess;
  readonly piece: number;
  readonly junk: Bits;
  readonly traits: Traits;
}

/** The traits met so far under one set of rules, on one floor. Bots ask for the same few often. */
export class Armoury {
  /** The items that work most like each kind, as a list, which is far quicker to go through. */
  readonly kinds: { readonly kind: ItemEffect; readonly copies: Bits }[];
  /** The invented ones that are like none. */
  readonly novelties: Bits;
  /** Those that can move any figure of their carrier's side. */
  readonly #sharedPortals: Bits;
  readonly #known = new Map<number, Variant[]>();

  constructor(state: CarpetState) {
    const likes = state.kit.kinds.map((_, item) => state.rules.items[item] ?? likeOf(state, item));
    const itemsLike = (kind?: ItemEffect): Bits =>
      setOf(likes.flatMap((like, item) => (like === kind ? item : [])));
    this.kinds = ITEM_EFFECTS.map((kind) => ({ kind, copies: itemsLike(kind) }));
    this.novelties = itemsLike();
    const portals = state.rules.items.flatMap((kind, item) => (kind === 'portal' ? item : []));
    this.#sharedPortals = state.rules.portalMoves === 'anyone' ? setOf(portals) : 0;
  }

  /** Leaves out the items in `used`. Junk still fills a hand, but does nothing. */
  traitsOf(state: CarpetState, figure: Figure, used: Bits = 0): Traits {
    const { role, piece } = figure;
    const junk = junkIn(state);
    const items = figure.items & (junk | ~used);
    const borrowsPortal = this.#isPortalAtHand(state, figure, used);
    const key = (items << 7) | (role.index << 3) | (borrowsPortal ? 4 : 0) | weaponNumber(figure);
    const variants = this.#known.get(key) ?? [];
    if (state.invented.compiled.isPlain) {
      for (const known of variants) {
        if (known.junk === junk && isSameRole(known.role, role)) return known.traits;
      }
    }

    const prowess = prowessWithout(state, figure, used | (junk & state.used));
    for (const known of variants) {
      const isAlike = known.piece === piece && known.junk === junk && isSameRole(known.role, role);
      if (isAlike && isSameProwess(known.prowess, prowess)) return known.traits;
    }

    const mayBorrow = borrowsPortal && prowess.moveCost !== NEVER;
    const teleportCost = Math.min(
      prowess.teleportCost,
      mayBorrow ? state.rules.teleportCost : NEVER,
    );
    const traits = traitsFrom(state, { ...figure, items }, { ...prowess, teleportCost });
    if (this.#known.size === MOST_REMEMBERED) this.#known.clear();
    this.#known.set(key, [
      { role, prowess, piece, junk, traits },
      ...variants.slice(0, MOST_VARIANTS),
    ]);
    return traits;
  }

  /** Without the items that have been used this turn, given its `whole` traits. */
  presentOf(state: CarpetState, figure: Figure, whole: Traits): Traits {
    const isChanged = (state.used & (figure.items | this.#sharedPortals)) !== 0;
    return isChanged ? this.traitsOf(state, figure, state.used) : whole;
  }

  #isPortalAtHand(state: CarpetState, { seat }: Figure, used: Bits): boolean {
    const ready = this.#sharedPortals & ~used;
    return ready !== 0 && figuresOf(state, seat).some(({ items }) => (items & ready) !== 0);
  }
}

function prowessWithout(state: CarpetState, figure: Figure, used: Bits): Prowess {
  const isAsAsked = state.drive === null && (figure.items & state.used) === (figure.items & used);
  return prowessOf(isAsAsked ? state : { ...state, used, drive: null }, figure);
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
