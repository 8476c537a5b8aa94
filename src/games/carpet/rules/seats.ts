import * as z from 'zod';
import { STARTER_CHARACTERS, STARTER_TOYS } from '../../../collection/starter.ts';
import {
  LONGEST_TOY_NAME,
  TOY_KINDS,
  toyCardSchema,
  toyIdSchema,
  WEAPONS,
  type Toy,
  type Weapon,
} from '../../../collection/toy.ts';
import { must, refuse } from '../../../engine/errors.ts';
import { readInput } from '../../../engine/input.ts';
import type { SeatData, SeatNumber } from '../../../engine/options.ts';
import type { Random } from '../../../engine/random.ts';
import { didYouMean, listed, quote } from '../../../engine/words.ts';
import { figureIds, kitOf, type Role } from './kit.ts';
import { MOST_OF_RANK, OPTIONS, RANKS, type CarpetRules } from './options.ts';

export interface FigureChoice {
  /** A toy, which needs no stats, or the id of one in the starter set. */
  readonly toy?: Toy | string;
  readonly weapon?: Weapon;
}

export interface CarpetSeat {
  readonly actions?: number;
  /** By figure: `boss`, `general1` and so on. */
  readonly figures?: Readonly<Record<string, FigureChoice>>;
}

/** The kind of toy that each rank suggests. */
export const KIND_OF_RANK = { boss: 'giant', general: 'swapper', normal: 'character' } as const;

const EVERY_FIGURE = RANKS.flatMap((rank) => figureIds(rank, MOST_OF_RANK[rank]));

const toySchema = toyCardSchema.extend({
  id: toyIdSchema,
  name: z.string().min(1).max(LONGEST_TOY_NAME),
  kind: z.enum(TOY_KINDS).default('character'),
});

const choicesSchema = z.record(
  z.string(),
  z.strictObject({ toy: z.unknown().optional(), weapon: z.enum(WEAPONS).optional() }),
);

function readFigures(input: unknown, where: string): Record<string, FigureChoice> {
  const figures: Record<string, FigureChoice> = {};
  const choices = readInput(choicesSchema, input, 'bad-seats', where);
  for (const [id, { toy, weapon }] of Object.entries(choices)) {
    if (!EVERY_FIGURE.includes(id)) {
      refuse('bad-seats', `${where} has no figure ${quote(id)}.${didYouMean(id, EVERY_FIGURE)}`);
    }
    figures[id] = {
      ...(toy !== undefined && toy !== null && { toy: readToy(toy, `${where}.${id}.toy`) }),
      ...(weapon && { weapon }),
    };
  }
  return figures;
}

function readToy(input: unknown, where: string): Toy {
  if (typeof input !== 'string') return readInput(toySchema, input, 'bad-seats', where);
  const starter = STARTER_TOYS.find((toy) => toy.id === input);
  if (starter) return readToy(starter, where);
  const ids = STARTER_TOYS.map((toy) => toy.id);
  const problem = `the starter set has no toy ${quote(input)}`;
  return refuse('bad-seats', `In ${where}, ${problem}.${didYouMean(input, ids)}`);
}

export const SEAT_OPTIONS: { readonly actions: SeatNumber; readonly figures: SeatData } = {
  actions: {
    type: 'number',
    min: OPTIONS.actions.min,
    max: OPTIONS.actions.max,
    label: 'Action points',
    help: "This side's own points for each turn: a head start.",
  },
  figures: {
    type: 'data',
    label: 'Team',
    help: 'A toy and a weapon (melee, gun or wand) for each figure.',
    read: readFigures,
  },
};

export function toyOf(seat: CarpetSeat, role: Role): Toy | null {
  const toy = seat.figures?.[role.id]?.toy;
  return typeof toy === 'string' ? readToy(toy, role.id) : (toy ?? null);
}

export function weaponOf(seat: CarpetSeat, role: Role): Weapon {
  return seat.figures?.[role.id]?.weapon ?? role.defaultWeapon;
}

/** Refuses choices for figures that these rules leave out of the team. */
export function checkFigures(seats: readonly CarpetSeat[], rules: CarpetRules): void {
  const ids = kitOf(rules).roles.map((role) => role.id);
  seats.forEach((seat, index) => {
    const stray = Object.keys(seat.figures ?? {}).find((id) => !ids.includes(id));
    if (stray === undefined) return;
    const team = `under these rules a team is ${listed(ids)}`;
    refuse('bad-seats', `seats.${index}.figures has ${stray}, but ${team}.`);
  });
}

/** Gives each figure without a toy a different starter toy, to suit its rank and its weapon. */
export function fillSeats(
  seats: readonly CarpetSeat[],
  rules: CarpetRules,
  random: Random,
): CarpetSeat[] {
  const { roles } = kitOf(rules);
  const chosen = new Set(seats.flatMap((seat) => roles.map((role) => toyOf(seat, role)?.id)));
  const box = random.shuffle(STARTER_CHARACTERS.filter((toy) => !chosen.has(toy.id)));

  const takeToy = (role: Role, weapon: Weapon): Toy => {
    const ofKind = box.filter((toy) => toy.kind === KIND_OF_RANK[role.rank]);
    const toy = must(ofKind.find((other) => other.weapon === weapon) ?? ofKind[0] ?? box[0]);
    box.splice(box.indexOf(toy), 1);
    return toy;
  };

  return seats.map((seat) => {
    const figures = { ...seat.figures };
    for (const role of roles) {
      const toy = toyOf(seat, role) ?? takeToy(role, weaponOf(seat, role));
      figures[role.id] = { ...figures[role.id], toy };
    }
    return { ...seat, figures };
  });
}
