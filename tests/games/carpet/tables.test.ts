import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { isBetween } from '../../../src/games/carpet/rules/hex.ts';
import {
  attackOdds,
  centreOf,
  defaultFollows,
  defaultLineUp,
  distance,
  hexesInReach,
  hexesOf,
  hexName,
  hexNamed,
  moveParts,
  stakesOf,
} from '../../../src/games/carpet/rules/index.ts';
import { createMatch } from '../../../src/index.ts';
import { battle, figure, play } from './support.ts';

const hexes = hexesOf({ columns: 9, rows: 9 });

function apart(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

describe('geometry', () => {
  test('hexes touch exactly when their centres are one base apart', () => {
    for (const from of hexes) {
      expect(hexes.filter((to) => distance(from, to) === 1)).toEqual(
        hexes.filter((to) => Math.abs(apart(centreOf(from), centreOf(to)) - 1) < 1e-9),
      );
    }
  });

  test('being between agrees with a ruler', () => {
    const random = createRandom(1, 'lines');
    for (let trial = 0; trial < 300; trial++) {
      const [from, to, ...others] = random.shuffle([...hexes]);
      const [a, b] = [centreOf(from), centreOf(to)];
      const nearLine = (hex) => {
        const c = centreOf(hex);
        const along = ((c.x - a.x) * (b.x - a.x) + (c.y - a.y) * (b.y - a.y)) / apart(a, b) ** 2;
        const share = Math.max(0, Math.min(1, along));
        return (
          apart(c, { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) }) < 0.5 - 1e-9
        );
      };
      expect(others.filter((hex) => isBetween(hex, from, to))).toEqual(others.filter(nearLine));
    }
  });

  test('moves reach every hex within a card length, at the edges too', () => {
    const rules = { columns: 9, rows: 9 };
    for (const from of hexes.slice(1)) {
      const match = battle({ boss: hexName(from) }, { boss: 'a1' }, { rules });
      const reached = match.legalMoves().flatMap((move) => moveParts(move).hex ?? []);
      const near = hexes.slice(1).filter((to) => to !== from && distance(from, to) <= 3);
      expect(reached.map(hexNamed)).toEqual(near);
    }
  });

  test('a melee figure reaches the hexes that it touches', () => {
    const view = battle({ boss: 'b2' }).view(0);
    expect(hexesInReach(view, 0, 'boss')).toEqual(['b1', 'c1', 'a2', 'c2', 'b3', 'c3']);
  });
});

describe('stakes', () => {
  test.each([[[]], [['ward']], [['potion']], [['armour']]])(
    'the chance of removing a Normal that carries %j is the share of rolls that do',
    (items) => {
      const fresh = () =>
        battle({ boss: { at: 'g10', items: ['blade'] } }, { normal1: { at: 'g11', items } });
      const removals = Array.from({ length: 12 }, (_, face) => {
        const match = fresh();
        match.play('attack boss normal1', [face + 1]);
        return match.result;
      }).filter(Boolean);
      expect(attackOdds(fresh().view(0), 'boss', 'normal1').removal).toBe(removals.length / 12);
    },
  );

  test.each([
    ['attack general1 normal1', 'knocks prone on 4+: 63%, removes on 8+: 13%'],
    ['attack general1 normal2', 'removes on 4+: 63%'],
    ['attack normal1 boss', 'a d6 cannot hit it'],
    ['move general1 g5', '2 points, uses the boots, 1 escort may follow'],
    ['end', 'leaves 5 points unspent'],
  ])('%s', (move, words) => {
    const match = battle(
      { general1: { at: 'g10', items: ['boots'] }, normal1: 'h10' },
      {
        boss: { at: 'g13', items: ['armour'] },
        normal1: 'g12',
        normal2: { at: 'h12', prone: true },
      },
    );
    expect(stakesOf(match.view(0), move)).toBe(words);
  });
});

describe('formations', () => {
  test.each([0, 1])('from the default line-up, one Boss move brings all of seat %i', (seat) => {
    const match = createMatch({ game: 'carpet', seed: 'line-up' });
    for (let side = 0; side < 2; side++) play(match, ...defaultLineUp(match.view(match.toMove)));
    if (match.toMove !== seat) match.play('end');

    match.play(`move boss ${seat === 0 ? 'g5' : 'g21'}`);
    const follows = defaultFollows(match.view(seat));
    expect(follows).toHaveLength(6);
    expect(defaultFollows(play(match, ...follows).view(seat))).toEqual([]);
  });

  test('escorts keep their places around the leader', () => {
    const match = battle({ general1: 'g10', normal1: 'f10', normal2: 'h11' });
    match.play('move general1 g12');
    expect(defaultFollows(match.view(0))).toEqual(['follow normal1 f12', 'follow normal2 h13']);
  });

  test('the follows can be planned before the move is played', () => {
    const match = battle({ general1: 'g10', normal1: 'f10', normal2: 'h11' });
    const planned = defaultFollows(match.view(0), 'move general1 g12');
    expect(planned).toEqual(['follow normal1 f12', 'follow normal2 h13']);
  });

  test('an escort whose place is off the floor takes another beside its leader', () => {
    const match = play(battle({ general1: 'c10', normal1: 'b10' }), 'move general1 a12');
    play(match, ...defaultFollows(match.view(0)));
    expect(distance(hexNamed(figure(match, 0, 'normal1').at), hexNamed('a12'))).toBe(1);
  });
});
