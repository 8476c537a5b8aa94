import { ITEM_STAT } from '../../../collection/toy.ts';
import { turnLimitOption, type OptionsFor, type Preset } from '../../../engine/options.ts';

export type ChallengeRules = {
  readonly deckSize: number;
  readonly decks: 'pick' | 'random';
  readonly spareCards: number;
  readonly itemStat: number;
  readonly itemSwitch: boolean;
  readonly allIn: boolean;
  readonly allInBonus: number;
  readonly elementalAttack: boolean;
  readonly elementalBonus: number;
  readonly elementalPenalty: number;
  readonly tieLimit: number;
  readonly turnLimit: number;
};

export const DECK_SIZES = { type: 'number', min: 1, max: 12 } as const;
const BONUSES = { type: 'number', min: 0, max: 50, step: 5 } as const;

export const OPTIONS: OptionsFor<ChallengeRules> = {
  deckSize: {
    ...DECK_SIZES,
    default: 5,
    label: 'Deck size',
    help: 'How many cards each player starts with.',
    group: 'Decks',
    source: 'author',
  },
  decks: {
    type: 'choice',
    default: 'pick',
    choices: [
      { value: 'pick', label: 'Picked in secret' },
      { value: 'random', label: 'Dealt at random' },
    ],
    label: 'Decks',
    help: 'Whether players pick their decks from their pools or are dealt them.',
    group: 'Decks',
    source: 'author',
  },
  spareCards: {
    type: 'number',
    default: 3,
    min: 0,
    max: 20,
    label: 'Spare cards',
    help: 'A player who brings no toys borrows enough for a deck, and this many more.',
    group: 'Decks',
    source: 'ours',
  },
  itemStat: {
    type: 'number',
    default: ITEM_STAT,
    min: 0,
    max: 200,
    step: 5,
    label: 'Item strength',
    help: 'What an item card has in every stat.',
    group: 'Items',
    source: 'author',
  },
  itemSwitch: {
    type: 'boolean',
    default: true,
    label: 'Items switch the stat',
    help: 'Once a game, each item can change the stat of a challenge made to its owner.',
    group: 'Items',
    source: 'author',
  },
  allIn: {
    type: 'boolean',
    default: true,
    label: 'All-in',
    help: 'An answer may go all-in: it gets a bonus, but rests whatever happens.',
    group: 'Answers',
    source: 'author',
  },
  allInBonus: {
    ...BONUSES,
    default: 10,
    label: 'All-in bonus',
    help: 'What going all-in adds to an answer.',
    group: 'Answers',
    source: 'author',
    dependsOn: { allIn: true },
  },
  elementalAttack: {
    type: 'boolean',
    default: false,
    label: 'Elemental attack',
    help: 'An answer may bet that it shares an element with the face-down card.',
    group: 'Answers',
    source: 'author',
  },
  elementalBonus: {
    ...BONUSES,
    default: 10,
    label: 'Elemental bonus',
    help: 'What an elemental attack adds when the elements match.',
    group: 'Answers',
    source: 'author',
    dependsOn: { elementalAttack: true },
  },
  elementalPenalty: {
    ...BONUSES,
    default: 5,
    label: 'Elemental penalty',
    help: 'What an elemental attack takes off when the elements differ.',
    group: 'Answers',
    source: 'author',
    dependsOn: { elementalAttack: true },
  },
  tieLimit: {
    type: 'number',
    default: 10,
    min: 1,
    max: 50,
    label: 'Tie limit',
    help: 'When this many challenges in a row have rested no card, the game is a draw.',
    group: 'The game',
    source: 'ours',
  },
  turnLimit: turnLimitOption(200),
};

export const PRESETS: readonly Preset<ChallengeRules>[] = [
  { name: 'Playground', help: 'The game as its author wrote it.', rules: {} },
  {
    name: 'Advanced',
    help: 'Guess the element of the face-down card for a bonus.',
    rules: { elementalAttack: true },
  },
  {
    name: 'Quick',
    help: 'Three cards each, dealt at random.',
    rules: { deckSize: 3, decks: 'random' },
  },
];
