// How Colosseum's words are declared. A piece is the bottom card of a creature.

import { must } from '../../../../engine/errors.ts';
import { SUITS, type Card, type Suit } from '../../../../engine/playing-cards.ts';
import { capitalised, printable } from '../../../../engine/words.ts';
import type { Scene, Thing } from '../../../../inventions/scene.ts';
import { choice, type Slot, type Values } from '../../../../inventions/slots.ts';
import { declarer, type Declared, type Draft } from '../../../../inventions/vocabulary.ts';
import type { Creature } from '../creatures.ts';
import type { ColosseumEvent, Source } from '../events.ts';
import { creatureOn, type State } from '../state.ts';

export type Bout = Scene<State, ColosseumEvent>;

export const word = declarer<State, ColosseumEvent>();

/** What a step or a group can tell a player about a Trainer that has it. */
export interface Remarks<List extends readonly Slot[] = readonly Slot[]> {
  /** What the step would do, in a few words. */
  readonly brief?: (scene: Bout, ...values: Values<List>) => string;
  /** Why it would do nothing. */
  readonly futile?: (scene: Bout, ...values: Values<List>) => string;
  /** For a group: that a card is not on top of one of its creatures. */
  readonly outside?: (card: Card) => string;
}

export function remarked<Gives, const List extends readonly Slot[] = []>(
  draft: Draft<State, ColosseumEvent, List, Gives> & Remarks<List>,
): Declared<Gives> {
  return word(draft);
}

export const SUIT = choice(
  'suit',
  Object.fromEntries(SUITS.map((suit) => [suit, capitalised(suit)])) as Record<Suit, string>,
);

/** While an attack is being aimed, the creatures must hold still. */
export const OUTSIDE_AN_ATTACK = [
  'played',
  'effect',
  'your-turn',
  'in-place-of-attack',
  'turn-start',
  'turn-end',
  'arrives',
  'gets-energy',
  'evolves',
  'steps-in',
  'has-attacked',
  'damaged',
  'would-fall',
  'wins-prize',
];

/** For a piece that is known to be in play. */
export function creatureAt({ state }: Bout, piece: Thing): Creature {
  return must(creatureOn(state, piece));
}

export function nameIn({ clause }: Bout): string {
  return printable(clause.invention.definition.name);
}

/** The game's own Trainers and effects are causes in its events, by their ids. */
export function sourceOf<Own extends string>({ clause: { invention } }: Bout): Source<Own> {
  const { id, name } = invention.definition;
  return invention.isBuiltIn ? (id as Own) : { by: name };
}

/** Leaves the game waiting for one of its own moves. */
export function ask(scene: Bout, phase: 'take' | 'pummel', amount: number): void {
  const { state, seat } = scene;
  const source = sourceOf(scene);
  state.phase = phase;
  state.asking = { seat, amount, by: typeof source === 'string' ? null : source.by };
}
