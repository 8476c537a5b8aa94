import { refuse } from '../engine/errors.ts';
import { didYouMean, listed, quote } from '../engine/words.ts';
import { ONE_WORD, type Coding, type Takes } from './codec.ts';
import { checkWhole, checkWords, fault } from './fault.ts';
import { labelOf } from './layout.ts';
import { MOST_SEATS } from './memory.ts';
import type { ChoiceDeclaration, Given } from './move-chain.ts';
import type { Slotted } from './slots.ts';
import type { GameState } from './state.ts';
import type { Zone, Zones } from './zones/zone.ts';

/** What a choice can ever be. Each value has an index, which is what a move's integer holds. */
interface Domain {
  /** Every index is below this. */
  readonly size: number;
  /** If values are numbers: the one whose index is 0. */
  readonly first: number | null;
  /** Every word that it can be, unless that depends on the game in play. */
  readonly words?: readonly string[];
  /** Where its values come from: a list that never changes, a pile, or a function. */
  readonly among: readonly unknown[] | PileSlot | Given<readonly unknown[]>;
  readonly indexOf: (game: GameState, value: unknown) => number;
  readonly valueAt: (game: GameState, index: number) => unknown;
  readonly wordAt: (game: GameState, index: number) => string;
  /** As it reads in a sentence. */
  readonly nameAt: (game: GameState, index: number) => string;
  /** Left out, it takes one word. */
  readonly takes?: Takes;
  /** The index that a lower-case word names, or −1. */
  readonly find: (game: GameState, word: string) => number;
  readonly unknown: (word: string, game: GameState) => string;
  /** Why a value that is not `among` cannot be chosen. */
  readonly refusal: (name: string, game: GameState, index: number) => string;
}

/** One step of a move at which something is chosen. A table can follow these by touch. */
export interface Choice
  extends
    Coding<GameState>,
    Omit<Domain, 'takes' | 'find' | 'unknown'>,
    Pick<ChoiceDeclaration, 'kind' | 'name' | 'zone'> {
  readonly declared: ChoiceDeclaration;
}

/** What choices can refer to. */
export interface Surroundings {
  readonly zones: Zones;
  readonly each: Zones;
  /** The most kinds of card that a game can have. */
  readonly mostCards: number;
  readonly cardsAreIndexes: boolean;
}

interface PileSlot {
  readonly isShared: boolean;
  readonly slot: number;
}

function pileAt({ isShared, slot }: PileSlot, game: GameState): unknown[] {
  return (isShared ? game : (game.me as Slotted)).slots[slot] as unknown[];
}

/** What may be chosen now, after the earlier choices `a` to `c`. */
export function valuesOf(
  { among, name }: Choice,
  game: GameState,
  a?: unknown,
  b?: unknown,
  c?: unknown,
): readonly unknown[] {
  if (typeof among === 'function') return among(game, a, b, c) ?? noList(name);
  return Array.isArray(among) ? among : pileAt(among as PileSlot, game);
}

function noList(name: string): never {
  return fault(`The "among" of ${quote(name)} must return a list, but returned nothing.`);
}

const LARGEST_RANGE = 10_000;

export function choiceOf(declared: ChoiceDeclaration, around: Surroundings): Choice {
  const { kind, name, zone, among } = declared;
  const { takes = ONE_WORD, find, unknown, ...domain } = domainOf(declared, around);
  return {
    kind,
    name,
    zone,
    declared,
    ...domain,
    among: among ?? domain.among,
    takes,
    read(game, word) {
      const index = find(game, word);
      return index < 0 ? refuse('bad-move', (declared.unknown ?? unknown)(word, game)) : index;
    },
  };
}

function domainOf(declared: ChoiceDeclaration, around: Surroundings): Domain {
  switch (declared.kind) {
    case 'card':
      return cards(declared, around);
    case 'cell':
      return cells(declared, around);
    case 'seat':
      return SEATS;
    case 'number':
      return numbers(declared);
    case 'word':
      return words(declared);
    case 'index':
      return indexes(declared.name, declared.words ?? []);
  }
}

function findZone(name: string | undefined, kinds: Zone['kind'][], around: Surroundings): Zone {
  const fitting = Object.entries({ ...around.zones, ...around.each }).filter(([, zone]) =>
    kinds.includes(zone.kind),
  );
  const found = fitting.find(([other]) => other === name);
  if (found) return found[1];
  const hint = didYouMean(
    name,
    fitting.map(([other]) => other),
  );
  return fault(`There is no ${listed(kinds, 'or')} called ${quote(name)}.${hint}`);
}

function cards({ name, zone, among }: ChoiceDeclaration, around: Surroundings): Domain {
  if (zone === undefined && !among) fault(`The choice ${quote(name)} needs "from" or "among".`);
  const source = zone === undefined ? null : findZone(zone, ['pile', 'hand'], around);
  if (source?.seenBy === 'nobody') {
    fault(`A player cannot choose a card from ${quote(zone)}, which nobody sees. Use game.draw.`);
  }
  const isShared = Object.hasOwn(around.zones, zone ?? '');
  const slot = Object.keys(isShared ? around.zones : around.each).indexOf(zone ?? '');
  const pile = { isShared, slot };

  return {
    size: around.mostCards,
    first: around.cardsAreIndexes ? 0 : null,
    among: pile,
    indexOf: (game, card) => game.catalogue.indexOf(card),
    valueAt: (game, index) => game.catalogue.at(index),
    wordAt: (game, index) => game.catalogue.ids[index] as string,
    nameAt: (game, index) => game.catalogue.nameOf(game.catalogue.at(index)),
    find: (game, word) => game.catalogue.ids.findIndex((id) => id.toLowerCase() === word),
    unknown: (word) => `There is no card ${quote(word)}.`,
    refusal(card, game, index) {
      if (!source || pileAt(pile, game).includes(game.catalogue.at(index)))
        return cannotChoose(card);
      const where = `${isShared ? 'the' : 'your'} ${labelOf({ name: zone ?? '', zone: source })}`;
      return `You cannot choose ${card}, which is not in ${where}.`;
    },
  };
}

function cells({ name, zone }: ChoiceDeclaration, around: Surroundings): Domain {
  const all = findZone(zone, ['grid', 'spread'], around).shape?.words ?? [];
  return {
    ...indexes(name, all),
    nameAt: (_, index) => (all[index] as string).toUpperCase(),
    unknown: (word) => `A cell is from ${all[0]} to ${all.at(-1)}, not ${quote(word)}.`,
  };
}

const SEATS: Domain = {
  ...counting(0, MOST_SEATS - 1),
  among: (game) => game.rivals,
  nameAt: (game, seat) => game.who(seat),
  takes: ([word = '']) => (/^\d+$/.test(word) ? 1 : null),
  find: (game, word) => (Number(word) < game.seats.length ? Number(word) : -1),
  unknown: (_, game) => `The seats are numbered 0 to ${game.seats.length - 1}.`,
  refusal: (who, game, seat) => cannotChoose(seat === game.mover ? 'yourself' : who),
};

function numbers({ name, min = NaN, max = NaN }: ChoiceDeclaration): Domain {
  checkWhole(`The min of ${quote(name)}`, min, -1e9, 1e9);
  checkWhole(`The max of ${quote(name)}`, max, min, min + LARGEST_RANGE);
  return {
    ...counting(min, max),
    find(_, word) {
      const isInRange = /^-?\d+$/.test(word) && Number(word) >= min && Number(word) <= max;
      return isInRange ? Number(word) - min : -1;
    },
    unknown: (word) => `The ${name} is a whole number from ${min} to ${max}, not ${quote(word)}.`,
  };
}

function words({ name, words: all = [] }: ChoiceDeclaration): Domain {
  checkWords(`The words of ${quote(name)}`, all);
  return {
    ...indexes(name, all),
    first: null,
    among: all,
    indexOf: (_, word) => all.indexOf(word as string),
    valueAt: (_, index) => all[index],
  };
}

function indexes(name: string, all: readonly string[]): Domain {
  if (all.length === 0) fault(`The choice ${quote(name)} lists no words.`);
  const lowered = all.map((word) => word.toLowerCase());
  const wordAt = (_: GameState, index: number): string => all[index] as string;
  const takesTheRest: Takes = (rest) => (lowered.includes(rest.join(' ')) ? rest.length : null);
  return {
    ...counting(0, all.length - 1),
    words: all,
    wordAt,
    nameAt: wordAt,
    ...(all.some((entry) => !/^\S+$/.test(entry)) && { takes: takesTheRest }),
    find: (_, word) => lowered.indexOf(word),
    unknown: (word) => `The ${name} is ${listed(all, 'or')}, not ${quote(word)}.`,
  };
}

function counting(first: number, last: number): Omit<Domain, 'find' | 'unknown'> {
  const all = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const wordAt = (_: GameState, index: number): string => String(first + index);
  return {
    size: all.length,
    first,
    among: all,
    indexOf: (_, value) => (value as number) - first,
    valueAt: (_, index) => first + index,
    wordAt,
    nameAt: wordAt,
    refusal: cannotChoose,
  };
}

function cannotChoose(name: string): string {
  return `You cannot choose ${name} now.`;
}
