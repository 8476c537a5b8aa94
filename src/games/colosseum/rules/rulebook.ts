import { starsRule } from '../../../engine/head-start.ts';
import { ACE, JACK, KING, QUEEN, type Suit } from '../../../engine/playing-cards.ts';
import {
  rule,
  ruling,
  table,
  type Chapter,
  type Entry,
  type Rulebook,
} from '../../../engine/rulebook.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { nodesIn } from '../../../inventions/phrases.ts';
import { basicFigures, retreatCostOf, TYPES, type Effect } from './creatures.ts';
import { STARS_EFFECT } from './head-starts.ts';
import { begin, lineupUnder } from './inventions/words.ts';
import { ruleOf } from './lineup.ts';
import { NO_TRAINER_LIMIT, type ColosseumRules } from './options.ts';

const BASICS = { Jack: JACK, Queen: QUEEN, King: KING, Ace: ACE };

export function rulebook(rules: ColosseumRules): Rulebook {
  const chapters = [
    aim,
    creatures,
    settingUp,
    yourTurn,
    trainers,
    evolving,
    attacking,
    effects,
    knockOuts,
  ];
  return chapters.map((chapter) => chapter(rules));
}

function aim(rules: ColosseumRules): Chapter {
  return {
    title: 'The aim',
    entries: [
      rule(
        'Two players send creatures into the arena, using one pack of 54 cards. Feed them energy, ' +
          "grow them, and knock out your rival's. Every knock-out earns you a prize.",
      ),
      rule(
        `You win once you have earned ${count(rules.prizes, 'prize')}, or when your rival has no ` +
          'creature left in play.',
      ),
      ruling(`If nobody has won after ${count(rules.turnLimit, 'turn')}, the game is a draw.`),
    ],
  };
}

function creatures(rules: ColosseumRules): Chapter {
  const figures = Object.entries(BASICS).map(([name, rank]) => {
    const basic = basicFigures(rules, rank);
    return [name, basic.hp, basic.power, basic.attackCost, retreatCostOf(basic)];
  });
  const types = Object.entries(TYPES).map(([suit, { name, weakTo, resists }]) => [
    ...[suit, name, weakTo, resists].map(capitalised),
    lineupUnder(rules, null).effects[suit as Suit].name,
  ]);
  return {
    title: 'Creatures',
    entries: [
      rule(
        'Any Jack, Queen, King or Ace can come into play as a basic creature. One of yours is ' +
          'active and does the fighting, while the others wait on your bench.',
      ),
      table(['Basic', 'HP', 'Damage', 'Energy to attack', 'Energy to retreat'], figures),
      ruling(
        "The authors' table is lost. Their examples give the Queen's figures and the damage of " +
          'the Jack and the King; we chose the rest.',
      ),
      rule(
        `A creature's suit is its type. It takes ${rules.weakness} more from the type that it is ` +
          `weak to, and ${rules.resistance} less from the type that it resists.`,
      ),
      table(['Suit', 'Type', 'Weak to', 'Resists', 'Effect'], types),
      ruling('Part of this chart is lost too, so we worked out where Diamonds fit.'),
    ],
  };
}

function settingUp(rules: ColosseumRules): Chapter {
  return {
    title: 'Setting up',
    entries: [
      rule(
        `Each player puts ${count(rules.prizes, 'card')} aside as prizes, without looking. For a ` +
          'handicap, give the stronger player more.',
      ),
      rule(
        `Each player draws ${count(rules.openingHand, 'card')}. If you have no basic creature, ` +
          'show your hand, shuffle it back and try again.',
      ),
      ruling('If there is no basic left in the deck to draw, start the whole set-up again.'),
      rule(
        `Lay one basic face down as your active creature, and up to ${rules.benchSize} more on ` +
          'your bench. When both players are ready, turn them over and toss a coin to see who starts.',
      ),
      ruling('You share one deck and one discard pile, which anybody may look through.'),
      ruling(starsRule(STARS_EFFECT)),
    ],
  };
}

function yourTurn(rules: ColosseumRules): Chapter {
  return {
    title: 'Your turn',
    entries: [
      rule("Draw a card, unless this is the game's very first turn."),
      rules.strictOrder
        ? rule('Then take any of these steps, in this order. Only benching may come at any time.')
        : ruling('Then take any of these steps, in any order.'),
      ruling(`Bench basics from your hand, until your bench holds ${rules.benchSize}.`),
      rule(
        'Attach one energy: put a number card (2 to 10) on any of your creatures of the same suit. ' +
          'Whatever its number, it counts as 1.',
      ),
      trainerLimit(rules),
      rule(
        'Retreat: swap your active creature with a benched one, and discard its retreat cost in energy.',
      ),
      ruling('You may retreat once a turn, and the newest energy goes first.'),
      rule('Evolve any of your creatures.'),
      rule(
        `Finish by attacking, or just end the turn. Then discard down to ${count(rules.handLimit, 'card')}.`,
      ),
      rule('When the deck runs out, shuffle the discard pile to make a new one.'),
      ruling(
        'The deck has run out only when somebody needs a card from it. If the discard pile is ' +
          'empty too, they go without.',
      ),
    ],
  };
}

function trainerLimit({ trainersPerTurn }: ColosseumRules): Entry {
  if (trainersPerTurn === 0) return ruling('Under these rules, no Trainers may be played.');
  if (trainersPerTurn >= NO_TRAINER_LIMIT) return ruling('Play as many Trainers as you like.');
  return rule(`Play up to ${count(trainersPerTurn, 'Trainer')}.`);
}

function trainers(rules: ColosseumRules): Chapter {
  return {
    title: 'Trainers',
    entries: [
      rule(
        'Every number card has two uses: as energy, or as a Trainer, for which any suit will do.',
      ),
      table(
        ['Card', 'Trainer', 'What it does'],
        lineupUnder(rules, null).trainers.map((trainer) => [
          trainer.rank,
          trainer.name,
          trainer.own?.effect(rules) ?? ruleOf(trainer),
        ]),
      ),
      ruling(
        'A Trainer needs something to work on: no Potion without damage, no Heal without a status, ' +
          'no Energy Removal without energy and no Evil Bill on an empty hand.',
      ),
      ruling('Transfer costs no energy, and works whatever status a creature has.'),
      ruling(
        'PlusPowers add up, and so do Defenders. A Defender stays with its creature, even on the ' +
          "bench or through an evolution, until your rival's next turn ends.",
      ),
      ruling(
        'Other Trainers lie on the table until your turn ends, so you cannot draw one again in the ' +
          'same turn.',
      ),
    ],
  };
}

function evolving(rules: ColosseumRules): Chapter {
  return {
    title: 'Evolving',
    entries: [
      rule(
        'Lay the next card of its suit on a creature: Queen on Jack, King on Queen, Ace on King. It ' +
          `goes up a level, gaining ${rules.evolutionHp} HP and ${rules.evolutionDamage} damage, ` +
          'and its costs stay those of the bottom card.',
      ),
      rule(
        'A creature cannot evolve in the turn in which it arrived or last evolved, nor in either ' +
          "player's first turn.",
      ),
      ruling(
        `A Joker can go on a creature of level ${rules.jokerLevel} or more (a basic is level 0). It ` +
          'adds a level, keeps the suit, and is the last card that the creature can take.',
      ),
      ruling('An evolved creature keeps its damage and its energy, but loses every status.'),
    ],
  };
}

function attacking(rules: ColosseumRules): Chapter {
  return {
    title: 'Attacking',
    entries: [
      rule(
        "Your active creature can attack your rival's if it has enough energy, even in the first " +
          'turn. The energy is not used up.',
      ),
      rule(
        `Start with its damage. Add ${rules.weakness} for weakness and ${rules.plusPowerAdds} for ` +
          `each PlusPower. Take off ${rules.resistance} for resistance and ${rules.defenderBlocks} ` +
          'for each Defender, but never go below 0.',
      ),
      rule(
        "An evolved attacker then adds its type's effect, even if it did no damage. At level 1 " +
          'this needs heads on a coin; from level 2 it always works.',
      ),
      ruling('Toss no coin if the effect has nothing left to hit.'),
    ],
  };
}

function effects(rules: ColosseumRules): Chapter {
  const own: Readonly<Record<Effect, Entry[]>> = {
    confused: [
      rule(
        'Confusion: the creature tosses a coin whenever it tries to attack or retreat. On tails an ' +
          'attack hits the creature itself, and a retreat fails.',
      ),
      ruling(
        'It hits itself for its plain damage, with nothing added or taken off. A failed retreat ' +
          'costs no energy, but you cannot try again in that turn.',
      ),
    ],
    poisoned: [
      rule(`Poison: the creature takes ${rules.poisonDamage} as each of its owner's turns ends.`),
    ],
    paralysed: [rule("Paralysis: the creature cannot attack or retreat in its owner's next turn.")],
    pummel: [
      rule(
        `Pummel: the attacker picks a creature on the other bench, which takes exactly ${rules.pummelDamage}.`,
      ),
    ],
  };
  return {
    title: 'Effects',
    entries: [
      ...effectsInUse(rules).flatMap((effect) => own[effect]),
      ruling(
        'Confusion and paralysis replace each other, while poison can join either. Going to the ' +
          'bench clears them all.',
      ),
    ],
  };
}

/** Those that a suit still has, or that an invention gives. */
export function effectsInUse(rules: ColosseumRules): Effect[] {
  const words = begin(rules).compiled.inventions.flatMap(({ tree }) =>
    tree.clauses.flatMap((clause) => [...clause.do, ...clause.otherwise].flatMap(nodesIn)),
  );
  const isUsed = (effect: Effect): boolean =>
    words.some(
      (node) =>
        effect === (node.type === 'word' ? node.word.id : node.type === 'value' && node.value),
    );
  return Object.values(TYPES)
    .map(({ effect }) => effect)
    .filter(isUsed);
}

function knockOuts(): Chapter {
  return {
    title: 'Knock-outs',
    entries: [
      rule(
        'When its damage reaches its HP, a creature is discarded with every card on it, and the ' +
          'other player takes one of their own prizes into their hand.',
      ),
      ruling('Poison, Pummel and a confused creature hitting itself all earn prizes too.'),
      rule('If it was the active creature, its owner sends in another from the bench at once.'),
      ruling(
        "An attack's knock-outs are settled before you discard, and poison's afterwards, so both " +
          'players can never win together.',
      ),
    ],
  };
}
