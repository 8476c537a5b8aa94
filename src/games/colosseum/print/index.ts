import { must } from '../../../engine/errors.ts';
import { rule, ruling, type Chapter, type Entry } from '../../../engine/rulebook.ts';
import { count } from '../../../engine/words.ts';
import { NO_TRAINER_LIMIT, type ColosseumRules } from '../rules/options.ts';
import { effectsInUse, rulebook } from '../rules/rulebook.ts';
import type { GameSheets } from '../../../web/print/sheets.ts';

// The whole rule book would need very small print, so this is a summary round its three tables.

const IDEA: Chapter = {
  title: 'The idea',
  entries: [rule('Feed your creatures energy, grow them, and knock out your rival’s for prizes.')],
};

export default {
  needs: () => 'one pack of cards with both Jokers, a coin, and counters for damage.',
  rulebook: (rules) => {
    const [basics, types, trainerTable] = rulebook(rules)
      .flatMap(({ entries }) => entries)
      .filter(({ kind }) => kind === 'table');
    return [
      IDEA,
      settingUp(rules),
      creatures(must(basics), must(types)),
      yourTurn(rules),
      trainers(must(trainerTable)),
      attacking(rules),
      winning(rules),
    ];
  },
} satisfies GameSheets<ColosseumRules>;

function settingUp({ prizes, openingHand, benchSize }: ColosseumRules): Chapter {
  return {
    title: 'Setting up',
    entries: [
      rule(
        `Each of you puts ${count(prizes, 'prize card')} aside unseen, and draws ${openingHand}. ` +
          'With no Jack, Queen, King or Ace (a basic), show your hand, shuffle it back and redraw.',
      ),
      rule(
        `Lay one basic face down as your active creature, and up to ${benchSize} more on your ` +
          'bench. Turn them all over, and toss for who starts.',
      ),
      ruling('You share the deck and the discards, which are reshuffled when the deck runs out.'),
    ],
  };
}

function creatures(basics: Entry, types: Entry): Chapter {
  return {
    title: 'Creatures',
    entries: [basics, types, ruling('Parts of both tables are lost, and we filled the gaps.')],
  };
}

function yourTurn(rules: ColosseumRules): Chapter {
  const { trainersPerTurn: most } = rules;
  const limit = most >= NO_TRAINER_LIMIT ? 'as many as you like' : `up to ${most}`;
  return {
    title: 'Your turn',
    entries: [
      rules.strictOrder
        ? rule('Draw a card (not in turn 1). Then, in this order, benching at any time:')
        : ruling('Draw a card (not in turn 1). Then, in any order:'),
      rule(`Bench: add basics, until ${rules.benchSize} are there.`),
      rule('Energy: once, put a 2 to 10 on your creature of the same suit. It counts as 1.'),
      rule(`Trainers: play ${most === 0 ? 'none under these rules' : limit}.`),
      rule('Retreat: once, discard the cost, newest energy first, and swap with the bench.'),
      rule(
        `Evolve: lay the next card of its suit (J, Q, K, A) on a creature, for ${rules.evolutionHp} ` +
          `more HP and ${rules.evolutionDamage} more damage at the same costs. Not in your first ` +
          'turn, nor in the turn that it arrived or last evolved.',
      ),
      ruling(
        `A Joker is a last step, from level ${rules.jokerLevel} (a basic is 0). Evolving keeps ` +
          'damage and energy, and clears statuses.',
      ),
      rule(`Last, attack if you wish, and discard down to ${count(rules.handLimit, 'card')}.`),
    ],
  };
}

function trainers(effects: Entry): Chapter {
  return {
    title: 'Trainers (any suit)',
    entries: [
      effects,
      ruling(
        'Each needs something to work on. Defenders and PlusPowers add up. Discard Trainers as ' +
          'your turn ends, and Defenders after your rival’s.',
      ),
    ],
  };
}

function attacking(rules: ColosseumRules): Chapter {
  const effects = {
    confused:
      'Confusion: toss a coin to attack or retreat. On tails it takes its own plain damage, or ' +
      'fails to retreat.',
    poisoned: `Poison: it takes ${rules.poisonDamage} as each of its owner’s turns ends.`,
    paralysed: 'Paralysis: it cannot attack or retreat in its owner’s next turn.',
    pummel: `Pummel: do ${rules.pummelDamage} to any creature on the other bench.`,
  };
  return {
    title: 'Attacking',
    entries: [
      rule(
        'Your active creature needs enough energy, and keeps it. Your rival’s takes its damage: ' +
          `${rules.weakness} more if weak to it, ${rules.resistance} less if it resists.`,
      ),
      rule('An evolved attacker adds its effect: on heads at level 1, and always from level 2.'),
      ...effectsInUse(rules).map((effect) => rule(effects[effect])),
      ruling('Confusion and paralysis replace each other. Going to the bench clears every status.'),
    ],
  };
}

function winning({ turnLimit }: ColosseumRules): Chapter {
  return {
    title: 'Winning',
    entries: [
      rule(
        'When damage reaches its HP, discard a creature with all that is on it. The other player ' +
          'takes a prize into their hand, and a benched creature fills an empty active place.',
      ),
      rule('You win when you take your last prize, or your rival has no creature in play.'),
      ruling(`After ${count(turnLimit, 'turn')}, it is a draw.`),
    ],
  };
}
