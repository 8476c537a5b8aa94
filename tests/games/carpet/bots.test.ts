import { describe, expect, test } from 'vitest';
import { FITTED } from '../../../src/games/carpet/bots/fitted.ts';
import carpetPlaybook from '../../../src/games/carpet/bots/index.ts';
import { featureNames, Judge } from '../../../src/games/carpet/bots/judge.ts';
import { rollsOf } from '../../../src/games/carpet/bots/outcomes.ts';
import { Sheet } from '../../../src/games/carpet/bots/sheet.ts';
import { volleyOf, volleysAt } from '../../../src/games/carpet/bots/volley.ts';
import { readMove } from '../../../src/engine/moves.ts';
import { Names } from '../../../src/engine/names.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { distance, hexNamed, NOWHERE } from '../../../src/games/carpet/rules/hex.ts';
import { carpet } from '../../../src/games/carpet/rules/index.ts';
import { Learner } from '../../../src/games/carpet/training/learner.ts';
import { createBot, createMatch } from '../../../src/index.ts';
import { battle, figure, play } from './support.ts';

const stateOf = (match) => carpet.deal(match.view(0));

describe.each(['normal', 'hard'])('%s', (level) => {
  const choice = (match) => createBot(level, { seed: 1, budget: 600 }).choose(match.view(0));

  test('spends its last point on finishing a prone Boss, not on bruising a Normal', () => {
    const theirs = { boss: { at: 'g12', prone: true }, normal3: 'h12' };
    const match = battle({ general1: 'g10' }, theirs, { actions: 1 });
    expect(choice(match)).toBe('attack general1 boss');
  });

  test('does not roll for a number that its die lacks', () => {
    const match = battle({ normal1: 'g10' }, { boss: { at: 'g14', items: ['armour'] } });
    expect(choice(match)).not.toMatch(/^attack/);
  });

  test('takes the better of two items when it has room for one', () => {
    const floor = { treasure: 'g11', clock: 'h11' };
    expect(choice(battle({ normal3: 'g10' }, undefined, { floor }))).toBe('take normal3 clock');
  });

  test('teleports its Boss beside the last enemy and attacks, rather than wait on', () => {
    const ours = { boss: { at: 'g2', items: ['portal'] } };
    const match = battle(ours, { general1: 'g20' }, { turnNumber: 50 });
    match.play(choice(match));
    expect(choice(match)).toBe('attack boss general1');
  });

  test('brings escorts along on the way to the battle', () => {
    const match = play(battle({ general1: 'g2', normal1: 'f2' }), 'move general1 g5');
    expect(choice(match)).toMatch(/^follow normal1/);
  });

  /** The moves of its whole turn, with every attack missing. */
  const turn = (match) => {
    const moves = [];
    while (match.toMove === 0) {
      moves.push(choice(match));
      match.play(moves.at(-1), moves.at(-1).startsWith('attack') ? [1] : undefined);
    }
    return moves;
  };

  test('carries a portal from a Normal to its Boss', () => {
    const ours = { boss: 'g2', normal3: { at: 'g9', items: ['portal'] } };
    expect(turn(battle(ours, { general1: 'c24', general2: 'k24' }))).toContain('give portal boss');
  });

  test('runs with a clock from a gun that it cannot answer', () => {
    const ours = { boss: 'a1', normal3: { at: 'g12', items: ['clock'] } };
    const match = battle(ours, { general1: 'g18', boss: 'h19' }, { actions: 2 });
    turn(match);
    expect(distance(hexNamed(figure(match, 0, 'normal3').at), hexNamed('g18'))).toBeGreaterThan(9);
  });

  test('keeps its only hand free of a vehicle while there is a potion to fetch', () => {
    const floor = { vehicle: 'g11', potion: 'g16' };
    const moves = turn(battle({ normal3: 'g10' }, { boss: 'a25' }, { floor }));
    expect(moves).toContain('take normal3 potion');
  });

  test('goes after the last enemy in a game that has dragged on, however safe it is at home', () => {
    const ours = { boss: { at: 'g11', items: ['armour', 'potion', 'ward'] } };
    const theirs = { normal3: { at: 'a1', items: ['boots'] } };
    const floor = { blade: 'b6', portal: 'a15', treasure: 'c8', clock: 'i15' };
    const match = battle(ours, theirs, { floor, turnNumber: 65 });
    turn(match);
    expect(distance(hexNamed(figure(match, 0, 'boss').at), hexNamed('a1'))).toBe(8);
  });

  test('finishes a drive', () => {
    const match = battle({ boss: { at: 'g2', items: ['vehicle'] } });
    match.play('drive boss', [12]);
    expect(choice(match)).toMatch(/^move boss/);
  });
});

test('the odds of a volley match every sequence of rolls, through a ward and a potion', () => {
  const start = stateOf(
    battle(
      { general1: 'g10' },
      { general2: { at: 'g11', items: ['ward', 'potion'] } },
      { rules: { generalDie: 4, generalHitOn: 2 } },
    ),
  );
  const attack = readMove(carpet, start, 'attack general1 general2');
  const removal = (state, attacks) => {
    if (state.result || attacks === 0) return state.result ? 1 : 0;
    const chances = [0, 1, 2, 3].map((face) => {
      const next = carpet.clone(state);
      carpet.apply(next, attack, { pick: () => face });
      return removal(next, attacks - 1) / 4;
    });
    return chances.reduce((sum, chance) => sum + chance);
  };

  const volleys = volleysAt(start, start.teams[0].figures[1], start.teams[1].figures[2]);
  for (const attacks of [2, 3, 4, 5]) {
    expect(volleyOf(volleys, attacks).removal).toBeCloseTo(removal(start, attacks));
  }
});

test('hard gives a point-blank shot at the last enemy at least its odds of winning outright', () => {
  const match = battle({ general1: 'g10' }, { normal3: 'g14' });
  const [best] = carpetPlaybook.rate(match.view(0), { budget: 2000, random: createRandom(1, 'b') });
  expect(carpet.formatMove(stateOf(match), best.move)).toBe('attack general1 normal3');
  expect(best.chance).toBeGreaterThan(0.95);
});

test('a budget of 1 is enough to choose', () => {
  const match = battle({ general1: 'g10' }, { normal3: 'g14' });
  match.play(createBot('hard', { seed: 1, budget: 1 }).choose(match.view(0)), [8]);
  expect(figure(match, 1, 'normal3')).toBeUndefined();
});

test('a big lead is rated highly, unless there is no time left to use it', () => {
  const ours = { boss: 'g2', general1: 'f2', general2: 'h2', normal1: 'e2' };
  const theirs = { normal3: 'g24', normal4: 'h24' };
  const chance = (turnNumber) =>
    carpetPlaybook.estimate(stateOf(battle(ours, theirs, { turnNumber })))[0];
  expect(chance(10)).toBeGreaterThan(0.9);
  expect(chance(100)).toBeLessThan(0.7);
});

// The scores are those of games between normal bots.
test.each([
  { actions: 5, first: 0, score: 0.73 },
  { actions: 6, first: 0, score: 0.92 },
  { actions: 6, first: 1, score: 0.55 },
])(
  '$actions points against 5, with seat $first to start, is rated near $score from set-up on',
  ({ actions, first, score }) => {
    const { rules } = createMatch({ game: 'carpet' }).view(0);
    const state = carpet.start({ rules, seats: [{ actions }, {}] }, { pick: () => first });
    expect(carpetPlaybook.estimate(state)[0]).toBeCloseTo(score, 1);
  },
);

test('every feature has fitted weights, and none is left over', () => {
  const names = featureNames(stateOf(battle({ boss: 'g2' })));
  expect(names).toEqual(Object.keys(FITTED.features));
  expect(names.length).toBeLessThanOrEqual(new Sheet().values.length);
});

test('the ways that an attack can end have the odds of the die, blade and armour counted', () => {
  const ours = { boss: { at: 'g10', items: ['blade'] } };
  const start = stateOf(
    battle(ours, { normal3: { at: 'g11', items: ['armour'] }, normal4: 'a25' }),
  );
  const rolls = rollsOf(start, readMove(carpet, start, 'attack boss normal3'));
  const found = rolls.map(({ odds, state }) => {
    const { at, prone } = state.teams[1].figures[5];
    return { faces: odds * 12, prone, removed: at === NOWHERE };
  });
  expect(found).toEqual([
    { faces: 3, prone: false, removed: false },
    { faces: 5, prone: true, removed: false },
    { faces: 4, prone: false, removed: true },
  ]);
});

test.each([
  ['move general1 g12', 'Moves General 1 to where it can pick up the clock; 1 escort may follow.'],
  ['move normal1 h13', 'Moves Normal 1 within reach of the enemy Normal 3, with 4 attacks left.'],
  ['attack normal2 normal3', 'Up to 5 attacks will remove the enemy Normal 3 81% of the time.'],
  ['end', 'Holds your ground, leaving 5 points unspent.'],
])('the reason for %s', (move, reason) => {
  const ours = { general1: 'g10', normal1: { at: 'h10', items: ['ward'] }, normal2: 'a18' };
  const match = battle(ours, { normal3: 'h18' }, { floor: { clock: 'g13' } });
  const parsed = readMove(carpet, stateOf(match), move);
  expect(carpetPlaybook.reason(match.view(0), parsed, new Names(['Ana', 'Bo']))).toBe(reason);
});

test('the reason for a delivery names the friend', () => {
  const match = battle({ boss: 'g2', normal3: { at: 'g6', items: ['portal'] } });
  const move = readMove(carpet, stateOf(match), 'move normal3 g3');
  expect(carpetPlaybook.reason(match.view(0), move, new Names(['Ana', 'Bo']))).toBe(
    'Moves Normal 3 beside Boss, so that an item can change hands.',
  );
});

test('training begins from the weights that it is given, and learns what it is shown', () => {
  const state = stateOf(battle({ boss: 'g2', normal1: 'g9' }, { boss: 'g24', general1: 'c20' }));
  const judge = new Judge(FITTED);
  const before = judge.chance(state, 0);
  const lessons = [{ values: new Float32Array(judge.sheet.values), score: 0.9 }];
  judge.chance(stateOf(battle({ general1: 'g10' })), 0);
  lessons.push({ values: new Float32Array(judge.sheet.values), score: 0.2 });

  const learner = new Learner(featureNames(state), lessons, createRandom(1, 'l'), FITTED);
  expect(new Judge(learner.fitted()).chance(state, 0)).toBeCloseTo(before, 3);
  learner.study(lessons, 10_000, 0.001);
  expect(before).toBeLessThan(0.7);
  expect(new Judge(learner.fitted()).chance(state, 0)).toBeCloseTo(0.9, 1);
});
