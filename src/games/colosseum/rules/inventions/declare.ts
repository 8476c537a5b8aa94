// How Colosseum's words are declared. A piece is the bottom card of a creature.

import { must } from '../../../../engine/errors.ts';
import { SUITS, type Card, type Suit } from '../../../../engine/playing-cards.ts';
import { capitalised, printable } from '../../../../engine/words.ts';
import type { Scene, Thing } from '../../../../inventions/scene.ts';
import { choice, type Slot, type Values } from '../../../../inventions/slots.ts';
import { declarer, type Declared, type Draft } from '../../../../inventions/vocabulary.ts';
import type { Creature } from '../creatures.ts';
import type { ColosseumEvent, Source } from '../events.ts';
import { creatureOn, ownerOf, sideOf, type Side, type State } from '../state.ts';

export type Bout = Scene<State, ColosseumEvent>;

export const word = declarer<State, ColosseumEvent>();

/** The parts of the table that a group, or a named creature, takes in. */
export interface Spots {
  readonly yourActive: boolean;
  readonly yourBench: boolean;
  readonly rivalActive: boolean;
  readonly rivalBench: boolean;
}

/** Whether a step would do anything to a creature of a side. */
export type Suits = (creature: Creature, side: Side, state: State) => boolean;

/** What a word tells the game about a Trainer that has it. */
export interface Remarks<List extends readonly Slot[] = readonly Slot[]> {
  /** What the step would do, in a few words. */
  readonly brief?: (scene: Bout, ...values: Values<List>) => string;
  /** Why it would do nothing. */
  readonly futile?: (scene: Bout, ...values: Values<List>) => string;
  /** For a group: that a card is not on top of one of its creatures. */
  readonly outside?: (card: Card) => string;
  /** The game's own Trainers are listed by these two, which must agree with `run` and `can`. */
  readonly spots?: Spots;
  readonly suits?: Suits;
}

export function remarked<Gives, const List extends readonly Slot[] = []>(
  draft: Draft<State, ColosseumEvent, List, Gives> & Remarks<List>,
): Declared<Gives> {
  return word(draft);
}

/** For a step whose `can` hangs on its first slot's creature alone. */
export function suiting(suits: Suits): {
  suits: Suits;
  can: (scene: Bout, piece: Thing) => boolean;
} {
  return {
    suits,
    can({ state }, piece) {
      const creature = must(creatureOn(state, piece));
      return suits(creature, sideOf(state, ownerOf(state, piece)), state);
    },
  };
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
