import { starsRule } from '../../../engine/head-start.ts';
import { rule, ruling, table, type Entry, type Rulebook } from '../../../engine/rulebook.ts';
import { count } from '../../../engine/words.ts';
import { STARS_EFFECT } from './head-starts.ts';
import { damageOf } from './combat.ts';
import { FREQUENCY_NAMES, POWER_NAMES } from './hero.ts';
import type { SkyAceRules } from './options.ts';

export function rulebook(rules: SkyAceRules): Rulebook {
  return chaptersOf(rules, true);
}

/** For one page of readable type: it leaves out rare cases, and what the hero sheets show. */
export function shortRulebook(rules: SkyAceRules): Rulebook {
  return chaptersOf(rules, false);
}

function chaptersOf(rules: SkyAceRules, isWhole: boolean): Rulebook {
  return [
    { title: 'The idea', entries: idea(rules) },
    { title: 'Your hero', entries: hero(rules, isWhole) },
    { title: 'The rooftop', entries: rooftop() },
    { title: 'Setting up', entries: settingUp(isWhole) },
    { title: 'First, lay a card', entries: laying(rules) },
    { title: 'Then attack', entries: attacking(rules) },
    { title: 'Blocking', entries: blocking(rules) },
    { title: 'Damage', entries: damage(rules) },
    { title: 'Ending your turn', entries: endingTurn(rules, isWhole) },
    { title: 'Winning', entries: winning(rules) },
  ];
}

function when(condition: boolean, ...entries: Entry[]): Entry[] {
  return condition ? entries : [];
}

function idea(rules: SkyAceRules): Entry[] {
  return [
    rule(
      'Superheroes brawl across a rooftop that they build from playing cards. Where you stand ' +
        'decides how you attack, and your hand decides how hard. Be the last one standing.',
    ),
    ruling(
      'Two to six can play, each for themselves or in teams. There must be two sides at least.',
    ),
    rule(
      rules.sharedDeck
        ? 'Everybody shares one deck of 54 cards, Jokers included, and one face-up discard pile.'
        : 'Each player has a deck of 54 cards, Jokers included, and a face-up discard pile.',
    ),
  ];
}

function hero(rules: SkyAceRules, isWhole: boolean): Entry[] {
  const floor = rules.smallestHand > 1 ? `, though never below ${rules.smallestHand} cards` : '';
  return [
    rule(
      'A hero has four attacks and four defences. Each attack has a different frequency, and so ' +
        'has each defence. The frequency says which cards match it' +
        (isWhole ? '.' : ', as its hero sheet shows.'),
    ),
    ...when(
      isWhole,
      table(
        ['Frequency', 'Matching cards'],
        [
          [FREQUENCY_NAMES.every, 'Even: 2, 4, 6, 8, 10'],
          [FREQUENCY_NAMES.occasionally, 'Odd: 3, 5, 7, 9'],
          [FREQUENCY_NAMES.rarely, 'Royals: Jack, Queen, King'],
          [FREQUENCY_NAMES.never, 'Aces and Jokers'],
        ],
      ),
    ),
    ruling(`A hero starts with ${rules.life} life, unless its sheet makes it stronger or weaker.`),
    ruling(starsRule(STARS_EFFECT)),
    rule(
      rules.handShrinks
        ? `Your hand size is the life that you have left, so wounds shrink your hand${floor}.`
        : 'Your hand size is your starting life, however badly you are hurt.',
    ),
  ];
}

function rooftop(): Entry[] {
  return [
    rule(
      'Cards lie upright in a red and black chequerboard, which can grow in any direction. A card ' +
        "fits only a square of its own colour. A Joker fits anywhere, and takes its square's colour.",
    ),
    rule(
      'The eight squares round a card are its neighbours. You may lay a card on top of another, ' +
        "if no hero is there: the old one goes to its owner's discard pile.",
    ),
  ];
}

function settingUp(isWhole: boolean): Entry[] {
  return [
    rule(
      'In turn, each player turns up a card for their hero to stand on, then draws a hand. The ' +
        'highest card goes in the middle: Jokers are highest, then Aces, Kings and so on down to 2.',
    ),
    ...when(isWhole, ruling('If several cards are equally high, chance picks one of them.')),
    rule(
      'That player places the other heroes, in the order of play, each on a free square that its ' +
        'card fits, next to a hero already down. They take the first turn, going straight to the attack.',
    ),
    ruling(
      'The first card down that is not a Joker fits anywhere, and settles which squares are red. ' +
        'Until then, the middle square counts as red.',
    ),
  ];
}

function laying(rules: SkyAceRules): Entry[] {
  return [
    rule(
      'Move: lay a card from your hand on a square next to your hero and next to at least one ' +
        'other hero, and step onto it.',
    ),
    ruling(
      'No running away: you may never end up farther from your nearest enemy than you began. ' +
        'Count steps as a chess king does.',
    ),
    ruling(
      'If no free square beside you, red or black, touches an enemy, you may also move to any ' +
        'that brings you closer to one.',
    ),
    ...when(
      rules.knockback,
      rule(
        'Knockback: instead of moving, lay the card straight behind a neighbouring enemy, and ' +
          'push that enemy onto it.',
      ),
    ),
    ruling(
      'Pass: only if you cannot lay any card, discard one (if you have one) and end your turn ' +
        'without attacking.',
    ),
  ];
}

function attacking(rules: SkyAceRules): Entry[] {
  const extra = count(rules.knockbackHits, 'extra hit');
  return [
    rule('Attack one neighbouring enemy, or hold. Where the enemy stands gives the attack.'),
    table(
      ['The enemy is', 'Attack'],
      [
        ['Above or below, across the short edge', POWER_NAMES.hand],
        ['Left or right, across the long edge', POWER_NAMES.stealth],
        ['Top left or bottom right, at a corner with digits', POWER_NAMES.distance],
        ['Top right or bottom left, at a clear corner', POWER_NAMES.charge],
      ],
    ),
    rule('Play as many cards as you like that match your frequency for it. Each is one hit.'),
    ...when(
      rules.bonusHits,
      rule('The card under you and the card under your enemy each add a hit if they match too.'),
    ),
    ...when(
      rules.knockback,
      rule('After a knockback you may attack only the hero you pushed, now two squares away.'),
      ...when(rules.knockbackHits > 0, rule(`That attack has ${extra}.`)),
      ...when(rules.bonusHits, ruling("It is the pushed hero's new card that counts for a hit.")),
    ),
    ruling('An attack needs at least one hit.'),
  ];
}

function blocking(rules: SkyAceRules): Entry[] {
  return [
    rule(
      'The target may play any matching cards, even more than it needs, and each blocks one hit. ' +
        'It is always asked, so that the question tells nobody what it holds.',
    ),
    ...when(
      rules.defence === 'classic',
      rule('It blocks with its own frequency for the same attack: Charge against Charge, say.'),
    ),
    ...when(
      rules.defence === 'suits',
      rule(
        'It blocks with the defence of the suit that it stands on. On a Joker, it names either ' +
          "suit of the square's colour.",
      ),
      table(
        ['Standing on', 'Defence'],
        [
          ['Clubs', POWER_NAMES.cunning],
          ['Diamonds', POWER_NAMES.dodge],
          ['Hearts', POWER_NAMES.hardiness],
          ['Spades', POWER_NAMES.shield],
        ],
      ),
    ),
    ...when(
      rules.bonusBlocks,
      rule('The cards under the two heroes each add a block if they match that frequency.'),
    ),
  ];
}

const DAMAGE_RULES: Readonly<Record<SkyAceRules['damage'], string>> = {
  'half-down': 'half of what is left, rounded down',
  'half-up': 'half of what is left, rounded up',
  full: 'all that is left',
};

function damage(rules: SkyAceRules): Entry[] {
  const hits = [1, 2, 3, 4, 5, 6];
  return [
    rule(
      `Take the blocks from the hits. The target's damage is ${DAMAGE_RULES[rules.damage]}. ` +
        'The cards played on both sides are discarded.',
    ),
    table(
      ['Hits not blocked', ...hits.map(String)],
      [['Life lost', ...hits.map((through) => damageOf(rules, through, 0))]],
    ),
    ruling(
      'A hero with no life left falls: it leaves the board, discards its hand and takes no more ' +
        'turns. The card that it stood on stays.',
    ),
  ];
}

function endingTurn(rules: SkyAceRules, isWhole: boolean): Entry[] {
  return [
    ...when(
      rules.handShrinks,
      ruling('A wounded hero with too many cards chooses which to discard, down to its hand size.'),
    ),
    rule(
      'Draw up to your hand size. Then the hero you attacked does too, if it is still standing.',
    ),
    ...when(
      rules.tidyBoard,
      rule('Last, tidy the board: discard every card that is neither under nor next to a hero.'),
    ),
    ruling(
      'When you must draw from an empty deck, its discard pile is shuffled to make a new one.',
    ),
    ...when(
      isWhole,
      ruling(
        'If there are no discards either, first discard every card on the board that is neither ' +
          'under nor next to a hero. If there is still nothing to draw, go without.',
      ),
    ),
  ];
}

function winning(rules: SkyAceRules): Entry[] {
  return [
    rule('As soon as only one side has a hero standing, it wins, fallen team-mates and all.'),
    ruling(
      `If nobody has won after ${count(rules.turnLimit, 'turn')}, counting everybody's, the ` +
        'heroes still standing share a draw.',
    ),
  ];
}
