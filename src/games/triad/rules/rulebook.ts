import { ITEM_RANK } from '../../../collection/ranks.ts';
import { starsRule } from '../../../engine/head-start.ts';
import { ruling } from '../../../engine/rulebook.ts';
import { count } from '../../../engine/words.ts';
import type { Chapters } from '../../../kit/rulebook.ts';
import { STARS_EFFECT } from './head-starts.ts';
import type { TriadRules } from './options.ts';

export function rulebook(rules: TriadRules): Chapters {
  const dealing = rules.decks === 'pick' ? 'secretly picks' : 'is dealt';
  return {
    'The cards': [
      'Two players take turns to fill a board of nine cells, turning over their rival’s cards ' +
        'as they go. Whoever owns more cards at the end wins.',
      'Every card has a rank on each of its four sides, from 1 up to 10, which is written A.',
      ruling(
        'A toy without ranks uses its stats: attack on top, agility on the right, defence at the ' +
          'bottom and luck on the left. Divide each by ten and round it, so 85 makes 9. Nothing ' +
          'goes below 1 or above A.',
      ),
      ruling(`An item has ${ITEM_RANK} on all four sides, and no element.`),
    ],
    'Setting up': [
      `Each of you ${dealing} five cards from your own pool. The pools are no secret, and you ` +
        'may both end up with the same card.',
      rules.open && 'Then lay both hands face up.',
      !rules.open && 'Keep your hand hidden. Your rival first sees a card when you play it.',
      'Toss a coin to see who goes first.',
      ruling(starsRule(STARS_EFFECT)),
    ],
    'Your turn': [
      'Put one card from your hand on any empty cell. The cells are numbered 1 to 9, row by row ' +
        'from the top left.',
      'Look at each of your rival’s cards that it touches, side to side. Where your rank is ' +
        'higher than the one facing it, that card turns over and is yours.',
      'An equal rank is not enough for this, and the card you have just put down is never taken ' +
        'on your own turn.',
    ],
    ...((rules.same || rules.plus) && sameAndPlus(rules)),
    Elements: rules.elemental && [
      ruling(
        `Before the first turn, each cell has a ${rules.elementChance}% chance of getting an ` +
          'element. Every element in the two pools is equally likely.',
      ),
      `A card on a cell of its own element adds ${rules.elementBonus} to every rank. Any other ` +
        `card on an element cell loses ${rules.elementPenalty} from every rank. A rank can go ` +
        'above A or below 1 this way.',
      (rules.same || rules.plus) &&
        'Same and Plus ignore elements, and read the ranks printed on the cards.',
    ],
    'The end': [
      'When the board is full, count the cards you own, including one left in your hand. Six or ' +
        'more wins.',
      rules.suddenDeath
        ? 'Five each means Sudden Death. Pick up the five cards you own and play again, on the ' +
          'same cells. Whoever did not place the last card goes first.'
        : 'Five each is a draw.',
      ruling(`If nobody has won after ${count(rules.turnLimit, 'turn')}, the game is a draw.`),
    ],
  };
}

function capturesInPlay({ same, plus }: TriadRules): string[] {
  return [...(same ? ['Same'] : []), ...(plus ? ['Plus'] : [])];
}

export function sameAndPlusTitle(rules: TriadRules): string {
  return capturesInPlay(rules).join(' and ');
}

function sameAndPlus(rules: TriadRules): Chapters {
  const { same, sameWall, plus, combo } = rules;
  const inPlay = capturesInPlay(rules);
  return {
    [sameAndPlusTitle(rules)]: [
      same &&
        'Same: if two or more sides of your card equal the ranks facing them, you take your ' +
          'rival’s cards among those. A match with one of your own cards counts toward the two.',
      same && sameWall && 'Same Wall: each A that faces the edge of the board counts as one match.',
      plus &&
        'Plus: add each side of your card to the rank facing it. If two or more sums are equal, ' +
          'you take your rival’s cards among those. Your own cards count, but the edge never does.',
      ruling(
        'Judge every capture on the board as it was before anything turned over, and make them ' +
          `all.${plus ? ' Two different Plus pairs both count.' : ''}`,
      ),
      combo &&
        `Combo: a card taken by ${inPlay.join(' or ')} at once takes its own lower-ranked ` +
          'neighbours for you. So do those, and so on.',
      combo &&
        ruling(
          'A card that yours took only by having the higher rank starts no Combo, even if the ' +
            'chain reaches it.',
        ),
    ],
  };
}
