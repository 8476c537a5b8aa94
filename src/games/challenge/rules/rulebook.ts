import { inventionsIn } from '../../../engine/invention.ts';
import { starsRule } from '../../../engine/head-start.ts';
import { ruling } from '../../../engine/rulebook.ts';
import { count } from '../../../engine/words.ts';
import type { Chapters } from '../../../kit/rulebook.ts';
import { STARS_EFFECT } from './head-starts.ts';
import type { ChallengeRules } from './options.ts';

const WITH_INVENTIONS = [
  'A card sets nothing off until everybody has seen it, and inventions pick only from such cards, ' +
    'unless they say hidden. The answer is shown first, and then the challenge card.',
  'If both cards win ties, or both win whatever the figures, neither does.',
  'Only tied battles count toward a draw, even if an invention saves the beaten card.',
  '“Your rival” is the other player in the battle, or else the next player who has cards.',
  'Between battles, no invention can take a player’s last card.',
  'Of two copies in one deck, one that has been shown is played. Two copies of an item share one switch.',
].map((text) => ruling(text));

export function rulebook(rules: ChallengeRules): Chapters {
  const { deckSize, itemSwitch, allIn, elementalAttack, tieLimit } = rules;
  const deck = count(deckSize, 'card');
  const tricks = [itemSwitch, allIn, elementalAttack].filter(Boolean).length;
  const ties = tieLimit === 1 ? 'a challenge rests' : `${tieLimit} challenges in a row rest`;
  return {
    'The idea': [
      'Two to six players each hide a small deck of toy cards. You take turns to dare a rival to ' +
        'beat one of your cards without seeing it. Beaten cards go to rest, and the last player ' +
        'with a card wins.',
    ],
    'The cards': [
      'A character has an element and four stats: Attack, Defence, Agility and Luck.',
      `An item or a location counts as ${rules.itemStat} in all four, and its element is ` +
        'Adventure. Both are called items here.',
    ],
    'Setting up': [
      ruling(
        'Each player has a pool of cards, their own or borrowed. If you bring none, you are ' +
          `lent ${count(deckSize + rules.spareCards, 'random starter toy')}. Anybody may look at ` +
          'a pool, and two players may have the same card.',
      ),
      rules.decks === 'pick'
        ? `Secretly pick ${deck} from your pool. That is your deck.`
        : ruling(`You are secretly dealt ${deck} from your pool. That is your deck.`),
      'If a pool is too small, lend that player some cards or agree on smaller decks.',
      ruling(`${starsRule(STARS_EFFECT)} A bigger deck helps too.`),
      ruling('Draw lots for who goes first. A round is one turn each, starting with that player.'),
    ],
    'Your turn': [
      'You cannot pass. Lay a card from your deck face down, and say who must answer it and in ' +
        'which stat.',
      'Your rival answers with any card from their deck, and you turn yours over.',
      'The card that is lower in that stat rests: it lies face up and plays no further part. The ' +
        'higher card goes back to its deck, so remember it! On a tie, both go back.',
      'The player after you goes next, whoever you challenged.',
    ],
    'When you are challenged': [
      itemSwitch &&
        'Switch: before you answer, you may show an item from your deck and name a different ' +
          'stat. The item is now spent and can never switch again, but it stays in your deck, ' +
          'facing outward. You may still play it, even as this very answer.',
      itemSwitch &&
        ruling(
          'Only one item may be used in a challenge. If you later challenge with a spent item, ' +
            'everybody can see what it is.',
        ),
      allIn &&
        `All-in: add ${rules.allInBonus} to your answer. Win, lose or tie, your card then rests, ` +
          'but it may take the challenge card with it.',
      elementalAttack &&
        'Elemental attack: bet that your answer has the same element as the challenge card. ' +
          `Add ${rules.elementalBonus} if you are right, and take off ` +
          `${rules.elementalPenalty} if you are wrong. Any two items match.`,
      elementalAttack && ruling('A card with no element matches nothing.'),
      tricks > 1 && 'You may combine these in one answer.',
      tricks === 0 && ruling('Under these house rules, you simply choose a card.'),
    ],
    'The end': [
      ruling('With no cards left, you miss your turn and nobody can challenge you.'),
      'You are out when that round ends. As soon as only one player has cards, they win.',
      'If nobody has a card left, all who were not yet out share a draw.',
      ruling(
        `The players who still have cards share a draw if ${ties} no card, or after ` +
          `${count(rules.turnLimit, 'turn')}.`,
      ),
    ],
    ...(inventionsIn(rules).length > 0 && { 'Playing with inventions': WITH_INVENTIONS }),
  };
}
