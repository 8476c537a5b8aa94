// The numbers and abilities that inventions may change. The rules read them through `effects.ts`.

import type { Range } from '../../../../inventions/slots.ts';
import type { Ability, GameNumber } from '../../../../inventions/vocabulary.ts';
import { MOST_ITEMS, MOST_POINTS } from '../options.ts';

const upTo = (max: number): Range => ({ min: 1, max, usual: 1 });
const FURTHER = ['further', 'less far'] as const;
const LENGTHS = '{amount} {amount?card length|card lengths}';
const HEXES = '{amount} {amount?hex|hexes}';
/** Room for every copy of the armour or the blade, at its highest bonus. */
const MOST_BONUS = 120;
export const LEAST_BONUS = -20;

export const NUMBERS: Readonly<Record<string, GameNumber>> = {
  attack: {
    say: '{target} has {amount} {more} on attack rolls',
    label: 'on attack rolls',
    by: upTo(10),
    min: LEAST_BONUS,
    max: MOST_BONUS,
  },
  'hit-on': {
    say: '{target} is {amount} {more} to hit',
    ways: ['harder', 'easier'],
    label: 'armour',
    by: upTo(10),
    min: 1,
    max: MOST_BONUS,
  },
  'gun-range': {
    say: `{target} shoots ${LENGTHS} {more} with a gun`,
    ways: FURTHER,
    label: 'gun range',
    by: upTo(6),
    min: 0,
    max: 20,
  },
  'melee-reach': {
    say: `{target} reaches ${HEXES} {more} in melee`,
    ways: FURTHER,
    label: 'reach in melee',
    by: upTo(6),
    min: 1,
    max: 20,
  },
  speed: {
    say: `{target} moves ${HEXES} {more}`,
    ways: FURTHER,
    label: 'speed',
    by: upTo(10),
    min: 1,
    max: 30,
  },
  'move-cost': {
    say: '{target} pays {amount} {more} for each move',
    isBurden: true,
    label: 'to pay for each move',
    by: upTo(4),
    min: 1,
    max: 10,
  },
  grasp: {
    say: `{target} takes items from ${LENGTHS} {more} away`,
    ways: FURTHER,
    label: 'reach for items',
    by: upTo(6),
    min: 0,
    max: MOST_ITEMS,
  },
  carries: {
    say: '{target} can carry {amount} {more} {amount?item|items}',
    ways: ['more', 'fewer'],
    label: 'room for items',
    by: upTo(5),
    min: 0,
    max: MOST_ITEMS,
  },
  points: {
    say: '{target} gives its side {amount} {more} action {amount?point|points} each turn',
    ways: ['more', 'fewer'],
    label: 'action points to give',
    by: upTo(5),
    min: -MOST_POINTS,
    max: MOST_POINTS,
  },
  'side-points': {
    say: '{target} starts a turn with {amount} {more} action {amount?point|points}',
    ways: ['more', 'fewer'],
    label: 'action points a turn',
    of: 'side',
    by: upTo(5),
    min: 0,
    max: MOST_POINTS,
  },
};

export const ABILITIES: Readonly<Record<string, Ability>> = {
  'cannot-move': { say: '{target} cannot move', isBurden: true },
  'cannot-attack': { say: '{target} cannot attack', isBurden: true },
  'cannot-stand': { say: '{target} cannot get up by itself', isBurden: true },
  'cannot-be-attacked': { say: '{target} cannot be attacked' },
  'shoots-past': { say: '{target} shoots past other figures with a wand' },
};
