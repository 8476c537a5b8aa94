import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import challenge from '../../../src/games/challenge/index.ts';
import { possibleDeck, stakesText } from '../../../src/games/challenge/rules/stakes.ts';
import { createBot, games, loadMatch } from '../../../src/index.ts';
import { noticing } from '../../../src/inventions/notice.ts';
import { describeInventions } from '../../inventions/suite.ts';
import { throughJson } from '../../support/play.ts';
import { CARDS, cardsOf, character, decksOf, matchAt, restingOf } from './toys.ts';

describeInventions(challenge, { turnLimit: 30 });

const shipped = (id) =>
  games.find((game) => game.id === 'challenge').inventions.find((invention) => invention.id === id);
const withPower = (toy, id) => ({
  cards: { ...CARDS, [toy]: { ...CARDS[toy], powers: [shipped(id)] } },
});

describe('tie-breaker', () => {
  const decks = [
    ['ember', 'gust'],
    ['anvil', 'ripple'],
  ];
  const tie = ['challenge 1 luck ember', 'respond anvil'];

  test('its toy wins ties, whether it challenges or answers', () => {
    const match = matchAt(decks, tie, withPower('ember', 'tie-breaker'));
    expect(restingOf(match)).toEqual([[], ['anvil']]);
    expect(match.log(null)).toContain("Ana's Ember (50) beat Bo's Anvil (50), since it wins ties.");
    expect(restingOf(matchAt(decks, tie, withPower('anvil', 'tie-breaker')))).toEqual([
      ['ember'],
      [],
    ]);
  });

  test('if both cards win ties it is still a tie, and counts as having acted', () => {
    const heard = new Set();
    const match = noticing(
      (id, what) => heard.add(`${id} ${what}`),
      () => matchAt(decks, tie, { inventions: ['tie-breaker'] }),
    );
    expect([restingOf(match), match.position().ties]).toEqual([[[], []], 1]);
    expect(heard).toContain('tie-breaker used');
  });
});

describe('topsy-turvy', () => {
  const decks = [
    ['cinder', 'ember'],
    ['ripple', 'boulder'],
  ];
  const terms = withPower('ripple', 'topsy-turvy');
  const answered = ['challenge 1 attack cinder', 'respond ripple'];

  test('the answer is shown and its owner is asked, while the challenge card is face down', () => {
    const match = loadMatch(throughJson(matchAt(decks, answered, terms).record()));
    expect([match.toMove, match.legalMoves()]).toEqual([1, ['accept', 'decline']]);
    expect(match.view(0).fight.answer.card).toBe('ripple');
    expect(match.view(1).challenge.card).toBeNull();
    expect(match.log(1).join()).not.toContain('Cinder');
  });

  test('the lower figure wins, once a game', () => {
    const match = matchAt(decks, [...answered, 'accept'], terms);
    expect(restingOf(match)).toEqual([['cinder'], []]);

    const tied = [
      'challenge 0 luck anvil',
      'respond ember',
      'challenge 1 attack ember',
      'respond ripple',
    ];
    const again = matchAt([decks[0], ['ripple', 'anvil']], [...answered, 'accept', ...tied], terms);
    expect(restingOf(again)).toEqual([['cinder'], ['ripple']]);
  });

  test('declined, the higher figure wins', () => {
    expect(restingOf(matchAt(decks, [...answered, 'decline'], terms))).toEqual([[], ['ripple']]);
  });

  test('on a challenge card it asks nothing', () => {
    const match = matchAt(decks, answered, withPower('cinder', 'topsy-turvy'));
    expect(restingOf(match)).toEqual([[], ['ripple']]);
  });

  test.each(['normal', 'hard'])('%s uses it only when its card is the lower', (level) => {
    const cards = { ...cardsOf('cinder', 'boulder'), ripple: terms.cards.ripple };
    const bot = createBot(level, { seed: 1, budget: 200 });
    const at = (...moves) =>
      bot.choose(
        matchAt([['cinder'], ['boulder', 'ripple']], moves, {
          cards,
          shown: [['cinder'], []],
        }).view(1),
      );
    expect(at('challenge 1 attack cinder', 'respond ripple')).toBe('accept');
    expect(at('challenge 1 agility cinder', 'respond ripple')).toBe('decline');
  });
});

test('phoenix: the first time that it would rest, it goes back to its deck', () => {
  const match = matchAt(
    [['cinder', 'gust'], ['ripple']],
    ['challenge 1 attack cinder', 'respond ripple'],
    withPower('ripple', 'phoenix'),
  );
  expect([decksOf(match)[1], match.result]).toEqual([['ripple'], null]);
  for (const move of ['challenge 0 agility ripple', 'respond gust']) match.play(move);
  expect([restingOf(match), match.result.winners]).toEqual([[[], ['ripple']], [0]]);
});

test('phoenix: two seats that hold the toy each have their own first time', () => {
  const moves = [
    'challenge 1 attack cinder',
    'respond ripple',
    'challenge 0 attack ember',
    'respond ripple',
  ];
  const match = matchAt(
    [
      ['cinder', 'ripple'],
      ['ripple', 'ember'],
    ],
    moves,
    withPower('ripple', 'phoenix'),
  );
  expect(restingOf(match)).toEqual([[], []]);
});

describe('wildfire', () => {
  const terms = {
    cards: { ...CARDS, fern: character('Fern', 'life', 80, 40, 40, 40) },
    inventions: ['wildfire'],
  };
  const decks = [
    ['ember', 'gust'],
    ['fern', 'boulder'],
  ];

  test('a fire card has 15 more against a life card, and against no other', () => {
    const match = matchAt(decks, ['challenge 1 attack ember', 'respond fern'], terms);
    expect(match.log(null)).toContain("Ana's Ember (70 + 15 bonus = 85) beat Bo's Fern (80).");
    const other = matchAt(decks, ['challenge 1 attack ember', 'respond boulder'], terms);
    expect(restingOf(other)).toEqual([['ember'], []]);
  });

  test('stakes and bots allow for it', () => {
    const known = { ...terms, turn: 1, shown: [[], ['fern']] };
    const view = matchAt([['ember', 'boulder'], ['fern']], ['challenge 0 attack fern'], known).view(
      0,
    );
    expect(stakesText(view, 'respond ember')).toBe('70 + 15 bonus = 85, wins');
    expect(createBot('normal', { seed: 1 }).choose(view)).toBe('respond ember');
  });
});

describe('spoils', () => {
  const spoils = { inventions: ['spoils'] };
  const won = ['challenge 1 attack cinder', 'respond ember'];
  const twoCopies = () =>
    matchAt(
      [
        ['cinder', 'ember'],
        ['ember', 'boulder'],
      ],
      won,
      spoils,
    );

  test('a beaten card joins the winner’s deck, even beside its own copy', () => {
    const match = twoCopies();
    expect([decksOf(match), restingOf(match)]).toEqual([
      [['cinder', 'ember', 'ember'], ['boulder']],
      [[], []],
    ]);
    expect(match.log(null)).toContain('Ana took Ember from Bo.');
  });

  test('an all-in card that was not beaten still rests', () => {
    const match = matchAt(
      [
        ['ember', 'gust'],
        ['boulder', 'anvil'],
      ],
      ['challenge 1 attack ember', 'respond boulder all-in'],
      spoils,
    );
    expect([decksOf(match), restingOf(match)]).toEqual([
      [['gust'], ['anvil', 'ember']],
      [[], ['boulder']],
    ]);
  });

  test('the shown copy is the one that is played, so the hidden one stays a secret', () => {
    const match = twoCopies();
    match.play('challenge 0 defence boulder');
    expect(match.legalMoves().filter((move) => move === 'respond ember')).toHaveLength(1);
    match.play('respond ember');
    expect(match.view(1).seats[0]).toMatchObject({ deckCount: 2, shown: ['cinder'] });
    expect(match.view(1).taken).toEqual([]);
  });

  test('a guess may hold the winner’s own copy, but never the one that the loser lost', () => {
    const match = twoCopies();
    const random = createRandom(1, 'deals');
    const guessed = (seat, of) =>
      Array.from(
        { length: 60 },
        () => challenge.toPosition(challenge.deal(match.view(seat), random)).seats[of].deck,
      );
    expect(guessed(0, 1).flat()).not.toContain('ember');
    expect(possibleDeck(match.view(0), 1).map(({ id }) => id)).not.toContain('ember');
    expect(guessed(1, 0).map((deck) => deck.join())).toContain('cinder,ember,ember');
  });

  test('a face-down card is never guessed to be the copy of a spent item', () => {
    const seats = [{ deck: ['anvil', 'ember'], spent: ['anvil'] }, ['ember']];
    const terms = {
      ...spoils,
      cards: cardsOf('anvil', 'ember'),
      taken: [{ card: 'anvil', from: 1, seat: 0 }],
    };
    const view = matchAt(seats, ['challenge 1 luck ember'], terms).view(1);
    const random = createRandom(1, 'deals');
    const laid = () => challenge.toPosition(challenge.deal(view, random)).challenge.card;
    expect(new Set(Array.from({ length: 20 }, laid))).toEqual(new Set(['ember']));
  });

  test('a position keeps whose each copy was, and needs that said', () => {
    const { seats, taken, ...rest } = twoCopies().position();
    expect(taken).toEqual([{ card: 'ember', from: 1, seat: 0, resting: false }]);
    expect(matchAt(seats, [], { ...spoils, ...rest, taken }).position()).toEqual({
      seats,
      taken,
      ...rest,
    });
    expect(() => matchAt(seats, [], spoils)).toThrow('has "ember" twice, and "taken" does not say');
    const stray = [{ card: 'gust', from: 1, seat: 0 }];
    expect(() => matchAt(seats, [], { ...spoils, taken: stray })).toThrow('not in seats.0.deck');
  });

  test('taking the last card wins, and battles that rest no card are no stalemate', () => {
    const terms = { ...spoils, rules: { tieLimit: 1 } };
    expect(matchAt([['cinder'], ['ember']], won, terms).result).toMatchObject({
      winners: [0],
      reason: 'last-standing',
    });
    expect(matchAt([['cinder'], ['ember', 'gust']], won, terms).result).toBeNull();
  });
});
