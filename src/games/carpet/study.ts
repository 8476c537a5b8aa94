import { STARTER_CHARACTERS } from '../../collection/starter.ts';
import { WEAPONS } from '../../collection/toy.ts';
import { RandomChance } from '../../engine/chance.ts';
import { must, refuse } from '../../engine/errors.ts';
import type { Setup } from '../../engine/game.ts';
import { readMove } from '../../engine/moves.ts';
import type { Random } from '../../engine/random.ts';
import { capitalised } from '../../engine/words.ts';
import { dealtOut } from '../../lab/own-entrants.ts';
import { byVerb, UNSORTED, type MoveKind, type Sorting } from '../../lab/moves/kinds.ts';
import type { Arrangement, Counts, Entrant, Study } from '../../lab/study.ts';
import { QUESTIONS } from './questions.ts';
import { flaws, whyIdle } from './rules/idle.ts';
import { carpet, defaultLineUp, kindLabel, kindOfItem, kitOf } from './rules/index.ts';
import type { CarpetEvent, CarpetTypes } from './rules/index.ts';
import type { Kit } from './rules/kit.ts';
import { code, targetIn, verbs } from './rules/moves.ts';
import { readToy, rolesFor } from './rules/seats.ts';

function count(events: readonly CarpetEvent[]): Counts {
  const times = (type: CarpetEvent['type']): number =>
    events.reduce((sum, event) => sum + Number(event.type === type), 0);
  const attacks = events.filter((event) => event.type === 'attack');
  const byWeapon = WEAPONS.map(
    (kind) => [kind, attacks.filter(({ weapon }) => weapon === kind).length] as const,
  );
  return {
    attacks: attacks.length,
    ...Object.fromEntries(byWeapon),
    hits: attacks.filter(({ hits }) => hits > 0).length,
    removals: times('removed'),
    itemsTaken: times('take'),
    itemsPassed: times('give'),
    teleports: times('teleport'),
  };
}

function entrantOf(id: string): Entrant {
  return { id, name: capitalised(id) };
}

function itemEntrant({ itemNames }: Kit, item: string): Entrant {
  return { id: kindOfItem(item), name: capitalised(kindLabel(item, itemNames)) };
}

/** The teams in their usual line-up, with the items scattered. */
function linedUp(setup: Setup<CarpetTypes>, random: Random): CarpetTypes['position'] {
  const chance = new RandomChance(random);
  const state = carpet.start(setup, chance);
  while (state.turnNumber === 0) {
    for (const text of defaultLineUp(carpet.view(state, null))) {
      carpet.apply(state, readMove(carpet, state, text), chance);
    }
  }
  return carpet.toPosition(state);
}

function handOutItem(setup: Setup<CarpetTypes>, random: Random): Arrangement<CarpetTypes> {
  const kit = kitOf(setup.rules);
  const item = random.pick(kit.itemIds);
  const lucky = random.below(setup.seats.length);
  const roles = rolesFor(setup.rules, must(setup.seats[lucky]));
  const bearer = random.pick(roles.filter((role) => role.carries > 0)).id;

  const { turn, turnNumber, floor, seats } = linedUp(setup, random);
  const { figures } = must(seats[lucky]);
  const armed = { figures: { ...figures, [bearer]: { ...must(figures[bearer]), items: [item] } } };
  const others = Object.fromEntries(Object.entries(floor).filter(([id]) => id !== item));
  return {
    position: { turn, turnNumber, floor: others, seats: seats.with(lucky, armed) },
    holdings: seats.map((_, seat) => (seat === lucky ? [itemEntrant(kit, item)] : [])),
  };
}

function checkItems({ rules, seats }: Setup<CarpetTypes>): void {
  const canCarry = seats.every((seat) => rolesFor(rules, seat).some((role) => role.carries > 0));
  if (kitOf(rules).itemIds.length > 0 && canCarry) return;
  refuse('bad-option', 'To rank items, the rules need an item and a figure that can carry it.');
}

function checkWeapons({ seats }: Setup<CarpetTypes>): void {
  if (seats.length <= WEAPONS.length) return;
  refuse(
    'bad-seats',
    `There are ${WEAPONS.length} weapons to rank, so at most ${WEAPONS.length} sides can each have their own.`,
  );
}

function handOutWeapons(setup: Setup<CarpetTypes>, random: Random): Arrangement<CarpetTypes> {
  const weapons = random.shuffle([...WEAPONS]).slice(0, setup.seats.length);
  const seats = setup.seats.map((seat, index) => {
    const weapon = must(weapons[index]);
    const figures = rolesFor(setup.rules, seat).map(
      ({ id }) => [id, { ...seat.figures?.[id], weapon }] as const,
    );
    return { ...seat, figures: Object.fromEntries(figures) };
  });
  return { seats, holdings: weapons.map((weapon) => [entrantOf(weapon)]) };
}

function handOutToys(
  { rules, seats }: Setup<CarpetTypes>,
  random: Random,
  among: readonly Entrant[] = STARTER_CHARACTERS,
): Arrangement<CarpetTypes> {
  const toys = dealtOut(among, seats.length, random).map((toy) => readToy(toy, 'the toy'));
  const led = seats.map((seat, index) => {
    const toy = must(toys[index]);
    const { id } = must(rolesFor(rules, seat)[0]);
    const leader = { ...seat.figures?.[id], toy, ...(toy.weapon && { weapon: toy.weapon }) };
    return { ...seat, figures: { ...seat.figures, [id]: leader } };
  });
  return { seats: led, holdings: toys.map(({ id, name }) => [{ id, name }]) };
}

const BY_VERB = byVerb(verbs, {
  attack: { missed: 'attack' },
  take: { label: 'Take an item' },
  give: { label: 'Pass an item' },
  stand: { label: 'Stand up' },
  end: { label: 'End the turn' },
});
const TAKE = verbs.names.indexOf('take');

/** Picking an item up is one kind, and what it then does is another. */
function byItem({ rules }: Setup<CarpetTypes>): Sorting {
  const { kinds, itemNames } = kitOf(rules);
  const ids = [...new Set(kinds)];
  const places = kinds.map((id) => ids.indexOf(id));
  const taking = ids.map((id): MoveKind => ({
    id: `take-${id}`,
    label: `Take the ${kindLabel(id, itemNames)}`,
    role: 'extra',
  }));
  const acting = ids.map((id): MoveKind => ({
    id,
    label: capitalised(kindLabel(id, itemNames)),
    invention: id,
    role: 'extra',
  }));
  return {
    kinds: [...taking, ...acting],
    mask: verbs.mask | code.take(0, 0b11111),
    placeOf: (move) =>
      verbs.placeOf(move) === TAKE ? (places[targetIn(move)] as number) : UNSORTED,
  };
}

export default {
  clock: (state) => state,
  count,
  sortings: (setup) => [BY_VERB, byItem(setup)],
  hasLongTurns: true,
  checkup: {
    work: { move: 240, invented: 750, tried: 150 },
    pieces: 'items',
    cures: {
      'unfair-start': ['fair-fight', { slowStart: 2 }, { slowStart: 1 }, { slowStart: 3 }],
      stalemate: [{ topRollHits: true }, { savesWork: 'until-last' }, { savesWork: 'once' }],
    },
  },
  figures: [
    { id: 'attacks', label: 'Attacks a game' },
    ...WEAPONS.map((id) => ({ id, label: `${capitalised(id)} attacks`, outOf: 'attacks' })),
    { id: 'hits', label: 'Attacks that hit', outOf: 'attacks' },
    { id: 'removals', label: 'Figures removed a game' },
    { id: 'itemsTaken', label: 'Items taken a game', headline: true },
    { id: 'itemsPassed', label: 'Items passed a game' },
    { id: 'teleports', label: 'Teleports a game' },
  ],
  subjects: [
    {
      id: 'items',
      label: 'Items',
      method: 'In each game one figure, chosen at random, starts with one of the items.',
      extra: true,
      check: checkItems,
      arrange: handOutItem,
    },
    {
      id: 'weapons',
      label: 'Weapons',
      method: 'In each game a whole team has one weapon, and its rivals all have another.',
      check: checkWeapons,
      arrange: handOutWeapons,
    },
    {
      id: 'toys',
      label: 'Toys',
      method: 'In each game one of the toys leads each side. Only its weapon and powers matter.',
      brought: { noun: 'toys', starters: STARTER_CHARACTERS, read: readToy },
      arrange: handOutToys,
    },
  ],
  whyIdle,
  flaws,
  questions: QUESTIONS,
} satisfies Study<CarpetTypes>;
