import { HIGHEST_RANK, SIDES, type Side } from '../../../collection/toy.ts';
import { lowest, only, sizeOf, withoutLowest } from '../../../engine/bits.ts';
import { NOTHING } from '../../../inventions/scene.ts';
import { hasAbility, numberOf } from '../../../inventions/traits.ts';
import type { Card } from './cards.ts';
import { sideToward, touching, wallsOf, type Cell, type Cells } from './grid.ts';
import { cardAt, NO_CARD, type TriadState } from './state.ts';

export type CaptureRule = 'plain' | 'same' | 'plus' | 'combo';

/** Hears of the cards that the one on `from` beats, in order, and gives those that do turn over. */
export type OnCapture = (rule: CaptureRule, from: Cell, beaten: Cells) => Cells;

/**
 * The enemy cells that the card just put on `cell` takes. Owners are passed in, not read from the
 * state, so that a search can try a card without playing a whole move.
 */
export function capturesAt(
  state: TriadState,
  cell: Cell,
  friends: Cells,
  enemies: Cells,
  onCapture?: OnCapture,
): Cells {
  const { rules } = state;
  const neighbours = touching(only(cell)) & (friends | enemies);
  if ((neighbours & enemies) === 0) return 0;

  let same = rules.same ? matchingSides(state, cell, neighbours) & enemies : 0;
  let plus = rules.plus ? matchingSums(state, cell, neighbours) & enemies & ~same : 0;
  let plain = outranked(state, cell, enemies & ~same & ~plus);
  if (onCapture) {
    same &&= onCapture('same', cell, same);
    plus &&= onCapture('plus', cell, plus);
    plain &&= onCapture('plain', cell, plain);
  }

  let taken = same | plus | plain;
  let chain = rules.combo ? same | plus : 0;
  while (chain !== 0) {
    const from = lowest(chain);
    const beaten = outranked(state, from, enemies & ~taken);
    const combo = onCapture ? onCapture('combo', from, beaten) : beaten;
    taken |= combo;
    chain = withoutLowest(chain) | combo;
  }
  return taken;
}

/** What a cell's element adds to every rank of a card. */
export function boostOf(state: TriadState, card: Card, cell: Cell): number {
  const { rules } = state;
  if (!rules.elemental) return 0;
  const element = state.elements[cell];
  if (element === null) return 0;
  return element === state.catalogue.elements[card] ? rules.elementBonus : 0 - rules.elementPenalty;
}

/** The printed rank that the card on `cell` shows to a neighbouring cell. */
export function printedToward(state: TriadState, cell: Cell, other: Cell): number {
  return state.catalogue.figure(cardAt(state, cell), sideToward(cell, other));
}

/** The same, raised or lowered by its cell's element and by inventions. */
export function rankToward(state: TriadState, cell: Cell, other: Cell): number {
  const rank = printedToward(state, cell, other) + boostOf(state, cardAt(state, cell), cell);
  if (state.invented.compiled.isPlain) return rank;
  const faced = cardAt(state, other) === NO_CARD ? NOTHING : other;
  const side = SIDES[sideToward(cell, other)] as Side;
  return rank + numberOf(state, 'rank', 0, cell, faced) + numberOf(state, side, 0, cell, faced);
}

/** What the card on `cell` has on every side, whatever it faces. */
export function boostAt(state: TriadState, cell: Cell): number {
  return boostOf(state, cardAt(state, cell), cell) + numberOf(state, 'rank', 0, cell);
}

export type SideBoosts = Readonly<Partial<Record<Side, number>>>;

/** What the card on `cell` has on single sides, whatever it faces; or null for nothing. */
export function sideBoostsAt(state: TriadState, cell: Cell): SideBoosts | null {
  if (state.invented.compiled.isPlain) return null;
  const boosts = SIDES.map((side) => [side, numberOf(state, side, 0, cell)] as const);
  const changed = boosts.filter(([, boost]) => boost !== 0);
  return changed.length > 0 ? Object.fromEntries(changed) : null;
}

function beatsByInventions(state: TriadState, cell: Cell, other: Cell): boolean {
  const lead = rankToward(state, cell, other) - rankToward(state, other, cell);
  const outranks =
    lead === 0
      ? hasAbility(state, 'wins-ties', cell, other)
      : lead > 0 !== hasAbility(state, 'captures-higher', cell, other);
  return outranks || hasAbility(state, 'beats-any', cell, other);
}

function outranked(state: TriadState, cell: Cell, enemies: Cells): Cells {
  const read = state.rules.elemental ? rankToward : printedToward;
  const { isPlain } = state.invented.compiled;
  let beaten = 0;
  for (let left = touching(only(cell)) & enemies; left !== 0; left = withoutLowest(left)) {
    const other = lowest(left);
    const beats = isPlain
      ? read(state, cell, other) > read(state, other, cell)
      : beatsByInventions(state, cell, other);
    if (beats) beaten |= only(other);
  }
  return beaten;
}

function matchingSides(state: TriadState, cell: Cell, neighbours: Cells): Cells {
  let matched = 0;
  for (let left = neighbours; left !== 0; left = withoutLowest(left)) {
    const other = lowest(left);
    const equal = printedToward(state, cell, other) === printedToward(state, other, cell);
    if (equal) matched |= only(other);
  }
  if (sizeOf(matched) !== 1) return matched;
  return state.rules.sameWall && matchesWall(state, cell) ? matched : 0;
}

function matchesWall(state: TriadState, cell: Cell): boolean {
  const card = cardAt(state, cell);
  return wallsOf(cell).some((side) => state.catalogue.figure(card, side) === HIGHEST_RANK);
}

function matchingSums(state: TriadState, cell: Cell, neighbours: Cells): Cells {
  let matched = 0;
  for (let left = neighbours; withoutLowest(left) !== 0; left = withoutLowest(left)) {
    const one = lowest(left);
    const sum = sumAcross(state, cell, one);
    for (let others = withoutLowest(left); others !== 0; others = withoutLowest(others)) {
      const other = lowest(others);
      if (sumAcross(state, cell, other) === sum) matched |= only(one) | only(other);
    }
  }
  return matched;
}

function sumAcross(state: TriadState, cell: Cell, other: Cell): number {
  return printedToward(state, cell, other) + printedToward(state, other, cell);
}
