import type { Preset } from '../../../engine/options.ts';
import { choiceOption, numberOption, optionGroup, toggleOption } from '../../../kit/options.ts';
import type { RulesOf } from '../../../kit/options.ts';

const HANDS = optionGroup('Hands', {
  decks: choiceOption('Hands', 'random', {
    choices: { random: 'Dealt', pick: 'Picked' },
    help: 'Whether your five cards are dealt from your pool, or you pick them in secret.',
  }),
  open: toggleOption('Open hands', true, { help: 'Both hands lie face up.' }),
});

const CAPTURES = optionGroup('Captures', {
  same: toggleOption('Same', false, {
    help: 'Match the ranks of two or more neighbours to take them.',
  }),
  sameWall: toggleOption('Same Wall', false, {
    help: "An A that faces the board's edge counts as a match for Same.",
    dependsOn: { same: true },
  }),
  plus: toggleOption('Plus', false, {
    help: 'Make the same sum with two or more neighbours to take them.',
  }),
  combo: toggleOption('Combo', true, {
    help: 'Cards taken by Same or Plus go on to take their own weaker neighbours.',
    dependsOn: { same: true },
    orDependsOn: { plus: true },
  }),
});

const PERCENT = { min: 0, max: 100, step: 10, dependsOn: { elemental: true } };
const BOOST = { min: 0, max: 5, dependsOn: { elemental: true } };

const ELEMENTS = optionGroup('Elements', {
  elemental: toggleOption('Elemental', false, {
    help: 'Some cells have an element, which raises cards that share it and lowers all others.',
  }),
  elementChance: numberOption('Element cells (%)', 30, {
    ...PERCENT,
    help: 'The chance that each cell has an element.',
    source: 'ours',
  }),
  elementBonus: numberOption('Element bonus', 1, {
    ...BOOST,
    help: 'What every rank of a card gains on a cell of its own element.',
  }),
  elementPenalty: numberOption('Element penalty', 1, {
    ...BOOST,
    help: 'What every rank of any other card loses on an element cell.',
  }),
});

const suddenDeath = toggleOption('Sudden Death', false, {
  help: 'A level game starts again, each player holding the five cards they owned.',
});

export const OPTIONS = { ...HANDS, ...CAPTURES, ...ELEMENTS, suddenDeath };
export type TriadRules = RulesOf<typeof OPTIONS>;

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
