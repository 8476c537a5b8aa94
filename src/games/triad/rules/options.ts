import { readPool, type Pool } from '../../../collection/toy.ts';
import { refuse } from '../../../engine/errors.ts';
import {
  turnLimitOption,
  type OptionsFor,
  type Preset,
  type SeatData,
} from '../../../engine/options.ts';
import { count } from '../../../engine/words.ts';
import { HAND_SIZE, NEEDS_RANKS, unrankedIn } from './cards.ts';

export type TriadRules = {
  readonly decks: 'random' | 'pick';
  readonly open: boolean;
  readonly same: boolean;
  readonly sameWall: boolean;
  readonly plus: boolean;
  readonly combo: boolean;
  readonly elemental: boolean;
  readonly elementChance: number;
  readonly elementBonus: number;
  readonly elementPenalty: number;
  readonly suddenDeath: boolean;
  readonly turnLimit: number;
};

export interface TriadSeat {
  readonly pool?: Pool;
}

export const OPTIONS: OptionsFor<TriadRules> = {
  decks: {
    type: 'choice',
    default: 'random',
    choices: [
      { value: 'random', label: 'Dealt' },
      { value: 'pick', label: 'Picked' },
    ],
    label: 'Hands',
    help: 'Whether your five cards are dealt from your pool, or you pick them in secret.',
    group: 'Hands',
    source: 'author',
  },
  open: {
    type: 'boolean',
    default: true,
    label: 'Open hands',
    help: 'Both hands lie face up.',
    group: 'Hands',
    source: 'author',
  },
  same: {
    type: 'boolean',
    default: false,
    label: 'Same',
    help: 'Match the ranks of two or more neighbours to take them.',
    group: 'Captures',
    source: 'author',
  },
  sameWall: {
    type: 'boolean',
    default: false,
    label: 'Same Wall',
    help: "An A that faces the board's edge counts as a match for Same.",
    group: 'Captures',
    source: 'author',
    dependsOn: { same: true },
  },
  plus: {
    type: 'boolean',
    default: false,
    label: 'Plus',
    help: 'Make the same sum with two or more neighbours to take them.',
    group: 'Captures',
    source: 'author',
  },
  combo: {
    type: 'boolean',
    default: true,
    label: 'Combo',
    help: 'Cards taken by Same or Plus go on to take their own weaker neighbours.',
    group: 'Captures',
    source: 'author',
    dependsOn: { same: true },
    orDependsOn: { plus: true },
  },
  elemental: {
    type: 'boolean',
    default: false,
    label: 'Elemental',
    help: 'Some cells have an element, which raises cards that share it and lowers all others.',
    group: 'Elements',
    source: 'author',
  },
  elementChance: {
    type: 'number',
    default: 30,
    min: 0,
    max: 100,
    step: 10,
    label: 'Element cells (%)',
    help: 'The chance that each cell has an element.',
    group: 'Elements',
    source: 'ours',
    dependsOn: { elemental: true },
  },
  elementBonus: {
    type: 'number',
    default: 1,
    min: 0,
    max: 5,
    label: 'Element bonus',
    help: 'What every rank of a card gains on a cell of its own element.',
    group: 'Elements',
    source: 'author',
    dependsOn: { elemental: true },
  },
  elementPenalty: {
    type: 'number',
    default: 1,
    min: 0,
    max: 5,
    label: 'Element penalty',
    help: 'What every rank of any other card loses on an element cell.',
    group: 'Elements',
    source: 'author',
    dependsOn: { elemental: true },
  },
  suddenDeath: {
    type: 'boolean',
    default: false,
    label: 'Sudden Death',
    help: 'A level game starts again, each player holding the five cards they owned.',
    group: 'The game',
    source: 'author',
  },
  turnLimit: turnLimitOption(45),
};

const pool: SeatData<Pool> = {
  type: 'data',
  label: 'Pool',
  help: "The cards that this seat's hand comes from. Left out, the starter set's characters.",
  read(input, where) {
    const cards = readPool(input, where);
    const size = Object.keys(cards).length;
    if (size < HAND_SIZE) {
      refuse('bad-seats', `${where} has ${count(size, 'card')}, and a hand needs ${HAND_SIZE}.`);
    }
    const unranked = unrankedIn(cards);
    if (unranked !== undefined) refuse('bad-seats', `In ${where}, ${unranked} ${NEEDS_RANKS}.`);
    return cards;
  },
};

export const SEAT_OPTIONS = { pool };

export const PRESETS: readonly Preset<TriadRules>[] = [
  { name: 'Basic', help: 'Open hands, and the higher rank takes the card.', rules: {} },
  {
    name: 'Closed hands',
    help: "You cannot see your rival's cards until they are played.",
    rules: { open: false },
  },
  {
    name: 'Everything',
    help: 'Same, Same Wall, Plus, Elemental and Sudden Death, all at once.',
    rules: { same: true, sameWall: true, plus: true, elemental: true, suddenDeath: true },
  },
];
