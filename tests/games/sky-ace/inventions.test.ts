import { describe, expect, test } from 'vitest';
import skyAce from '../../../src/games/sky-ace/index.ts';
import { stakesOf } from '../../../src/games/sky-ace/rules/stakes.ts';
import { createBot, createMatch, guessMatch, loadMatch } from '../../../src/index.ts';
import { describeInventions } from '../../inventions/suite.ts';
import { throughJson } from '../../support/play.ts';
import { IDEAS } from './ideas.ts';
import { BRAWLER, matchAt } from './support.ts';

describeInventions(skyAce, { life: 4, damage: 'full' });

const shipped = (id) => skyAce.inventing.shipped.find((invention) => invention.id === id);
const having = (power) => ({ ...BRAWLER, powers: [{ game: 'sky-ace', ...power }] });
const seatOf = (match, seat) => match.view(null).seats[seat];
const livesOf = (match) => match.view(null).seats.map(({ life }) => life);
const play = (match, ...moves) => moves.forEach((move) => match.play(move));

/** Ana can step to 1,0 with the King of Clubs, above Bo. There her even cards hit, with no bonus. */
const STEP = 'move KC 1,0';
function fight(ana, bo = {}, { others = [], ...fields } = {}) {
  const seats = [
    { at: '0,0', on: 'QH', hand: ['KC', '2C', '4C'], ...ana },
    { at: '1,1', on: 'JD', hand: [], ...bo },
  ];
  return matchAt([...seats, ...others], { ...fields, rules: { damage: 'full', ...fields.rules } });
}
const CY = { at: '2,2', on: 'QD' };

describe('healing-factor', () => {
  const healer = (fields) => {
    const match = fight({ hero: having(shipped('healing-factor')), life: 4, ...fields });
    match.play(STEP);
    return match;
  };

  test('in place of attacking, discard a Heart to regain 1 life', () => {
    const match = healer({ hand: ['KC', '2C', '5H', '9H'] });
    match.play('use healing-factor 0');
    expect(match.legalMoves()).toEqual(['choose 5H', 'choose 9H']);
    match.play('choose 9H');
    expect(seatOf(match, 0)).toMatchObject({ life: 5, handCount: 5, discard: ['9H'] });
    expect(match.view(null)).toMatchObject({ turn: 1, phase: 'lay' });
  });

  test('it needs a Heart, which a Joker is not, and stops at the starting life', () => {
    for (const fields of [{ hand: ['KC', '5D', 'X1'] }, { hand: ['KC', '5H'], life: 6 }]) {
      expect(healer(fields).legalMoves()).toEqual(['hold']);
    }
  });

  test('nobody else can tell whether a Heart is held', () => {
    const seen = ['5H', '5D'].map((card) => {
      const match = healer({ hand: ['KC', card] });
      return [1, null].map((seat) => [match.view(seat), match.log(seat), match.events(seat)]);
    });
    expect(seen[0]).toEqual(seen[1]);
  });

  test.each(['normal', 'hard'])('%s heals when it has no attack worth making', (level) => {
    const match = healer({ hand: ['KC', '5H'], life: 2 });
    const bot = createBot(level, { game: 'sky-ace', seed: 1, budget: 200 });
    expect(bot.choose(match.view(0))).toBe('use healing-factor 0');
  });
});

describe('brute', () => {
  const brute = having(shipped('brute'));

  test('it starts with 3 more life, and its hand size is 4 less', () => {
    const seats = [{ hero: brute }, { hero: { ...brute, life: 8 } }, { hero: BRAWLER }];
    const shown = createMatch({ game: 'sky-ace', seats, seed: 1 }).view(null).seats;
    expect(shown.map(({ life }) => life)).toEqual([9, 11, 6]);
    expect(shown.map(({ handCount }) => handCount)).toEqual([5, 7, 6]);
  });

  test.each([
    [7, {}, 3],
    [4, {}, 1],
    [2, { handShrinks: false }, 5],
    [2, { smallestHand: 7 }, 3],
  ])('with %i life under %j, its hand size is %i', (life, rules, size) => {
    expect(seatOf(fight({}, { hero: brute, life }, { rules }), 1).handSize).toBe(size);
  });

  test('a position holds its life, which is added only once', () => {
    const position = fight({}, { hero: brute }).position();
    expect(seatOf(createMatch({ game: 'sky-ace', position }), 1)).toMatchObject({
      life: 9,
      fullLife: 9,
    });
    expect(() => fight({}, { hero: brute, life: 10 })).toThrow('above the starting life of 9');
    expect(() => fight({}, { life: 9 })).toThrow('above the starting life of 6');
    expect(() => fight({}, { fullLife: 9 })).toThrow('only for a game with inventions');
  });
});

test('second-wind: once a game, when it would fall, it stays up with 1 life', () => {
  const bo = { hero: having(shipped('second-wind')), life: 2, hand: ['3S'] };
  const match = fight({ hand: ['KC', '2C', '4C', 'KH', '6S'] }, bo);
  play(match, STEP, 'attack 1 2C 4C');
  expect(stakesOf(match.view(1), 'block')).toBe('2 hits − 0 blocks: 2 damage');
  match.play('block');
  expect(livesOf(match)).toEqual([6, 1]);

  const saved = loadMatch(throughJson(match.record()));
  play(saved, 'move 3S 0,1', 'hold', 'move KH 0,0', 'attack 1 6S');
  expect(stakesOf(saved.view(1), 'block')).toContain('you fall');
  saved.play('block');
  expect(saved.result).toMatchObject({ winners: [0], reason: 'last-standing' });
});

test.each([
  [3, 1],
  [2, 2],
])('rage: a hero with %i life and one card has %i hits', (life, hits) => {
  const match = fight({ life, hand: ['KC', '2C'] }, {}, { inventions: ['rage'] });
  play(match, STEP, 'attack 1 2C');
  expect(match.view(null).attack.hits).toBe(hits);
});

describe('what a child might invent', () => {
  const attacking = (ana, bo, fields) => {
    const match = fight(ana, bo, fields);
    play(match, STEP, 'attack 1 2C 4C');
    return match;
  };

  test('a frozen hero misses a turn, and a quick one has another', () => {
    const frozen = fight({ hero: having(IDEAS.freeze) }, {}, { others: [CY] });
    play(frozen, STEP, 'use freeze-ray 0', 'choose 1');
    expect(frozen.view(null)).toMatchObject({ turn: 2, turnNumber: 4 });

    const quick = attacking({ hero: having(IDEAS.speed) });
    quick.play('block');
    expect(quick.view(null)).toMatchObject({ turn: 0, turnNumber: 4 });
  });

  test('hits are doubled before the target blocks', () => {
    const match = attacking({ hero: having(IDEAS.smash) });
    play(match, 'accept', 'block');
    expect(livesOf(match)).toEqual([6, 2]);
  });

  test('a force field may stop a wound', () => {
    const match = attacking({}, { hero: having(IDEAS.shield) });
    match.play('block', ['heads']);
    expect(livesOf(match)).toEqual([6, 6]);
  });

  test('a hero that grows has a hit more from then on', () => {
    const match = attacking({ hero: having(IDEAS.grow), hand: ['KC', '2C', '4C', 'KH'] });
    match.play('block');
    expect(match.view(null).invented.marks).toMatchObject([{ on: '0', trait: 'hits', amount: 1 }]);
  });

  test('a pickpocket makes its victim discard, and draws', () => {
    const match = fight({ hero: having(IDEAS.pickpocket), hand: ['KH'] }, { hand: ['3S'] });
    match.play('knockback KH 1');
    expect(match.view(null).seats).toMatchObject([{ handCount: 1 }, { discard: ['3S'] }]);
  });

  test('a hero that falls as its turn starts passes the turn on', () => {
    const match = attacking({ hero: having(IDEAS.poison) }, { life: 3 }, { others: [CY] });
    match.play('block');
    expect(livesOf(match)).toEqual([6, 0, 6]);
    expect(match.view(null)).toMatchObject({ turn: 2, toMove: 2, phase: 'lay' });
  });

  test('an attacker that falls misses, and its team plays on', () => {
    const ana = { life: 1, team: 0 };
    const match = attacking(ana, { hero: having(IDEAS.thorns) }, { others: [{ ...CY, team: 0 }] });
    expect(livesOf(match)).toEqual([0, 6, 6]);
    expect(match.view(null)).toMatchObject({ turn: 1, phase: 'lay', result: null });
  });

  test('the last two heroes can bring each other down, for a draw', () => {
    const match = attacking({ life: 2 }, { hero: having(IDEAS.boom), life: 1 });
    match.play('block');
    expect(match.result).toEqual({ winners: [0, 1], draw: true, reason: 'invention' });
  });

  test('an attack misses a hero that blinks away, onto the first card that fits', () => {
    const match = attacking(
      { hand: ['KC', '2C', '4C', '3C', '5C', '7C'] },
      { hero: having(IDEAS.blink) },
    );
    match.play('accept');
    match.play('choose 3,1', ['2S', '8H']);
    expect(seatOf(match, 1)).toMatchObject({ life: 6, at: '3,1', card: '8H', discard: ['2S'] });
    expect(match.view(null)).toMatchObject({ turn: 1, phase: 'lay' });
  });

  test('a push stops short of another hero', () => {
    const others = [{ at: '1,3', on: 'QD' }];
    const match = fight({ hero: having(IDEAS.gust) }, {}, { others });
    play(match, STEP, 'hold');
    expect(match.view(null).seats.map(({ at }) => at)).toEqual(['1,0', '1,2', '1,3']);
  });

  test('a team-mate can be healed, or got up again', () => {
    const others = (fields) => [{ team: 0, ...fields }];
    const doctor = fight(
      { hero: having(IDEAS.doctor), team: 0 },
      {},
      { others: others({ ...CY, life: 5 }) },
    );
    play(doctor, STEP, 'use doctor 0', 'choose 2');
    expect(livesOf(doctor)).toEqual([6, 6, 6]);

    const waker = fight(
      { hero: having(IDEAS.revive), team: 0 },
      {},
      { others: others({ at: null }) },
    );
    play(waker, 'use wake-up 0', 'choose 2');
    expect(seatOf(waker, 2)).toMatchObject({ life: 2, at: '-1,-1', handCount: 2 });
  });

  test('a card that is taken back is in that hand in every guess', () => {
    const match = fight({ hero: having(IDEAS.boomerang), discard: ['X1', '9D'] });
    play(match, 'use boomerang 0', 'choose X1');
    for (let seed = 0; seed < 5; seed++) {
      expect(guessMatch(match.view(1), { seed }).view(0).seats[0].hand).toContain('X1');
    }
  });

  test('an invisible hero cannot be attacked', () => {
    const match = fight({ hero: having(IDEAS.ghost) }, { hand: ['3S', '2D'] });
    play(match, STEP, 'hold', 'move 3S 0,1');
    expect(match.legalMoves()).toEqual(['hold']);
    expect(() => match.play('attack 0 2D')).toThrow('An invention forbids that attack.');
  });

  test('with fewer hits, an attack still needs one', () => {
    const weak = { name: 'Weak', holder: 'table', when: 'always' };
    const inventions = [{ ...weak, do: { word: 'less-hits', target: 'it', amount: 1 } }];
    const match = fight({}, {}, { inventions });
    match.play(STEP);
    expect(match.legalMoves()).toEqual(['attack 1 2C 4C', 'hold']);
  });
});

test('six of the largest hands leave a shared deck a card for each hero to stand on', () => {
  const more = { word: 'more-hand', target: 'it', amount: 8 };
  const inventions = [{ name: 'Big Hands', holder: 'table', when: 'always', do: more }];
  const [seats, rules] = [[{}, {}, {}, {}, {}, {}], { sharedDeck: true }];
  const match = createMatch({ game: 'sky-ace', seats, rules, inventions, seed: 1 });
  expect(match.view(null).seats.map(({ handCount }) => handCount)).toEqual([12, 12, 12, 12, 0, 0]);
});

test('a hero that has just fallen takes no card back', () => {
  const steps = ['lose', { word: 'take-back', card: { word: 'random', of: 'discards' } }];
  const hero = having({ name: 'Oops', holder: 'hero', when: 'moves', do: steps });
  const match = fight({ hero }, {}, { others: [CY] });
  match.play(STEP);
  expect(seatOf(match, 0)).toMatchObject({ life: 0, handCount: 0 });
  expect(match.toMove).toBe(1);
});
