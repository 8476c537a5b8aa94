import { rule, ruling, type Chapter, type Entry, type Rulebook } from '../../../engine/rulebook.ts';
import { count } from '../../../engine/words.ts';
import type { ChallengeRules } from './options.ts';

export function rulebook(rules: ChallengeRules): Rulebook {
  const idea = rule(
    'Two to six players each hide a small deck of toy cards. You take turns to dare a rival ' +
      'to beat one of your cards without seeing it. Beaten cards go to rest, and the last ' +
      'player with a card wins.',
  );
  return [
    { title: 'The idea', entries: [idea] },
    cards(rules),
    settingUp(rules),
    challenging(),
    answering(rules),
    ending(rules),
  ];
}

function cards(rules: ChallengeRules): Chapter {
  return {
    title: 'The cards',
    entries: [
      rule('A character has an element and four stats: Attack, Defence, Agility and Luck.'),
      rule(
        `An item or a location counts as ${rules.itemStat} in all four, and its element is ` +
          'Adventure. Both are called items here.',
      ),
    ],
  };
}

function settingUp({ deckSize, decks, spareCards }: ChallengeRules): Chapter {
  const deck = count(deckSize, 'card');
  return {
    title: 'Setting up',
    entries: [
      ruling(
        'Each player has a pool of cards, their own or borrowed. If you bring none, you are ' +
          `lent ${count(deckSize + spareCards, 'random starter toy')}. Anybody may look at a ` +
          'pool, and two players may have the same card.',
      ),
      decks === 'pick'
        ? rule(`Secretly pick ${deck} from your pool. That is your deck.`)
        : ruling(`You are secretly dealt ${deck} from your pool. That is your deck.`),
      rule('If a pool is too small, lend that player some cards or agree on smaller decks.'),
      ruling('To give somebody a head start, let them have a bigger deck.'),
      ruling('Draw lots for who goes first. A round is one turn each, starting with that player.'),
    ],
  };
}

function challenging(): Chapter {
  return {
    title: 'Your turn',
    entries: [
      rule(
        'You cannot pass. Lay a card from your deck face down, and say who must answer it and ' +
          'in which stat.',
      ),
      rule('Your rival answers with any card from their deck, and you turn yours over.'),
      rule(
        'The card that is lower in that stat rests: it lies face up and plays no further part. ' +
          'The higher card goes back to its deck, so remember it! On a tie, both go back.',
      ),
      rule('The player after you goes next, whoever you challenged.'),
    ],
  };
}

function answering(rules: ChallengeRules): Chapter {
  const entries: Entry[] = [];
  if (rules.itemSwitch) {
    entries.push(
      rule(
        'Switch: before you answer, you may show an item from your deck and name a different ' +
          'stat. The item is now spent and can never switch again, but it stays in your deck, ' +
          'facing outward. You may still play it, even as this very answer.',
      ),
      ruling(
        'Only one item may be used in a challenge. If you later challenge with a spent item, ' +
          'everybody can see what it is.',
      ),
    );
  }
  if (rules.allIn) {
    entries.push(
      rule(
        `All-in: add ${rules.allInBonus} to your answer. Win, lose or tie, your card then ` +
          'rests, but it may take the challenge card with it.',
      ),
    );
  }
  if (rules.elementalAttack) {
    entries.push(
      rule(
        'Elemental attack: bet that your answer has the same element as the challenge card. ' +
          `Add ${rules.elementalBonus} if you are right, and take off ` +
          `${rules.elementalPenalty} if you are wrong. Any two items match.`,
      ),
      ruling('A card with no element matches nothing.'),
    );
  }
  const tricks = [rules.itemSwitch, rules.allIn, rules.elementalAttack].filter(Boolean).length;
  if (tricks > 1) entries.push(rule('You may combine these in one answer.'));
  if (tricks === 0) entries.push(ruling('Under these house rules, you simply choose a card.'));
  return { title: 'When you are challenged', entries };
}

function ending({ tieLimit, turnLimit }: ChallengeRules): Chapter {
  const ties = tieLimit === 1 ? 'a challenge rests' : `${tieLimit} challenges in a row rest`;
  return {
    title: 'The end',
    entries: [
      ruling('With no cards left, you miss your turn and nobody can challenge you.'),
      rule('You are out when that round ends. As soon as only one player has cards, they win.'),
      rule('If nobody has a card left, all who were not yet out share a draw.'),
      ruling(
        `The players who still have cards share a draw if ${ties} no card, or after ` +
          `${count(turnLimit, 'turn')}.`,
      ),
    ],
  };
}
