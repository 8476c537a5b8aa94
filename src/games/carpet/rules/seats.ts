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
import { starsOption, type Starred } from '../../../engine/head-start.ts';
import { readInput } from '../../../engine/input.ts';
import {
  readValue,
  type SeatData,
  type SeatNumber,
  type SeatPart,
} from '../../../engine/options.ts';
import type { Random } from '../../../engine/random.ts';
import { teamOption } from '../../../engine/teams.ts';
import { capitalised, didYouMean, listed, quote } from '../../../engine/words.ts';
import { MOST_SIDES } from './field/layout.ts';
import { figureIds, kitOf, rolesOf, type Counts, type OwnNumbers, type Role } from './kit.ts';
import { MOST_OF_RANK, OPTIONS, RANKS, type CarpetRules, type Rank } from './options.ts';

export interface FigureChoice extends OwnNumbers {
  /** A toy, which needs no stats, or the id of one in the starter set. */
  readonly toy?: Toy | string;
  readonly weapon?: Weapon;
}

export interface CarpetSeat extends Counts, Starred {
  readonly actions?: number;
  readonly team?: number | null;
  /** By figure: `boss`, `general1` and so on. */
  readonly figures?: Readonly<Record<string, FigureChoice>>;
}

export const STARS_EFFECT =
  'Each improves one figure, going round the team from the Normals up. The rounds give a d8, ' +
  'hit only on 5, a d10, hit only on 6, a d12, a d16 and a d20. Any left over are action points.';

/** The kind of toy that each rank suggests. */
export const KIND_OF_RANK = { boss: 'giant', general: 'swapper', normal: 'character' } as const;

const EVERY_FIGURE = RANKS.flatMap((rank) => figureIds(rank, MOST_OF_RANK[rank]));

const toySchema = toyCardSchema.extend({
  id: toyIdSchema,
  name: z.string().min(1).max(LONGEST_TOY_NAME),
  kind: z.enum(TOY_KINDS).default('character'),
});

function figureNumber(label: string, min: number, max: number, help: string): SeatNumber {
  return { type: 'number', min, max, label, help };
}

export const OWN_NUMBERS: Readonly<Record<keyof OwnNumbers, SeatNumber>> = {
  die: { ...figureNumber('Die', 4, 20, 'The sides of the die that it attacks with.'), step: 2 },
  hitOn: figureNumber('Hit on', 2, 12, 'The roll that hits it. Twice as much is two hits.'),
  move: figureNumber('Move', 1, 5, 'The card lengths that it goes in one move.'),
  moveCost: figureNumber('Move cost', 1, 5, 'The action points that it pays for one move.'),
  range: figureNumber('Range', 1, 10, 'The card lengths that it can hit from.'),
};
const NUMBER_NAMES = Object.keys(OWN_NUMBERS) as (keyof OwnNumbers)[];

const choicesSchema = z.record(
  z.string(),
  z.strictObject({
    ...Object.fromEntries(NUMBER_NAMES.map((name) => [name, z.unknown().optional()])),
    toy: z.unknown().optional(),
    weapon: z.enum(WEAPONS).optional(),
  }),
);

function readFigures(input: unknown, where: string): Record<string, FigureChoice> {
  const figures: Record<string, FigureChoice> = {};
  const choices = readInput(choicesSchema, input, 'bad-seats', where);
  for (const [id, { toy, weapon, ...numbers }] of Object.entries(choices)) {
    if (!EVERY_FIGURE.includes(id)) {
      refuse('bad-seats', `${where} has no figure ${quote(id)}.${didYouMean(id, EVERY_FIGURE)}`);
    }
    figures[id] = {
      ...(toy !== undefined && toy !== null && { toy: readToy(toy, `${where}.${id}.toy`) }),
      ...(weapon && { weapon }),
      ...readNumbers(numbers, `${where}.${id}`),
    };
  }
  return figures;
}

function readNumbers(input: Readonly<Record<string, unknown>>, where: string): OwnNumbers {
  const given = NUMBER_NAMES.filter((name) => input[name] !== undefined && input[name] !== null);
  const read = (name: keyof OwnNumbers): unknown =>
    readValue(`${where}.${name}`, OWN_NUMBERS[name], input[name], 'bad-seats');
  return Object.fromEntries(given.map((name) => [name, read(name)]));
}

export function readToy(input: unknown, where: string): Toy {
  if (typeof input !== 'string') return readInput(toySchema, input, 'bad-seats', where);
  const starter = STARTER_TOYS.find((toy) => toy.id === input);
  if (starter) return readToy(starter, where);
  const ids = STARTER_TOYS.map((toy) => toy.id);
  const problem = `the starter set has no toy ${quote(input)}`;
  return refuse('bad-seats', `In ${where}, ${problem}.${didYouMean(input, ids)}`);
}

/** `boss.die` and the like, for each figure that a rank can have. */
function partsOfRank(rank: Rank): [string, SeatPart][] {
  const choices = WEAPONS.map((value) => ({ value, label: capitalised(value) }));
  const weapon = {
    type: 'choice',
    label: 'Weapon',
    help: 'What it fights with.',
    choices,
  } as const;
  return figureIds(rank, MOST_OF_RANK[rank]).flatMap((id) =>
    Object.entries({ ...OWN_NUMBERS, weapon }).map(([name, part]): [string, SeatPart] => {
      const label = `${capitalised(id.replace(/\d/, ' $&'))} ${part.label.toLowerCase()}`;
      return [`${id}.${name}`, { ...part, label, replaces: rank + capitalised(name) }];
    }),
  );
}

function countOption(rank: Rank): SeatNumber {
  const { type, min, max, label, group } = OPTIONS[`${rank}Count`];
  return { type, min, max, label, help: `This side's own number of ${group}.` };
}

type SeatOptions = Readonly<Record<Exclude<keyof CarpetSeat, 'figures'>, SeatNumber>> & {
  readonly figures: SeatData;
};

export const SEAT_OPTIONS: SeatOptions = {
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
    help: 'A toy, a weapon (melee, gun or wand) and any numbers of its own, for each figure.',
    read: readFigures,
    parts: Object.fromEntries(RANKS.flatMap(partsOfRank)),
  },
  bossCount: countOption('boss'),
  generalCount: countOption('general'),
  normalCount: countOption('normal'),
  team: teamOption(MOST_SIDES),
  stars: starsOption(STARS_EFFECT),
};

function ownNumbersOf(choice: FigureChoice | undefined): OwnNumbers | null {
  const given = NUMBER_NAMES.filter((name) => choice?.[name] !== undefined);
  return given.length > 0 ? Object.fromEntries(given.map((name) => [name, choice?.[name]])) : null;
}

export function hasOwnNumbers({
  bossCount,
  generalCount,
  normalCount,
  figures,
}: CarpetSeat): boolean {
  if ((bossCount ?? generalCount ?? normalCount) !== undefined) return true;
  return Object.values(figures ?? {}).some(
    ({ die, hitOn, move, moveCost, range }) =>
      (die ?? hitOn ?? move ?? moveCost ?? range) !== undefined,
  );
}

/** A seat's team, in the order of deployment. */
export function rolesFor(rules: CarpetRules, seat: CarpetSeat): readonly Role[] {
  if (!hasOwnNumbers(seat)) return kitOf(rules).roles;
  return rolesOf(rules, seat, (id) => ownNumbersOf(seat.figures?.[id]));
}

export function toyOf(seat: CarpetSeat, role: Role): Toy | null {
  const toy = seat.figures?.[role.id]?.toy;
  return typeof toy === 'string' ? readToy(toy, role.id) : (toy ?? null);
}

export function weaponOf(seat: CarpetSeat, role: Role): Weapon {
  return seat.figures?.[role.id]?.weapon ?? role.defaultWeapon;
}

/** Refuses a side with no figures, and choices for figures that are not in its team. */
export function checkFigures(seats: readonly CarpetSeat[], rules: CarpetRules): void {
  seats.forEach((seat, index) => {
    const ids = rolesFor(rules, seat).map((role) => role.id);
    if (ids.length === 0) {
      const help = 'raise its bossCount, generalCount or normalCount';
      refuse('bad-seats', `seats.${index} needs a figure: ${help}.`);
    }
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
  const chosen = new Set(
    seats.flatMap((seat) => rolesFor(rules, seat).map((role) => toyOf(seat, role)?.id)),
  );
  const box = random.shuffle(STARTER_CHARACTERS.filter((toy) => !chosen.has(toy.id)));

  const takeToy = (role: Role, weapon: Weapon): Toy => {
    // Four large teams can empty the box, and then toys have twins.
    if (box.length === 0) box.push(...random.shuffle([...STARTER_CHARACTERS]));
    const ofKind = box.filter((toy) => toy.kind === KIND_OF_RANK[role.rank]);
    const toy = must(ofKind.find((other) => other.weapon === weapon) ?? ofKind[0] ?? box[0]);
    box.splice(box.indexOf(toy), 1);
    return toy;
  };

  return seats.map((seat) => {
    const figures = { ...seat.figures };
    for (const role of rolesFor(rules, seat)) {
      const toy = toyOf(seat, role) ?? takeToy(role, weaponOf(seat, role));
      figures[role.id] = { ...figures[role.id], toy };
    }
    return { ...seat, figures };
  });
}
