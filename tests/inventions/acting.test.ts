// The interpreter's own rules, shown in Triad.

import { expect, test } from 'vitest';
import triad from '../../src/games/triad/index.ts';
import { createMatch, guessMatch } from '../../src/index.ts';
import { card, matchAt } from '../games/triad/support.ts';
import { throughJson } from '../support/play.ts';

const even = (rank) => card(rank, rank, rank, rank);
const rule = (name, clause) => ({ name, holder: 'table', ...clause });
const gain = (target, amount, lasting = 'ever') => ({
  word: 'gain-rank',
  target,
  amount,
  for: lasting,
});
const boostAt = (match, cell) => match.view(null).board[cell - 1].boost;
const actsOf = (match) =>
  match
    .events(null)
    .filter(({ did }) => did === 'acted')
    .map(({ name }) => name);

/** Ana is to move, and Bo has a strong card in the centre. */
function table(...inventions) {
  return matchAt({ cards: { rock: even(9) }, board: { 5: ['rock', 1] } }, {}, inventions);
}

test('several at once act in the order listed', () => {
  const [one, two] = ['One', 'Two'].map((name) =>
    rule(name, { when: 'placed', do: gain('it', 1) }),
  );
  for (const order of [
    [one, two],
    [two, one],
  ]) {
    const match = table(...order);
    match.play('place s 1');
    expect(actsOf(match)).toEqual(order.map(({ name }) => name));
  }
});

test('a later one waits for an earlier one’s question', () => {
  const asks = rule('Asks', { when: 'placed', may: true, do: gain('it', 1) });
  const match = table(asks, rule('Later', { when: 'placed', do: gain('it', 2) }));
  match.play('place s 1');
  expect([boostAt(match, 1), match.toMove]).toEqual([0, 0]);
  match.play('decline');
  expect([boostAt(match, 1), match.toMove]).toEqual([2, 1]);
});

test('an invention does not set itself off again, but may set another off', () => {
  const guard = { when: 'would-be-captured', do: ['prevent'] };
  const grab = { when: 'placed', do: { word: 'capture', target: { word: 'every', of: 'rivals' } } };
  const together = table(rule('Both', { clauses: [grab, guard] }));
  const apart = table(rule('Grab', grab), rule('Guard', guard));
  for (const match of [together, apart]) match.play('place s 1');
  expect(together.view(null).board[4].owner).toBe(0);
  expect(apart.view(null).board[4].owner).toBe(1);
});

test('a change lasts for the turns that it says', () => {
  const match = table(
    rule('Spark', { when: 'placed', do: gain('it', 3, { word: 'turns', turns: 1 }) }),
  );
  match.play('place s 1');
  expect(boostAt(match, 1)).toBe(3);
  match.play('place s 9');
  expect(boostAt(match, 1)).toBe(0);
});

test('a coin is explicit chance, with a step for each side', () => {
  const gamble = rule('Gamble', {
    when: 'placed',
    chance: 'coin',
    do: gain('it', 5),
    otherwise: gain('it', 1),
  });
  for (const [coin, boost] of [
    ['heads', 5],
    ['tails', 1],
  ]) {
    const match = table(gamble);
    match.play('place s 1', [coin]);
    expect(boostAt(match, 1)).toBe(boost);
    expect(match.log(null)).toContain(`The coin for Gamble showed ${coin}.`);
  }
});

test('a table rule’s limit is each side’s own, and `heldBy` gives it to one side', () => {
  const once = rule('Once', {
    when: 'placed',
    do: gain('it', 1),
    limit: { times: 1, per: 'game' },
  });
  const boostsUnder = (invention) => {
    const match = table(invention);
    for (const move of ['place s 1', 'place s 3', 'place t 7']) match.play(move);
    return [1, 3, 7].map((cell) => boostAt(match, cell));
  };
  expect(boostsUnder(once)).toEqual([1, 1, 0]);
  expect(boostsUnder({ ...once, heldBy: [{ seat: 1 }] })).toEqual([0, 1, 0]);
});

test('a marked piece keeps its mark when it moves, and marked clauses follow it', () => {
  const curse = rule('Curse', {
    clauses: [
      {
        when: 'placed',
        do: [
          { word: 'mark', target: { word: 'every', of: 'rivals' }, for: 'ever' },
          {
            word: 'slide',
            target: { word: 'chosen', of: 'rivals' },
            to: { word: 'chosen', of: 'empty-cells' },
          },
        ],
      },
      { when: 'always', marked: true, do: { word: 'less-rank', target: 'it', amount: 4 } },
    ],
  });
  const match = table(curse);
  match.play('place s 1');
  match.play('choose 5');

  const guess = guessMatch(throughJson(match.view(0)), { seed: 1 });
  expect(guess.legalMoves()).toEqual(match.legalMoves());
  expect(match.position().cannotLoad).toBe('mid-turn');
  guess.play('choose 9');
  expect(guess.view(null).board[8]).toEqual({ card: 'rock', owner: 1, boost: -4 });
});

test('a position keeps marks, and refuses one for an invention that is not in play', () => {
  const spark = rule('Spark', { when: 'placed', do: gain('it', 3) });
  const match = table(spark);
  match.play('place s 1');
  const position = match.position();
  expect(boostAt(createMatch({ game: 'triad', inventions: [spark], position }), 1)).toBe(3);
  expect(() => createMatch({ game: 'triad', inventions: ['reverse'], position })).toThrow(
    'In the position, invented names the trait "rank", which this game does not have.',
  );
});

test('a second cost that cannot be paid stops the clause', () => {
  const give = { word: 'surrender', target: 'it' };
  const match = table(rule('Bargain', { when: 'placed', cost: [give, give], do: gain('it', 5) }));
  match.play('place s 1');
  expect(boostAt(match, 1)).toBe(0);
});

test('a toy is named again after a step about another', () => {
  const steps = [gain('other', 1), gain('it', 2)];
  const [entry] = triad
    .rulebook(table({ name: 'Share', holder: 'toy', when: 'captures', do: steps }).view(0).rules)
    .at(-1).entries;
  expect(entry.text).toContain(
    'the captured card has 1 more on every side from now on, and this toy has 2',
  );
});
