// Pictures for the things in a game that brings no art, found by what they are called.

import { nameInWords } from '../../engine/words.ts';

/** Each icon, with the words that it stands for. */
const WORDS_BY_ICON: readonly (readonly [icon: string, words: string])[] = [
  // Creatures
  ['ant', 'ant'],
  ['bat', 'bat'],
  ['bear-face', 'bear teddy'],
  ['bee', 'bee wasp'],
  ['butterfly', 'butterfly moth'],
  ['cat', 'cat kitten'],
  ['cow', 'cow cattle'],
  ['crab', 'crab'],
  ['dinosaur-rex', 'dinosaur'],
  ['dolphin', 'dolphin'],
  ['dragon-head', 'dragon'],
  ['duck', 'duck goose'],
  ['elephant', 'elephant'],
  ['fox-head', 'fox'],
  ['frog', 'frog toad'],
  ['horse-head', 'horse pony'],
  ['ladybug', 'ladybird bug beetle'],
  ['lion', 'lion'],
  ['monkey', 'monkey'],
  ['barn-owl', 'owl'],
  ['pig', 'pig'],
  ['rabbit-head', 'rabbit hare'],
  ['rat', 'rat'],
  ['sparrow', 'bird sparrow crow raven magpie'],
  ['rooster', 'hen chicken'],
  ['seated-mouse', 'mouse mice'],
  ['shark-jaws', 'shark'],
  ['sheep', 'sheep lamb'],
  ['sitting-dog', 'dog hound puppy'],
  ['snail', 'snail'],
  ['snake', 'snake'],
  ['spider-alt', 'spider'],
  ['tiger-head', 'tiger'],
  ['tropical-fish', 'fish'],
  ['turtle', 'turtle tortoise'],
  ['wolf-head', 'wolf wolves'],
  // People
  ['alien-stare', 'alien'],
  ['chess-bishop', 'bishop'],
  ['chess-king', 'king'],
  ['chess-knight', 'knight'],
  ['chess-pawn', 'pawn'],
  ['chess-queen', 'queen'],
  ['chess-rook', 'rook tower'],
  ['ghost', 'ghost'],
  ['goblin-head', 'goblin monster troll'],
  ['jester-hat', 'jester joker'],
  ['meeple', 'worker runner person villager'],
  ['ninja-head', 'ninja thief spy'],
  ['pirate-captain', 'pirate'],
  ['robot-helmet', 'robot'],
  ['visored-helm', 'guard soldier warrior hero'],
  ['wizard-face', 'wizard witch mage'],
  // Things
  ['bow-arrow', 'bow arrow archer'],
  ['brick-wall', 'wall brick'],
  ['castle', 'castle fort'],
  ['chest', 'chest treasure loot'],
  ['claw-hammer', 'hammer'],
  ['crown', 'crown prince princess'],
  ['cut-diamond', 'gem jewel ruby crystal'],
  ['crossed-swords', 'sword attack strike duel battle fight'],
  ['flying-flag', 'flag'],
  ['house', 'house home'],
  ['key', 'key'],
  ['marbles', 'marble'],
  ['nest-eggs', 'nest egg'],
  ['open-book', 'book'],
  ['potion-ball', 'potion poison heal'],
  ['ring', 'ring'],
  ['ringing-bell', 'bell'],
  ['rocket', 'rocket'],
  ['rolling-dices', 'dice'],
  ['safety-pin', 'pin'],
  ['sailboat', 'ship boat'],
  ['scissors', 'scissors'],
  ['scroll-unfurled', 'paper scroll'],
  ['shield', 'shield armour armor block defence defense'],
  ['shirt-button', 'button'],
  ['spoon', 'spoon'],
  ['treasure-map', 'map'],
  ['two-coins', 'coin gold money cash cost price bid'],
  ['unlit-bomb', 'bomb mine'],
  ['wood-stick', 'stick wood log twig'],
  // Nature and food
  ['carrot', 'carrot'],
  ['cheese-wedge', 'cheese'],
  ['cherry', 'cherry berry'],
  ['drop', 'water rain'],
  ['flame', 'fire flame fireball'],
  ['flowers', 'flower rose'],
  ['linden-leaf', 'leaf leaves'],
  ['moon', 'moon night'],
  ['mushroom', 'mushroom'],
  ['pine-tree', 'tree forest'],
  ['rock', 'rock pebble boulder ore'],
  ['shiny-apple', 'apple fruit food'],
  ['snowflake-1', 'snow ice frost'],
  ['sun', 'sun'],
  ['wheat', 'wheat corn grain seed'],
  ['whirlwind', 'wind storm'],
  // Signs
  ['death-skull', 'skull skeleton curse'],
  ['hearts', 'heart life lives health hp'],
  ['hourglass', 'time round'],
  ['magic-swirl', 'magic spell mana'],
  ['power-lightning', 'lightning bolt energy power'],
  ['round-star', 'star score point'],
  ['trophy-cup', 'win trick prize trophy'],
];

const ICONS = new Map(
  WORDS_BY_ICON.flatMap(([icon, words]) => words.split(' ').map((word) => [word, icon] as const)),
);

/** An icon for each word that has one, in order, and with no repeats. Plurals count. */
export function iconsIn(text: string): string[] {
  const words = nameInWords(text).match(/[a-z]+/g) ?? [];
  const icons = words.flatMap((word) => {
    const forms = [
      word,
      word.replace(/s$/, ''),
      word.replace(/es$/, ''),
      word.replace(/ies$/, 'y'),
    ];
    return forms.map((form) => ICONS.get(form)).find(Boolean) ?? [];
  });
  return [...new Set(icons)];
}

/** A name ends with its noun: a "fire dragon" is a dragon. */
export function iconFor(name: string): string | undefined {
  return iconsIn(name).at(-1);
}
