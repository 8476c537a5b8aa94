import * as z from 'zod';
import { must } from '../../../engine/errors.ts';
import type { Seat, Setup } from '../../../engine/game.ts';
import { MOST_STARS } from '../../../engine/head-start.ts';
import { readInput } from '../../../engine/input.ts';
import { inventionsIn } from '../../../engine/invention.ts';
import {
  cardSchema,
  codeOf,
  rankOf,
  sortedCodes,
  unlistedCards,
  type Card,
} from '../../../engine/playing-cards.ts';
import { checkSeats, refusePosition, turnFields } from '../../../engine/position.ts';
import {
  addLevel,
  cardsOn,
  createCreature,
  evolvesInto,
  giveStatus,
  isBasic,
  sharesSuit,
  statusesOf,
  type Creature,
} from './creatures.ts';
import { begin, lineupUnder } from './inventions/words.ts';
import type { ColosseumRules } from './options.ts';
import { emptyState, SEATS, type Side, type State } from './state.ts';
import { DEFENDER, isNumberCard } from './trainers.ts';
import type { ColosseumPosition, ColosseumTypes, CreaturePosition } from './types.ts';

const cards = z.array(cardSchema).default(() => []);

const creatureSchema = z.strictObject({
  cards: z.array(cardSchema).min(1),
  energy: cards,
  damage: z.int().min(0).default(0),
  status: z.array(z.enum(['confused', 'paralysed', 'poisoned'])).default([]),
  defenders: cards,
  shield: z.int().min(0).optional(),
});

const sideSchema = z.strictObject({
  hand: cards,
  prizes: z.array(cardSchema).min(1),
  active: creatureSchema,
  bench: z.array(creatureSchema).default([]),
  stars: z.int().min(0).max(MOST_STARS).optional(),
});

const positionSchema = z.strictObject({
  ...turnFields,
  discard: cards,
  table: cards,
  seats: z.array(sideSchema),
});

export function fromPosition({ rules, seats }: Setup<ColosseumTypes>, input: unknown): State {
  const position = readInput(positionSchema, input, 'bad-position', 'the position');
  checkSeats(position, SEATS.length);
  if (position.table.length > 0) refusePosition('table', 'must be empty at the start of a turn');

  const readSeat = (seat: number): Side => {
    const side = must(position.seats[seat]);
    return readSide(rules, side, seat, side.stars ?? seats[seat]?.stars ?? 0);
  };
  const state = emptyState(rules, begin(rules), [readSeat(0), readSeat(1)]);
  state.phase = 'main';
  state.turn = position.turn;
  state.turnNumber = position.turnNumber;
  state.discard = position.discard;
  state.deck = unlistedCards(placesIn(state));
  return state;
}

function* placesIn(state: State): Generator<[string, readonly Card[]]> {
  yield ['discard', state.discard];
  for (const [seat, side] of state.sides.entries()) {
    yield [`seats.${seat}.hand`, side.hand];
    yield [`seats.${seat}.prizes`, side.prizes];
    for (const [path, creature] of spotsIn(side, seat)) yield [path, cardsOn(creature)];
  }
}

function* spotsIn(side: Side, seat: number): Generator<[string, Creature]> {
  yield [`seats.${seat}.active`, must(side.active)];
  for (const [index, creature] of side.bench.entries()) {
    yield [`seats.${seat}.bench.${index}`, creature];
  }
}

/** For a position that has been read whole, since inventions may change a creature's HP. */
export function withNoneBeaten(state: State): State {
  for (const [seat, side] of state.sides.entries()) {
    for (const [path, { damage, hp }] of spotsIn(side, seat)) {
      if (damage >= hp)
        refusePosition(`${path}.damage`, `must be under its ${hp} HP, not ${damage}`);
    }
  }
  return state;
}

function readSide(
  rules: ColosseumRules,
  side: z.output<typeof sideSchema>,
  seat: Seat,
  stars: number,
): Side {
  const path = `seats.${seat}`;
  if (side.bench.length > rules.benchSize) {
    refusePosition(
      `${path}.bench`,
      `must list at most ${rules.benchSize}, not ${side.bench.length}`,
    );
  }
  return {
    lineup: lineupUnder(rules, seat),
    stars,
    hand: side.hand.toSorted((one, other) => one - other),
    known: [],
    prizes: side.prizes.toSorted((one, other) => one - other),
    active: readCreature(rules, side.active, stars, `${path}.active`),
    bench: side.bench.map((creature, index) => {
      const where = `${path}.bench.${index}`;
      if (creature.status.length > 0)
        refusePosition(`${where}.status`, 'must be empty on the bench');
      return readCreature(rules, creature, stars, where);
    }),
  };
}

function readCreature(
  rules: ColosseumRules,
  given: z.output<typeof creatureSchema>,
  stars: number,
  path: string,
): Creature {
  const creature = readEvolution(rules, given.cards, stars, `${path}.cards`);

  // Inventions can attach any number card to any creature.
  const isFree = (card: Card): boolean => inventionsIn(rules).length > 0 && isNumberCard(card);

  for (const card of given.energy) {
    if (isFree(card) || (isNumberCard(card) && sharesSuit(creature, card))) continue;
    refusePosition(
      `${path}.energy`,
      `must be number cards of ${creature.suit}, not ${codeOf(card)}`,
    );
  }
  for (const card of given.defenders) {
    if (isFree(card) || rankOf(card) === DEFENDER) continue;
    refusePosition(`${path}.defenders`, `must be ${DEFENDER}s, not ${codeOf(card)}`);
  }
  if (given.shield !== undefined && inventionsIn(rules).length === 0) {
    refusePosition(`${path}.shield`, 'is only for a game with inventions');
  }
  if (given.status.includes('confused') && given.status.includes('paralysed')) {
    refusePosition(`${path}.status`, 'cannot be both confused and paralysed');
  }

  creature.energy = given.energy;
  creature.defenders = given.defenders;
  creature.shield = given.shield ?? given.defenders.length * rules.defenderBlocks;
  creature.damage = given.damage;
  for (const status of given.status) giveStatus(creature, status);
  return creature;
}

function readEvolution(
  rules: ColosseumRules,
  stack: readonly Card[],
  stars: number,
  path: string,
): Creature {
  const basic = must(stack[0]);
  if (!isBasic(basic)) {
    refusePosition(path, `must begin with a Jack, Queen, King or Ace, not ${codeOf(basic)}`);
  }
  const creature = createCreature(rules, basic, stars);
  for (const card of stack.slice(1)) {
    if (!evolvesInto(rules, creature, card)) {
      const broken = `${codeOf(card)} cannot go on ${creature.cards.map(codeOf).join(' ')}`;
      refusePosition(path, `is a broken evolution: ${broken}`);
    }
    addLevel(rules, creature, card);
  }
  return creature;
}

export function toPosition(state: State): ColosseumPosition {
  return {
    turn: state.turn,
    turnNumber: state.turnNumber,
    discard: state.discard.map(codeOf),
    table: state.table.map(codeOf),
    seats: state.sides.map((side) => ({
      hand: side.hand.map(codeOf),
      prizes: sortedCodes(side.prizes),
      active: side.active && creaturePosition(state.rules, side.active),
      bench: side.bench.map((creature) => creaturePosition(state.rules, creature)),
      ...(side.stars > 0 && { stars: side.stars }),
    })),
  };
}

export function isMidTurn(state: State): boolean {
  const { active, bench } = must(state.sides[state.turn]);
  const hasPlayed =
    state.attachedEnergy || state.trainersPlayed > 0 || state.retreated || state.goesAgain;
  return state.phase !== 'main' || hasPlayed || [active, ...bench].some((one) => one?.fresh);
}

export function creaturePosition(rules: ColosseumRules, creature: Creature): CreaturePosition {
  const { shield, defenders } = creature;
  const position = {
    cards: creature.cards.map(codeOf),
    energy: creature.energy.map(codeOf),
    damage: creature.damage,
    status: statusesOf(creature),
    defenders: defenders.map(codeOf),
  };
  return shield === defenders.length * rules.defenderBlocks ? position : { ...position, shield };
}
