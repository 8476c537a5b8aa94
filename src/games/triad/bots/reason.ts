import { rankText } from '../../../collection/ranks.ts';
import { SIDES } from '../../../collection/toy.ts';
import { has, only } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { createRandom } from '../../../engine/random.ts';
import { capitalised, listed } from '../../../engine/words.ts';
import { rankToward } from '../rules/captures.ts';
import { namesOf, RULE_NAMES, type Capture } from '../rules/events.ts';
import { CELLS, sideToward, touching, whereIs, type Cell } from '../rules/grid.ts';
import { triad } from '../rules/index.ts';
import { describeRanks, previewOf } from '../rules/stakes.ts';
import { cardAt, emptyCells, rivalOf, type TriadState } from '../rules/state.ts';
import type { TriadView } from '../rules/view.ts';
import { cardOf, cellOf, isPick } from './moves.ts';
import { bestOf } from './best.ts';
import { after, threatsOf, turnsLeft } from './judgement.ts';

export function reason(view: TriadView, move: Move, names: Names): string {
  const state = triad.deal(view, createRandom(0, 'reason'));
  const id = state.catalogue.idOf(cardOf(move));
  const name = state.catalogue.nameOf(cardOf(move));
  if (isPick(move)) return `Adds ${name} to the hand: ${describeRanks(must(view.cards[id]))}.`;

  const { captures } = previewOf(view, id, cellOf(move) + 1);
  const deeds = captures.length > 0 ? [describeCaptures(captures)] : [];
  // What is safe, and what a last card wins, may be otherwise under inventions.
  if (view.invented)
    return `${capitalised(deeds[0] ?? `puts ${name} ${whereIs(cellOf(move) + 1)}`)}.`;
  if (turnsLeft(state) === 1) deeds.push(describeFinish(view, captures.length));
  else deeds.push(...describeDefence(view, state, move, names));
  return `${capitalised(deeds.join(', and '))}.`;
}

function describeCaptures(captures: readonly Capture[]): string {
  const rules = new Set(captures.map(({ rule }) => rule).filter((rule) => rule !== 'plain'));
  const using = rules.size > 0 ? ` with ${listed([...rules].map((rule) => RULE_NAMES[rule]))}` : '';
  return `takes ${namesOf(captures.map(({ card }) => card))}${using}`;
}

function describeFinish(view: TriadView, taken: number): string {
  const mine = must(view.seats[view.turn]).score + taken;
  const theirs = must(view.seats[rivalOf(view.turn)]).score - taken;
  if (mine === theirs) return 'leaves the board level, at five cards each';
  return `${mine > theirs ? 'wins' : 'loses'} by ${mine} cards to ${theirs}`;
}

function describeDefence(view: TriadView, state: TriadState, move: Move, names: Names): string[] {
  const next = after(state, move);
  const cell = cellOf(move);
  const rival = rivalOf(state.turn);
  const name = state.catalogue.nameOf(cardOf(move));

  const sealed = state.seat(state.turn).cells & touching(only(cell)) & ~touching(emptyCells(next));
  const covered = CELLS.filter((other) => has(sealed, other)).map((other) =>
    state.catalogue.nameOf(cardAt(state, other)),
  );
  const cover = covered.length > 0 ? [`covers the last open side of ${listed(covered)}`] : [];

  const open = CELLS.filter((other) => has(touching(only(cell)) & emptyCells(next), other));
  if (open.length === 0) return [...cover, `leaves ${name} no open side`];
  if (must(view.seats[rival]).hidden === 0 && !has(threatsOf(next, rival).cells, cell)) {
    return [...cover, `puts ${name} where none of ${names.whose(rival)} cards can take it next`];
  }
  return [...cover, describeWeakestSide(next, cell, open)];
}

function describeWeakestSide(state: TriadState, cell: Cell, open: readonly Cell[]): string {
  const weakest = bestOf(open, (other) => -rankToward(state, cell, other));
  const rank = rankText(rankToward(state, cell, weakest));
  const side = must(SIDES[sideToward(cell, weakest)]);
  const name = state.catalogue.nameOf(cardAt(state, cell));
  return `leaves ${name} with ${rank} as its lowest open rank (${side})`;
}
