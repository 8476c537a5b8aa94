// What can be done to a creature, by a move or by an invention's step.

import type { Chance } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { codeOf, type Card } from '../../../engine/playing-cards.ts';
import { endStatuses } from '../../../inventions/words/marks.ts';
import { createCreature, hasStatus, hpLeftOf, statusesOf, type Creature } from './creatures.ts';
import { blame } from './events.ts';
import type { CureCause, DamageCause, Source, SwapCause, Teller } from './events.ts';
import { befall } from './moments.ts';
import { activeOf, ownerOf, sideOf, type State } from './state.ts';

/** The card has already left the hand, or else the pile that `from` names. */
export function bench(
  state: State,
  seat: Seat,
  card: Card,
  chance: Chance,
  story: Teller,
  from?: 'discard',
): void {
  const creature = createCreature(state.rules, card, sideOf(state, seat).stars);
  creature.fresh = seat === state.turn;
  sideOf(state, seat).bench.push(creature);
  state.refreshedFor = null;
  story?.tell({ type: 'bench', seat, card: codeOf(card), ...(from && { from }) });
  befall(state, 'arrives', creature, chance, story);
}

export function attachEnergy(
  state: State,
  creature: Creature,
  card: Card,
  chance: Chance,
  story: Teller,
  from?: 'discard',
): void {
  creature.energy = [...creature.energy, card];
  story?.tell({
    type: 'energy',
    seat: ownerOf(state, creature.base),
    card: codeOf(card),
    creature: codeOf(creature.top),
    total: creature.energy.length,
    ...(from && { from }),
  });
  befall(state, 'gets-energy', creature, chance, story);
}

export function hurt(
  state: State,
  creature: Creature,
  amount: number,
  source: Source<DamageCause>,
  story: Teller,
): void {
  creature.damage += amount;
  state.isHarmed = true;
  story?.tell({
    type: 'damage',
    seat: ownerOf(state, creature.base),
    creature: codeOf(creature.top),
    amount,
    hpLeft: hpLeftOf(creature),
    ...blame(source),
  });
}

export function heal(state: State, creature: Creature, most: number, story: Teller): void {
  const amount = Math.min(most, creature.damage);
  creature.damage -= amount;
  story?.tell({
    type: 'potion',
    seat: ownerOf(state, creature.base),
    creature: codeOf(creature.top),
    amount,
    hpLeft: hpLeftOf(creature),
  });
}

/** Ends the game's own statuses, and those of inventions. */
export function cure(
  state: State,
  creature: Creature,
  source: Source<CureCause>,
  story: Teller,
): void {
  if (hasStatus(creature)) {
    story?.tell({
      type: 'cure',
      seat: ownerOf(state, creature.base),
      creature: codeOf(creature.top),
      status: statusesOf(creature),
      ...blame(source),
    });
    creature.poisoned = false;
    creature.hindrance = null;
  }
  if (state.invented.marks.length === 0) return;
  endStatuses(state, creature.base, ownerOf(state, creature.base), story);
}

/** A benched creature trades places with its side's active one. */
export function swap(
  state: State,
  coming: Creature,
  source: Source<SwapCause>,
  chance: Chance,
  story: Teller,
): void {
  const seat = ownerOf(state, coming.base);
  const side = sideOf(state, seat);
  const leaving = activeOf(state, seat);
  side.active = coming;
  side.bench[side.bench.indexOf(coming)] = leaving;
  state.refreshedFor = null;
  story?.tell({
    type: 'swap',
    seat,
    active: codeOf(coming.top),
    benched: codeOf(leaving.top),
    ...blame(source),
  });
  cure(state, leaving, 'swap', story);
  befall(state, 'steps-in', coming, chance, story);
}
