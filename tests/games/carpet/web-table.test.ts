import { describe, expect, test } from 'vitest';
import { Names } from '../../../src/engine/names.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { fieldIn, kitOf } from '../../../src/games/carpet/rules/index.ts';
import { centreFor } from '../../../src/games/carpet/table/framing.ts';
import { landingOf } from '../../../src/games/carpet/table/landing.ts';
import { layOut, nearestHex, stepAmong } from '../../../src/games/carpet/table/layout.ts';
import {
  followUp,
  hexesOfMove,
  nextControl,
  offerOf,
  takeOf,
  targetsOf,
} from '../../../src/games/carpet/table/offers.ts';
import { piecesOf } from '../../../src/games/carpet/table/pieces.ts';
import { refitted } from '../../../src/games/carpet/table/team/line-up.ts';
import { describeThrow } from '../../../src/games/carpet/table/words.ts';
import { battle, carrying, play } from './support.ts';

const FLOOR = fieldIn(battle({ boss: 'g10' }).view(0));
const ROOMS = [
  { name: 'an upright screen', width: 390, height: 620 },
  { name: 'a wide screen', width: 960, height: 610 },
];
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

describe.each(ROOMS)('on $name', (room) => {
  test.each([0, 1])("the rug fits, with seat %i's end at the bottom or on the left", (near) => {
    const layout = layOut(FLOOR, near, room);
    expect(layout.sideways).toBe(room.width > room.height);
    expect(layout.width * layout.scale).toBeLessThanOrEqual(room.width + 1e-9);
    expect(layout.height * layout.scale).toBeLessThanOrEqual(room.height + 1e-9);

    const { width, height } = layout;
    const edge = layout.sideways ? { x: 0, y: height / 2 } : { x: width / 2, y: height };
    expect(nearestHex(layout, edge)).toBe(near === 0 ? 'g1' : 'g25');
  });

  test('the arrow keys reach every offered hex, whatever the gaps', () => {
    const layout = layOut(FLOOR, 1, room);
    const hexes = createRandom('gaps', 'test')
      .shuffle([...layout.hexes])
      .slice(0, 40);
    const reached = new Set([hexes[0]]);
    for (const hex of reached) {
      for (const key of ARROWS) reached.add(stepAmong(layout, hexes, hex, key));
    }
    expect(reached).toEqual(new Set(hexes));
  });

  test('the arrow towards the enemy keeps to its column', () => {
    const layout = layOut(FLOOR, 0, room);
    const key = layout.sideways ? 'ArrowRight' : 'ArrowUp';
    const path = ['g5', 'g6', 'g7'].map((hex) => stepAmong(layout, layout.hexes, hex, key));
    expect(path).toEqual(['g6', 'g7', 'g8']);
  });
});

/** Taps whatever a hint points at, and gives the move that this plays. */
function followHint(view, offers, wanted, { chosen, mode }) {
  for (let taps = 0; taps < 4; taps++) {
    const [, kind, name] = nextControl(view, offers, wanted, { chosen, mode }).match(/(\w+) (.*)/);
    const own = offers.filter(({ actor }) => actor === chosen);
    if (kind === 'button') return name;
    if (kind === 'item') return takeOf(offers, name, chosen).move;
    if (kind === 'hex') return targetsOf(own, mode).get(name).move;
    if (kind === 'figure') chosen = name;
    else mode = name === mode ? 'walk' : name;
  }
  return null;
}

test('every legal move is at most four taps away, whatever is in hand', () => {
  const match = battle(
    {
      boss: { at: 'c4', items: ['portal', 'vehicle'] },
      general1: 'c2',
      normal1: 'b2',
      normal2: { at: 'e5', prone: true },
    },
    { normal1: 'd6' },
    { rules: { columns: 7, rows: 9 }, floor: { blade: 'd3', clock: 'c4' } },
  );
  match.play('move general1 c3');
  const view = match.view(0);
  const offers = match.legalMoves().map((move) => offerOf(view, move));
  expect(new Set(offers.map(({ verb }) => verb)).size).toBe(9);

  const grips = [
    { chosen: null, mode: 'walk' },
    { chosen: 'normal1', mode: 'pay' },
    { chosen: 'boss', mode: 'portal' },
    { chosen: 'boss', mode: 'give vehicle' },
  ];
  for (const grip of grips) {
    const played = offers.map((wanted) => followHint(view, offers, wanted, grip));
    expect(played).toEqual(match.legalMoves());
  }
});

test('a hint leads to the teleport of any figure, and never through an attack on it', () => {
  const rules = { columns: 4, rows: 7, portalMoves: 'anyone' };
  const match = battle(
    { boss: carrying('b3', 'portal'), normal1: 'a1' },
    { boss: 'b4' },
    { rules },
  );
  const view = match.view(0);
  const offers = match.legalMoves().map((move) => offerOf(view, move));
  const wanted = offers.find(({ move }) => move === 'teleport 1.boss c7');
  const next = (chosen, mode) => nextControl(view, offers, wanted, { chosen, mode });

  expect(next('boss', 'walk')).toBe('figure boss');
  expect(next(null, 'walk')).toBe('figure 1.boss');
  expect(next('boss', 'send')).toBe('figure 1.boss');
  expect(next('1.boss', 'walk')).toBe('mode portal');
  expect(next('1.boss', 'portal')).toBe('hex c7');
  expect(hexesOfMove(view, wanted.move)).toEqual(['b4', 'c7']);
});

describe('landing beside an item', () => {
  const after = (match, ...moves) =>
    followUp(play(match, ...moves).view(0), match.legalMoves(), moves.at(-1));

  test('picks it up if it is the only one', () => {
    const match = battle({ general1: 'g10' }, undefined, { floor: { blade: 'g13' } });
    expect(after(match, 'move general1 g12')).toBe('take general1 blade');
  });

  test('leaves a choice between two, and the one that was not chosen', () => {
    const match = battle({ general1: 'g10' }, undefined, { floor: { blade: 'g13', ward: 'h13' } });
    expect(after(match, 'move general1 g12')).toBeNull();
    expect(after(match, 'take general1 ward')).toBeNull();
  });

  test('counts for escorts and portals', () => {
    const ours = { general1: 'g10', normal1: 'f10', boss: { at: 'a1', items: ['portal'] } };
    const match = battle(ours, undefined, { floor: { blade: 'e12', ward: 'm20' } });
    expect(after(match, 'move general1 g12', 'follow normal1 f12')).toBe('take normal1 blade');
    expect(after(match, 'teleport boss m19')).toBe('take boss ward');
  });

  test('leaves it on a first turn that allows only one', () => {
    const rest = { floor: { blade: 'g13' }, rules: { oneItemFirst: true }, turnNumber: 1 };
    const match = battle({ general1: 'g10' }, undefined, rest);
    expect(after(match, 'move general1 g12')).toBeNull();
    expect(match.legalMoves()).toContain('take general1 blade');
  });

  test('does not count for a figure that was there already', () => {
    const match = battle({ general1: 'g12', normal1: 'a1' }, undefined, { floor: { ward: 'g13' } });
    expect(after(match, 'move normal1 a2')).toBeNull();
  });
});

describe('the camera', () => {
  const half = { x: 3, y: 3 };
  const at = (...ys) => ys.map((y) => ({ x: 0, y }));

  test.each([
    ['stays where it is if all is in the picture', at(1, -2), 0],
    ['moves no further than it must', at(4, 5), 2],
    ['keeps the first point, and leans towards one that does not fit', at(4, 20), 7],
    ['still holds later points that do fit', at(4, 20, 1), 4],
  ])('%s', (_, points, y) => {
    expect(centreFor(points, half, { x: 0, y: 0 })).toEqual({ x: 0, y });
  });
});

describe('a dragged figure', () => {
  const layout = layOut(FLOOR, 0, ROOMS[0]);
  const match = battle({ boss: 'g10' }, { boss: 'g11', normal1: 'g12' });
  const view = match.view(0);
  const pieces = piecesOf(view);
  const offers = match.legalMoves().map((move) => offerOf(view, move));
  const handling = { pieces, targets: targetsOf(offers, 'walk') };

  test.each([
    ['on an enemy in reach is meant for it', 'g11', 'g11'],
    ['on an enemy out of reach is meant for that one, not its neighbour', 'g12', 'g12'],
    ['one hex too far snaps back', 'k10', 'j10'],
    ['much too far goes nowhere else', 'g20', 'g20'],
    ['where it stood stays there', 'g10', 'g10'],
  ])('dropped %s', (_, dropped, meant) => {
    expect(landingOf({ field: FLOOR, layout }, handling, pieces[0], layout.at(dropped))).toBe(
      meant,
    );
  });
});

test.each([
  [
    'attack general1 normal1',
    'General 1 shoots at Normal 1',
    '3 or more knocks it down, and 7 or more knocks it out',
  ],
  ['attack general1 boss', 'General 1 shoots at Boss', '6 or more uses up its ward'],
  ['attack normal1 boss', 'Normal 1 shoots at Boss', 'No number is high enough to hit'],
  ['drive normal1', 'Normal 1 drives', '7 or more goes twice as far, and 12 three times as far'],
])('a real die for %s is asked for in words', (move, what, needs) => {
  const match = battle(
    { general1: { at: 'g10', items: ['blade'] }, normal1: { at: 'h10', items: ['vehicle'] } },
    { boss: { at: 'g13', items: ['armour', 'ward'] }, normal1: 'g12' },
  );
  expect(describeThrow(match.view(0), move, [], new Names(['Ana', 'Ben']))).toEqual({
    what,
    needs,
  });
});

test('a toy that found a new place while its own was out of the team does not come back twice', () => {
  const { roles } = kitOf(battle({ boss: 'g10' }).view(0).rules);
  const squad = {
    figures: { boss: { toy: 'rollo' } },
    bench: { general2: { toy: 'rollo', weapon: 'wand', die: 12 } },
  };
  expect(refitted(squad, roles)).toEqual({
    figures: { boss: { toy: 'rollo' }, general2: { weapon: 'wand', die: 12 } },
    bench: {},
  });
});
