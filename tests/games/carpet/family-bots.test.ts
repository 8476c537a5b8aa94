import { describe, expect, test } from 'vitest';
import { evenShare } from '../../../src/bots/even-share.ts';
import { readMove } from '../../../src/engine/moves.ts';
import { Names } from '../../../src/engine/names.ts';
import playbook from '../../../src/games/carpet/bots/index.ts';
import { Survey } from '../../../src/games/carpet/bots/survey.ts';
import { hexNamed } from '../../../src/games/carpet/rules/hex.ts';
import { carpet } from '../../../src/games/carpet/rules/index.ts';
import { createBot, createMatch } from '../../../src/index.ts';
import { battle, carrying, prone } from './support.ts';

const NAMES = new Names(['Ana', 'Bo', 'Cy', 'Di']);
const THREE = [{}, {}, {}];
/** By then the careful levels no longer wait for a quicker enemy to come to them. */
const LATE = { turnNumber: 51 };
const teams = (...numbers) => numbers.map((team) => ({ team }));
const legs = (hexes) => hexes.replace(/\w+/g, 'leg $&,').slice(0, -1);

const stateOf = (match) => carpet.deal(match.view(0));
const botAt = (level) => createBot(level, { seed: 1, budget: 300 });
const choice = (level, match) => botAt(level).choose(match.view(0));

/** Seat 0's moves in so many turns, with every attack missing and the others standing still. */
function turns(level, match, amount = 1) {
  const bot = botAt(level);
  const moves = [];
  for (let turn = 0; turn < amount; turn++) {
    while (match.toMove === 0) {
      moves.push(bot.choose(match.view(0)));
      match.play(moves.at(-1), moves.at(-1).startsWith('attack') ? [1] : undefined);
    }
    while (match.toMove !== 0) match.play('end');
  }
  return moves;
}

function riskOn(match, hex) {
  const survey = new Survey(stateOf(match), 1);
  return survey.ownRisk(survey.friends[0], hexNamed(hex));
}

function reasonFor(match, text) {
  return playbook.reason(match.view(0), readMove(carpet, stateOf(match), text), NAMES);
}

describe.each(['easy', 'normal', 'hard'])('%s', (level) => {
  test('backs out of a U of furniture to reach an enemy behind it', () => {
    const battlefield = legs('d8 d9 d10 d11 d12 e12 f12 g12 h12 i12 j12 j11 j10 j9 j8');
    const match = battle(
      { general2: 'g11' },
      { normal3: 'g14' },
      { rules: { battlefield }, ...LATE },
    );
    expect(turns(level, match, 4)).toContain('attack general2 normal3');
  });

  test('crosses a maze that doubles back', () => {
    const walls = 'a6 b6 c6 d6 e6 f6 g6 h6 b10 c10 d10 e10 f10 g10 h10 i10';
    const rules = { columns: 9, rows: 15, items: [], battlefield: legs(walls) };
    const match = battle({ general2: 'a2' }, { normal3: 'i14' }, { rules, ...LATE });
    expect(turns(level, match, 8)).toContain('attack general2 normal3');
  });

  test('walks out from behind a sofa to shoot', () => {
    const rules = { battlefield: 'sofa g12' };
    const moves = turns(level, battle({ general1: 'g10' }, { normal3: 'g15' }, { rules }));
    expect(moves[0]).toMatch(/^move general1/);
    expect(moves[1]).toBe('attack general1 normal3');
  });

  test("uses a figure's own range and move, which its rival of the same rank lacks", () => {
    const seats = [{ figures: { normal3: { range: 2, move: 3 } } }, {}];
    const match = battle({ normal3: 'g2' }, { normal3: prone('g17') }, { seats, actions: 3 });
    expect(turns(level, match)).toContain('attack normal3 normal3');
  });

  test('attacks whichever rival is in reach, not only the next', () => {
    const table = { seats: THREE, others: [{ normal3: 'g12' }] };
    const match = battle({ general1: 'g10' }, { normal3: 'y25' }, table);
    expect(turns(level, match)).toContain('attack general1 2.normal3');
  });

  test('rolls for the top face against a last Boss in armour', () => {
    const theirs = { boss: carrying('g14', 'armour', 'ward', 'potion') };
    const table = { preset: 'fair-fight', turnNumber: 51 };
    const match = battle({ normal1: 'g10', normal2: 'a1' }, theirs, table);
    expect(turns(level, match)).toContain('attack normal1 boss');
  });
});

describe.each(['normal', 'hard'])('%s', (level) => {
  test('shoots the enemy in the open, not its twin on the blanket', () => {
    const table = { rules: { battlefield: 'blanket d14' }, actions: 1 };
    const match = battle({ general1: 'g10' }, { normal3: 'e14', normal4: 'i14' }, table);
    expect(choice(level, match)).toBe('attack general1 normal4');
  });

  test.each([
    ['b14', 'normal3'],
    ['k14', 'normal4'],
  ])("shoots the enemy that is about to finish a team-mate's General on %s", (hex, enemy) => {
    const table = { seats: teams(1, 2, 1), others: [{ general2: prone(hex) }], actions: 1 };
    const slow = { rules: { normalMoveCost: 5 }, ...table };
    const match = battle({ general1: 'g11' }, { normal3: 'c14', normal4: 'j14' }, slow);
    expect(choice(level, match)).toBe(`attack general1 1.${enemy}`);
  });

  test('spends its one item of the first turn on the potion, not on the boots at its feet', () => {
    const table = { preset: 'fair-fight', floor: { boots: 'g11', potion: 'g14' }, turnNumber: 1 };
    const moves = turns(level, battle({ general2: 'g10', normal3: 'a1' }, undefined, table));
    expect(moves.filter((move) => move.startsWith('take'))).toEqual(['take general2 potion']);
  });

  test('leaves a potion that has had its one use', () => {
    const table = { rules: { savesWork: 'once' }, floor: { potion: 'g11' }, used: ['potion'] };
    expect(turns(level, battle({ boss: 'g10' }, undefined, table)).join()).not.toContain('take');
  });

  test('brings its Boss and a lone enemy together by a portal that a Normal carries', () => {
    const ours = { boss: 'g2', normal3: carrying('a9', 'portal') };
    const match = battle(ours, { general1: 'g22' }, { preset: 'to-the-letter' });
    expect(turns(level, match)).toContain('attack boss general1');
  });

  test('banishes a Boss that it cannot hurt from among its wounded', () => {
    const ours = {
      normal3: carrying('g10', 'portal'),
      normal4: prone('h11'),
      general2: prone('f11'),
    };
    const theirs = { boss: carrying('g11', 'armour') };
    const match = battle(ours, theirs, { preset: 'to-the-letter', actions: 0 });
    expect(choice(level, match)).toMatch(/^teleport 1\.boss/);
  });

  test('makes few passes, however freely it may', () => {
    const ours = {
      boss: carrying('g2', 'boots'),
      general1: carrying('h2', 'armour'),
      general2: carrying('f2', 'clock'),
      normal1: carrying('e2', 'potion'),
      normal2: 'i2',
    };
    const moves = turns(level, battle(ours, { boss: 'g24' }, { preset: 'to-the-letter' }));
    expect(moves.filter((move) => move.startsWith('give')).length).toBeLessThanOrEqual(12);
  });
});

test('every rival is feared, and no team-mate', () => {
  const beside = (seats) =>
    battle({ normal3: 'g10' }, { normal3: 'y25' }, { seats, others: [{ boss: 'g11' }] });
  expect(riskOn(beside(THREE), 'g10')).toBeGreaterThan(0);
  expect(riskOn(beside(teams(1, 2, 1)), 'g10')).toBe(0);
});

test('cover is safer than the open floor, and a sofa safer still', () => {
  const risk = (battlefield) =>
    riskOn(battle({ boss: 'a1' }, { general1: 'g16' }, { rules: { battlefield } }), 'g10');
  expect(risk('blanket g10')).toBeLessThan(risk('open'));
  expect(risk('sofa g11')).toBeLessThan(risk('blanket g10'));
});

test.each([
  ['three sides', THREE, 'open'],
  ['four sides', [{}, {}, {}, {}], 'pillow-fort'],
  ['two against one', teams(1, 2, 2), 'living-room'],
  ['a pair and two alone', teams(1, 2, 1, 3), 'messy-bedroom'],
])('a battle of %s is won, and each estimate shares one win', (_, seats, battlefield) => {
  // With no draw in sight, which would be worth less to a team.
  const rules = { battlefield, turnLimit: 300 };
  const match = createMatch({ game: 'carpet', preset: 'fair-bedtime', rules, seats, seed: 'all' });
  const bot = botAt('normal');
  while (!match.result) {
    const state = stateOf(match);
    const chances = playbook.estimate(state);
    const shares = chances.map((chance, seat) => chance / carpet.teamOf(state, seat).length);
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1);
    const mover = match.toMove;
    while (match.toMove === mover) match.play(bot.choose(match.view(mover)));
  }
  expect(match.view(0).turnNumber).toBeLessThan(80);
});

test('a side that is out has no chance, unless its team-mate fights on', () => {
  const chances = (seats) =>
    playbook.estimate(stateOf(battle({ boss: 'g2' }, { boss: 'g22' }, { seats, others: [{}] })));
  expect(chances(THREE)[2]).toBe(0);
  const [first, rival, mate] = chances(teams(1, 2, 1));
  expect(mate).toBe(first);
  expect(first + rival).toBeCloseTo(1);
});

test('on the last turn, teams that cannot finish expect their shares of a draw', () => {
  const side = (column) => ({ boss: `${column}2`, general1: `${column}3`, general2: `${column}4` });
  const table = { seats: teams(1, 2, 1, 2), others: [side('b'), side('x')], turnNumber: 100 };
  for (const chance of playbook.estimate(stateOf(battle(side('a'), side('y'), table)))) {
    expect(chance).toBeCloseTo(0.25, 1);
  }
});

test('an even share is that of a team, not of a seat', () => {
  const share = (seats) =>
    evenShare(carpet, stateOf(createMatch({ game: 'carpet', seats })), seats.length);
  expect([share(THREE), share(teams(1, 2, 1, 2))]).toEqual([1 / 3, 1 / 2]);
});

describe('a reason', () => {
  test('says whose figure is meant among three sides', () => {
    const table = { seats: THREE, others: [{ normal3: 'g12' }] };
    const match = battle({ general1: 'g10' }, { normal3: 'y25' }, table);
    expect(reasonFor(match, 'attack general1 2.normal3')).toContain("remove Cy's Normal 3");
  });

  test('measures a start round the edge in hexes, not in rows', () => {
    const match = createMatch({ game: 'carpet', seats: THREE, seed: 1 });
    const view = match.view(match.toMove);
    const move = carpet.legalMoves(carpet.deal(view))[0];
    expect(playbook.reason(view, move, NAMES)).toMatch(/\d+ hexes from the middle of the floor/);
  });

  test('tells of cover and of the way round', () => {
    const covered = { rules: { battlefield: 'blanket g9' } };
    expect(reasonFor(battle({ boss: 'j10' }, { general1: 'h15' }, covered), 'move boss h9')).toBe(
      'Moves Boss into cover.',
    );
    const walled = { rules: { battlefield: legs('c8 d8 e8 f8 g8 h8 i8 j8 k8') } };
    expect(reasonFor(battle({ boss: 'g7' }, { boss: 'g20' }, walled), 'move boss d7')).toBe(
      'Moves Boss round the furniture, toward the enemy Boss.',
    );
  });

  test('tells why an enemy is teleported', () => {
    const ours = { boss: carrying('g2', 'portal') };
    const match = battle(ours, { general1: 'g12' }, { preset: 'to-the-letter' });
    expect(reasonFor(match, 'teleport 1.general1 g3')).toBe(
      'Teleports the enemy General 1 to where Boss can attack it.',
    );
    expect(reasonFor(match, 'teleport 1.general1 a25')).toBe(
      'Teleports the enemy General 1 further from your figures.',
    );
  });
});
