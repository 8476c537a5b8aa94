import { ITEM_STAT } from '../../../collection/toy.ts';
import type { Preset } from '../../../engine/options.ts';
import { choiceOption, numberOption, optionGroup, toggleOption } from '../../../kit/options.ts';
import type { RulesOf } from '../../../kit/options.ts';

export const DECK_SIZES = { min: 1, max: 12 };
const BONUSES = { min: 0, max: 50, step: 5 };

const DECKS = optionGroup('Decks', {
  deckSize: numberOption('Deck size', 5, {
    ...DECK_SIZES,
    help: 'How many cards each player starts with.',
  }),
  decks: choiceOption('Decks', 'pick', {
    choices: { pick: 'Picked in secret', random: 'Dealt at random' },
    help: 'Whether players pick their decks from their pools or are dealt them.',
  }),
  spareCards: numberOption('Spare cards', 3, {
    min: 0,
    max: 20,
    help: 'A player who brings no toys borrows enough for a deck, and this many more.',
    source: 'ours',
  }),
});

const ITEMS = optionGroup('Items', {
  itemStat: numberOption('Item strength', ITEM_STAT, {
    min: 0,
    max: 200,
    step: 5,
    help: 'What an item card has in every stat.',
  }),
  itemSwitch: toggleOption('Items switch the stat', true, {
    help: 'Once a game, each item can change the stat of a challenge made to its owner.',
  }),
});

const ANSWERS = optionGroup('Answers', {
  allIn: toggleOption('All-in', true, {
    help: 'An answer may go all-in: it gets a bonus, but rests whatever happens.',
  }),
  allInBonus: numberOption('All-in bonus', 10, {
    ...BONUSES,
    help: 'What going all-in adds to an answer.',
    dependsOn: { allIn: true },
  }),
  elementalAttack: toggleOption('Elemental attack', false, {
    help: 'An answer may bet that it shares an element with the face-down card.',
  }),
  elementalBonus: numberOption('Elemental bonus', 10, {
    ...BONUSES,
    help: 'What an elemental attack adds when the elements match.',
    dependsOn: { elementalAttack: true },
  }),
  elementalPenalty: numberOption('Elemental penalty', 5, {
    ...BONUSES,
    help: 'What an elemental attack takes off when the elements differ.',
    dependsOn: { elementalAttack: true },
  }),
});

const tieLimit = numberOption('Tie limit', 10, {
  min: 1,
  max: 50,
  help: 'When this many challenges in a row have rested no card, the game is a draw.',
  source: 'ours',
});

export const OPTIONS = { ...DECKS, ...ITEMS, ...ANSWERS, tieLimit };
export type ChallengeRules = RulesOf<typeof OPTIONS>;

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
