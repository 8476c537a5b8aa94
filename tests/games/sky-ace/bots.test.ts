import { describe, expect, test } from 'vitest';
import { hintsFor } from '../../../src/bots/hints.ts';
import { findGame } from '../../../src/games/catalogue.ts';
import skyAcePlaybook from '../../../src/games/sky-ace/bots/index.ts';
import { Names } from '../../../src/engine/names.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { skyAce } from '../../../src/games/sky-ace/rules/index.ts';
import { samplePositions } from '../../../src/bots/fitting/positions.ts';
import { RandomChance } from '../../../src/engine/chance.ts';
import { likelyDealerFor } from '../../../src/games/sky-ace/bots/guess.ts';
import { dealerFor } from '../../../src/games/sky-ace/rules/deal.ts';
import { bandOf } from '../../../src/games/sky-ace/rules/frequencies.ts';
import { createBot } from '../../../src/index.ts';
import { matchAt } from './support.ts';

const ANA = { at: '0,0', on: '3H', hand: ['2S', '4D', '6D', '8D', '10D', 'KS'] };
const BO = { at: '1,1', on: 'JD', life: 2, hand: ['2C', 'QC'] };

describe.each(['normal', 'hard'])('%s', (level) => {
  const choice = (match) =>
    createBot(level, { seed: 1, budget: 600 }).choose(match.view(match.toMove));

  test('goes to the square where its hand hits hardest', () => {
    expect(choice(matchAt([ANA, BO]))).toMatch(/^move \w+ 1,0$/);
  });

  test('blocks when it would otherwise fall', () => {
    const match = matchAt([ANA, BO]);
    match.play('move KS 1,0');
    match.play('attack 1 2S 4D 6D 8D');
    expect(choice(match)).toBe('block 2C');
  });

  test('names the suit that it can block with', () => {
    const onJoker = { ...BO, on: 'X1', hand: ['JC', 'QC'] };
    const match = matchAt([ANA, onJoker], { rules: { defence: 'suits' } });
    match.play('move KS 1,0');
    match.play('attack 1 2S 4D 6D 8D 10D');
    expect(choice(match)).toBe('block hearts JC QC');
  });
});

test('normal fells the enemy that it can, rather than hit one that can block', () => {
  const sturdy = { at: '1,-1', on: 'JH', hand: ['3C', '5C', '7C', '9C', 'KC', 'AC'] };
  const match = matchAt([ANA, { ...BO, hand: [] }, sturdy]);
  match.play('move KS 1,0');
  expect(createBot('normal', { seed: 1 }).choose(match.view(0))).toMatch(/^attack 1( \w+){4,5}$/);
});

describe('the estimate', () => {
  const estimate = (match) =>
    skyAcePlaybook.estimate(skyAce.deal(match.view(0), createRandom(1, 'deal')));

  test('favours the healthy hero', () => {
    const [ana, bo] = estimate(matchAt([ANA, BO]));
    expect(ana).toBeGreaterThan(0.85);
    expect(ana + bo).toBeCloseTo(1);
  });

  test("gives a fallen hero its team's chance", () => {
    const [ana, , cy] = estimate(matchAt([{ ...ANA, team: 0 }, BO, { at: null, team: 0 }]));
    expect(cy).toBeCloseTo(ana);
  });

  test('sees a draw coming at the turn limit', () => {
    const seats = [
      { ...ANA, hand: ['KS'] },
      { ...BO, life: 4 },
    ];
    expect(estimate(matchAt(seats, { turnNumber: 299 }))[0]).toBeCloseTo(0.5, 1);
  });
});

test('a hint says what the move lines up', () => {
  const [hint] = hintsFor(
    findGame('sky-ace'),
    matchAt([ANA, BO]).view(0),
    new Names(['Ana', 'Bo']),
    { budget: 600 },
  );
  expect(hint.reason).toBe(
    'Lines up 5 hits of Hand to Hand on Bo, which only even cards can block.',
  );
});

test('on average, the draws after a discard leave the estimate where it was', () => {
  const random = createRandom('draws', 'test');
  const drifts = samplePositions(skyAcePlaybook, {
    games: 8,
    seed: 'discards',
    share: 1,
    table: () => ({ seats: [{}, {}] }),
    note: (state) => (state.phase === 'discard' ? skyAce.clone(state) : null),
  }).flatMap(({ note: state }) => {
    if (!state) return [];
    const move = skyAcePlaybook.normal(skyAce.clone(state));
    let after = 0;
    for (let draw = 0; draw < 20; draw++) {
      const next = skyAce.clone(state);
      skyAce.apply(next, move, new RandomChance(random));
      after += skyAcePlaybook.estimate(next)[0] / 20;
    }
    return [Math.abs(after - skyAcePlaybook.estimate(state)[0])];
  });
  expect(drifts.length).toBeGreaterThan(10);
  expect(drifts.reduce((sum, drift) => sum + drift) / drifts.length).toBeLessThan(0.04);
});

test('hard guesses that an attacker has seldom kept a card that matched', () => {
  const match = matchAt([ANA, BO], { turnNumber: 5 });
  match.play('move KS 1,0');
  match.play('attack 1 2S 4D');
  const random = createRandom('guesses', 'test');
  const evensBy = (deal) =>
    Array.from({ length: 200 }, () => deal(random).fighters[0].hand)
      .flat()
      .filter((card) => bandOf(card) === 0).length;
  const view = match.view(1);
  expect(evensBy(likelyDealerFor(view))).toBeLessThan(evensBy(dealerFor(view)) / 2);
});
