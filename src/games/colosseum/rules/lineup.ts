// What each rank is as a Trainer and what each suit's effect is, once inventions have taken their places.

import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { rankOf, SUITS, type Card, type Suit } from '../../../engine/playing-cards.ts';
import { capitalised, printable } from '../../../engine/words.ts';
import type {
  Compiled,
  CompiledClause,
  CompiledInvention,
  Step,
} from '../../../inventions/compiled.ts';
import { nodesIn } from '../../../inventions/phrases.ts';
import { ruleInWords } from '../../../inventions/sentence.ts';
import { PIECE } from '../../../inventions/slots.ts';
import { TYPES, type Effect } from './creatures.ts';
import type { Remarks, Spots, Suits } from './inventions/declare.ts';
import { BILL, TRAINERS, type OwnTrainer } from './trainers.ts';

/** How the sentence of a Trainer's clause begins. */
export const WHEN_PLAYED = 'when you play this card';

interface Placed {
  readonly name: string;
  readonly invention: CompiledInvention;
  /** Those that playing it or attacking sets off. With none, it does nothing. */
  readonly clauses: readonly CompiledClause[];
}

export interface Needs {
  readonly spots: Spots | null;
  readonly suits: Suits;
}

export interface Trainer extends Placed {
  readonly rank: number;
  /** Null for an invented one. */
  readonly own: OwnTrainer | null;
  /** The step whose creature its move names, if it names one. */
  readonly aim: Step | null;
  /** For one of the game's own: all that it needs in order to be played. */
  readonly needs: Needs | null;
}

export interface SuitEffect extends Placed {
  /** Null for an invented one. */
  readonly own: Effect | null;
}

export interface Lineup {
  /** From the 2s to the 10s. */
  readonly trainers: readonly Trainer[];
  readonly effects: Readonly<Record<Suit, SuitEffect>>;
}

export const trainerPlace = (rank: number | string): string => `the ${rank}s`;
export const effectPlace = (suit: string): string => `the effect of ${capitalised(suit)}`;

const lineups = new WeakMap<Compiled, Map<Seat | null, Lineup>>();

/** One seat's, or with none, what both seats have. */
export function lineupOf(compiled: Compiled, seat: Seat | null): Lineup {
  const bySeat = lineups.get(compiled) ?? new Map<Seat | null, Lineup>();
  let lineup = bySeat.get(seat);
  if (!lineup) {
    const held = compiled.inventions.filter((invention) => isHeld(invention, seat));
    const trainers = TRAINERS.map((own) => trainerFor(held, own));
    const effects = Object.fromEntries(SUITS.map((suit) => [suit, effectFor(held, suit)]));
    lineup = Object.freeze({ trainers, effects: effects as Lineup['effects'] });
    lineups.set(compiled, bySeat.set(seat, lineup));
  }
  return lineup;
}

function isHeld(invention: CompiledInvention, seat: Seat | null): boolean {
  if (seat === null) return isHeld(invention, 0) && isHeld(invention, 1);
  return invention.definition.heldBy?.some((bearer) => (bearer.seat ?? seat) === seat) ?? true;
}

/** The game's own come first, so an invention for the same place wins. */
function placedAt(held: readonly CompiledInvention[], place: string, when: string): Placed {
  const invention = must(held.findLast((one) => one.place === place));
  const clauses = invention.clauses.filter(({ moment }) => moment.id === when);
  return { name: printable(invention.definition.name), invention, clauses };
}

function trainerFor(held: readonly CompiledInvention[], own: OwnTrainer): Trainer {
  const { name, invention, clauses } = placedAt(held, trainerPlace(own.rank), 'played');
  const [first] = clauses;
  return {
    name,
    invention,
    clauses,
    rank: own.rank,
    own: invention.isBuiltIn ? own : null,
    aim: first ? aimOf(first) : null,
    needs: invention.isBuiltIn ? needsOf(invention) : null,
  };
}

const ALWAYS = (): boolean => true;

/** A first step that names no creature is asked about the active one. */
function needsOf({ tree }: CompiledInvention): Needs {
  const words = nodesIn(must(tree.clauses[0]?.do[0])).flatMap((node) =>
    node.type === 'word' ? (node.word as Remarks) : [],
  );
  const spots = words.find((word) => word.spots)?.spots ?? null;
  return { spots, suits: words[0]?.suits ?? ALWAYS };
}

/** The move's creature must not reach another question, as it would if a coin skipped its step. */
function aimOf({ invention, place, costs, steps }: CompiledClause): Step | null {
  const first = must(costs[0] ?? steps[0]);
  if (first.chosen[0]?.kindName !== PIECE) return null;
  const { do: onHeads } = must(invention.definition.clauses[place]);
  const asksOnTails = steps.slice(onHeads.length).some(({ chosen }) => chosen.length > 0);
  return asksOnTails && costs.length === 0 ? null : first;
}

function effectFor(held: readonly CompiledInvention[], suit: Suit): SuitEffect {
  const placed = placedAt(held, effectPlace(suit), 'effect');
  return { ...placed, own: placed.invention.isBuiltIn ? TYPES[suit].effect : null };
}

/** For a number card. */
export function trainerIn({ trainers }: Lineup, card: Card): Trainer {
  return trainers[rankOf(card) - BILL] as Trainer;
}

/** An invented Trainer's or effect's whole rule. That a Trainer is played goes without saying. */
export function ruleOf({ invention: { tree, definition } }: Placed): string {
  const rule = ruleInWords(tree.holder.context.dictionary.vocabulary, definition);
  return rule
    .split(`${capitalised(WHEN_PLAYED)}, `)
    .map(capitalised)
    .join('');
}
