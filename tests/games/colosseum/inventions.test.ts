import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { startGame } from '../../../src/engine/start.ts';
import colosseum from '../../../src/games/colosseum/index.ts';
import { attackStakes, stakesOf } from '../../../src/games/colosseum/rules/stakes.ts';
import { advance } from '../../../src/games/colosseum/table/acting.ts';
import { createBot } from '../../../src/index.ts';
import { vocabularyOf } from '../../../src/inventions/inventive-game.ts';
import { builtInOf } from '../../../src/inventions/read.ts';
import { describeInventions } from '../../inventions/suite.ts';
import { variedMove } from '../../support/play.ts';
import { IDEAS } from './ideas.ts';
import { cards, creature, positionOf } from './support.ts';

describeInventions(colosseum, { turnLimit: 30 });

const seats = [{ name: 'Ana' }, { name: 'Bo' }];
const BUILT_IN = builtInOf(vocabularyOf(colosseum), startGame(colosseum, {}).terms.rules);
const copyOf = (one) => ({ ...one, id: `my-${one.id}`, name: `My ${one.name}` });

/** Ana to move in turn 3, by default with a Queen of Hearts against Bo's King of Diamonds. */
function duel(inventions, ana = {}, bo = {}, rest = {}) {
  const position = positionOf(ana, bo, rest);
  return startGame(colosseum, { seats, seed: 'duel', inventions: [inventions].flat(), position });
}

const side = (game, seat) => game.view(seat).seats[seat];
const tops = (creatures) => creatures.map(({ top }) => top);
const plays = (game) => game.legalMoves().filter((move) => move.startsWith('play'));
const READY_QUEEN = creature('QH', '2H 3H');

describe('revive', () => {
  test('puts a Jack, Queen, King or Ace of your choice from the discard pile on your bench', () => {
    const game = duel('revive', { hand: ['10S'] }, {}, { discard: cards('5C JS X1 AD') });
    game.play('play 10S');
    expect(game.legalMoves()).toEqual(['choose JS', 'choose AD']);
    game.play('choose AD');
    expect(tops(side(game, 0).bench)).toEqual(['AD']);
    expect(game.view(0).discard).toEqual(cards('5C JS X1'));
    expect(game.log(null).slice(-2)).toEqual([
      'Ana played the 10 of Spades as Revive.',
      'Ana benched the Ace of Diamonds from the discard pile.',
    ]);
  });

  test('needs one there, and room, and is no longer Heal', () => {
    const poisoned = creature('QH', '', { status: ['poisoned'] });
    const empty = duel('revive', { hand: ['10S'], active: poisoned }, {}, { discard: ['X1'] });
    expect(() => empty.play('play 10S')).toThrow('Revive would do nothing here.');
    const bench = cards('JC QC KC').map((card) => creature(card));
    expect(plays(duel('revive', { hand: ['10S'], bench }, {}, { discard: ['JS'] }))).toEqual([]);
  });
});

test('gamble: flip a coin, and on heads draw 4', () => {
  const game = duel('gamble', { hand: cards('2C 2D') });
  game.play('play 2C', ['tails']);
  expect(side(game, 0).hand).toEqual(['2D']);
  game.play('play 2D', ['heads']);
  expect(side(game, 0).handSize).toBe(4);
});

test('no-oak: the 7s are only energy', () => {
  const game = duel('no-oak', { hand: ['7H'] });
  expect(game.legalMoves()).toEqual(['energy 7H QH', 'end']);
  expect(() => game.play('play 7H')).toThrow('They are only energy.');
});

test('a Trainer that one seat holds leaves the game’s own to the other', () => {
  const [noOak] = colosseum.inventing.read(['no-oak']);
  const game = duel({ ...noOak, heldBy: [{ seat: 0 }] }, { hand: ['7H'] }, { hand: ['7S'] });
  expect(plays(game)).toEqual([]);
  game.play('end', ['JC']);
  expect(plays(game)).toEqual(['play 7S']);
});

describe('sleep', () => {
  /** Bo's King, which could attack or retreat, has been put to sleep and has not woken. */
  function asleep(hand = []) {
    const bo = { hand, active: creature('KD', '2D 3D 4D'), bench: [creature('JS')] };
    const game = duel('sleep', { active: creature('JH QH', '2H') }, bo);
    game.play('attack', ['heads', 'JC', 'tails']);
    return game;
  }

  test('takes the place of Confusion, and a sleeping creature cannot attack or retreat', () => {
    const game = asleep();
    expect(side(game, 1).active.status).toEqual([]);
    expect(() => game.play('attack')).toThrow('Sleep keeps the King of Diamonds from attacking.');
    expect(() => game.play('retreat JS')).toThrow('from retreating.');
  });

  test('at the start of its owner’s turn, heads wakes it', () => {
    const game = asleep();
    game.play('end');
    game.play('end', ['QC', 'heads']);
    expect(game.legalMoves()).toEqual(expect.arrayContaining(['attack', 'retreat JS']));
  });

  test.each(['play 10S', 'evolve AD KD', 'play 5S JS'])(
    'ends with %s, as other statuses do',
    (move) => {
      const game = asleep(cards('5S 10S AD'));
      expect(game.view(1).invented.marks).toHaveLength(1);
      game.play(move);
      expect(game.view(1).invented.marks).toEqual([]);
    },
  );

  test('gets no coin on a creature that has just been knocked out', () => {
    const bo = { active: creature('KD', '', { damage: 40 }), bench: [creature('JS')] };
    const game = duel('sleep', { active: creature('JH QH', '2H') }, bo);
    game.play('attack');
    expect(game.log(null).join()).not.toMatch(/Heads|Tails/);
  });
});

describe('thorns', () => {
  test('a creature that damages a King with an attack takes 10', () => {
    const damageAfter = (active) => {
      const game = duel('thorns', { active: READY_QUEEN }, { active });
      game.play('attack');
      return side(game, 0).active.damage;
    };
    expect(damageAfter(creature('KD'))).toBe(10);
    expect(damageAfter(creature('QD KD'))).toBe(10);
    expect(damageAfter(creature('KD AD'))).toBe(0);
    expect(damageAfter(creature('KD', '', { defenders: ['8S'] }))).toBe(0);
  });

  test('the attack’s stakes say so', () => {
    const view = duel('thorns', { active: READY_QUEEN }).view(0);
    expect(stakesOf(view, 'attack')).toBe('20, leaves 30 HP, takes 10 back');
  });

  const bothFall = (ana, bo) => {
    const game = duel(
      'thorns',
      { active: { ...READY_QUEEN, damage: 30 }, bench: [creature('JC')], ...ana },
      { active: creature('KD', '', { damage: 40 }), bench: [creature('JS')], ...bo },
    );
    game.play('attack');
    return game;
  };

  test('when both fall, each side takes a prize and promotes, the attacker last', () => {
    const game = bothFall();
    expect(game.view(null).seats.map(({ prizes }) => prizes)).toEqual([1, 1]);
    game.play('promote JS');
    game.play('promote JC');
    expect(game.view(null)).toMatchObject({ turn: 1, phase: 'main' });
  });

  test('it can win the game for the defender, but when both would win, the attacker does', () => {
    expect(bothFall({ bench: [] }).result).toMatchObject({ winners: [1], reason: 'no-creatures' });
    expect(bothFall({ prizes: ['10C'] }, { prizes: ['6C'] }).result.winners).toEqual([0]);
  });

  test.each(['normal', 'hard'])('%s does not lose the game by attacking into it', (level) => {
    const game = duel('thorns', { active: { ...READY_QUEEN, damage: 30 } });
    expect(createBot(level, { seed: 1, budget: 60 }).choose(game.view(0))).toBe('end');
  });
});

test('last-stand: while you have more prizes left than your rival, your attacks do 10 more', () => {
  const stakes = (prizes) =>
    stakesOf(duel('last-stand', { active: READY_QUEEN, prizes: cards(prizes) }).view(0), 'attack');
  expect(stakes('10C')).toBe('20, leaves 30 HP');
  expect(stakes('10C 10D')).toBe('20, leaves 30 HP');
  expect(stakes('10C 10D 10S')).toBe('20 + 10 from inventions = 30, leaves 20 HP');

  const game = duel('last-stand', { active: READY_QUEEN, prizes: cards('10C 10D 10S') });
  game.play('attack');
  expect(side(game, 1).active.damage).toBe(30);
});

describe('the game’s own', () => {
  test.each([1, 2, 3, 4])('renamed copies in their places play game %i the same', (seed) => {
    const own = startGame(colosseum, { seed });
    const copied = startGame(colosseum, { seed, inventions: BUILT_IN.map(copyOf) });
    const random = createRandom(seed, 'moves');
    while (own.toMove !== null) {
      expect(copied.legalMoves()).toEqual(own.legalMoves());
      const move = variedMove(own, random);
      own.play(move);
      copied.play(move);
    }
    expect(copied.record().moves).toEqual(own.record().moves);
    expect(copied.position()).toMatchObject(own.position());
  });

  test('a copy can be changed, and put on another rank', () => {
    const wall = {
      ...IDEAS.freezeRay,
      name: 'Wall',
      do: { word: 'defend', target: 'your-active', amount: 30 },
    };
    const game = duel(wall, { hand: cards('6S 8S') }, { active: creature('AD', '2D 3D 4D 5D') });
    expect(stakesOf(game.view(0), 'play 6S')).toBe('Wall: blocks 30 next turn');
    game.play('play 6S');
    game.play('end');
    expect(side(game, 0).active).toMatchObject({ defenders: ['6S'], shield: 30 });
    expect(attackStakes(game.view(1)).sum).toMatchObject({ defender: 30, total: 10 });
  });

  test('a bot does not take what replaced Bill for Bill', () => {
    const trap = { name: 'Trap', holder: { word: 'trainer', rank: 2 }, when: 'played', do: 'lose' };
    const view = duel(trap, { hand: ['2C'] }).view(0);
    for (const level of ['easy', 'normal', 'hard']) {
      expect(createBot(level, { seed: 1, budget: 60 }).choose(view)).toBe('end');
    }
  });
});

describe('what a child would invent', () => {
  test('a freeze ray stops the next attack, and then wears off', () => {
    const game = duel(IDEAS.freezeRay, { hand: ['6S'] }, { active: creature('JD', '2D') });
    const canAttack = ['play 6S', 'end', 'end', 'end'].map((move) => {
      game.play(move);
      return game.legalMoves().includes('attack');
    });
    expect(canAttack).toEqual([false, false, false, true]);
  });

  test('a mega punch does double on heads, and its stakes do not promise that', () => {
    const game = duel(IDEAS.megaPunch, { active: READY_QUEEN });
    expect(stakesOf(game.view(0), 'attack')).toBe('20, leaves 30 HP, luck allowing');
    game.play('attack', ['heads']);
    expect(side(game, 1).active.damage).toBe(40);
  });

  test('a pickpocket takes a card, and its loser knows where it is', () => {
    const game = duel(IDEAS.pickpocket, { hand: ['3S'] }, { hand: cards('JC AS') });
    game.play('play 3S', ['AS']);
    expect(game.view(1).seats).toMatchObject([{ known: ['AS'] }, { hand: ['JC'] }]);
  });

  test('a force field makes one attack miss', () => {
    const game = duel(IDEAS.forceField, { active: READY_QUEEN });
    for (const move of ['attack', 'end', 'attack']) game.play(move);
    expect(side(game, 1).active.damage).toBe(20);
  });

  test('a time warp gives another turn, once', () => {
    const game = duel(IDEAS.timeWarp, { hand: cards('7C 7S') });
    game.play('play 7C');
    game.play('end');
    expect(game.view(0)).toMatchObject({ turn: 0, turnNumber: 4 });
    expect(() => game.play('play 7S')).toThrow('Time Warp works only once a game.');
  });

  test('a champion grows when it wins, and a vampire heals by what it deals', () => {
    const ana = { active: { ...READY_QUEEN, damage: 30 } };
    const bo = { active: creature('KD', '', { damage: 30 }), bench: [creature('JS')] };
    const game = duel([IDEAS.champion, IDEAS.vampire], ana, bo);
    game.play('attack');
    expect(side(game, 0).active).toMatchObject({ hp: 60, damage: 10, traits: { damage: 10 } });
  });

  test('a stink bomb poisons as its Jack arrives', () => {
    const game = duel(IDEAS.stinkBomb, { hand: ['JC'] });
    game.play('bench JC');
    expect(side(game, 1).active.status).toEqual(['poisoned']);
  });

  test('a whirlwind blows a creature home, and the turn goes on after the promotion', () => {
    const game = duel(
      IDEAS.whirlwind,
      { hand: ['5S'] },
      { active: creature('KD', '2D'), bench: [creature('JS')] },
    );
    game.play('play 5S KD');
    game.play('promote JS');
    expect(side(game, 1).hand).toEqual(['2D', 'KD']);
    expect(game.view(0)).toMatchObject({ toMove: 0, turnNumber: 3, phase: 'main' });
  });

  test('a nurse heals a friend once a turn', () => {
    const game = duel(IDEAS.nurse, { bench: [creature('KC', '', { damage: 30 })] });
    game.play('use nurse QH');
    game.play('choose KC');
    expect(side(game, 0).bench[0].damage).toBe(20);
    expect(game.legalMoves()).toEqual(['end']);
  });

  test('a zombie gets up once', () => {
    const game = duel(
      IDEAS.zombie,
      { active: READY_QUEEN },
      { active: creature('KD', '', { damage: 40 }) },
    );
    game.play('attack');
    expect(side(game, 1).active.damage).toBe(40);
    game.play('end');
    game.play('attack');
    expect(game.result.winners).toEqual([0]);
  });

  test('a meteor costs another card, and hits every creature', () => {
    expect(plays(duel(IDEAS.meteor, { hand: ['9S'] }))).toEqual([]);
    const game = duel(IDEAS.meteor, { hand: cards('9S JC') });
    game.play('play 9S');
    game.play('choose JC');
    expect(game.view(0).seats.map(({ active }) => active.damage)).toEqual([20, 20]);
  });

  test('a sniper pays energy to hit the bench, which ends the turn', () => {
    const game = duel(IDEAS.sniper, { active: READY_QUEEN }, { bench: [creature('JS')] });
    game.play('use sniper QH');
    game.play('choose JS');
    expect(game.view(0)).toMatchObject({ turn: 1, seats: [{ prizes: 1 }, { bench: [] }] });
  });

  test('the table acts their events out to the cards that are really there', () => {
    const inventions = [IDEAS.pickpocket, IDEAS.whirlwind, IDEAS.stinkBomb, IDEAS.meteor, 'revive'];
    const game = startGame(colosseum, { seed: 'acting', inventions });
    const random = createRandom('acting', 'moves');
    const layout = ({ seats: sides }) =>
      sides.map(({ handSize, active, bench }) => [
        handSize,
        [active, ...bench].map((one) => one && [one.cards, one.energy, one.damage]),
      ]);
    while (game.toMove !== null) {
      const before = game.view(0);
      game.play(variedMove(game, random));
      const { view, events } = game.step(0);
      if (before.phase === 'setup') continue;
      const acted = events.reduce((seen, event) => advance(seen, event, view), before);
      expect(layout(acted)).toEqual(layout(view));
    }
  });
});
