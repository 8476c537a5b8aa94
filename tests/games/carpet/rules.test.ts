import { describe, expect, test } from 'vitest';
import { battle, carrying, figure, play, prone } from './support.ts';

describe('escorts', () => {
  test('a Normal that touched two following Generals may join either, once', () => {
    const match = battle({ boss: 'g10', general1: 'g9', general2: 'h9', normal1: 'g8' });
    play(match, 'move boss g13', 'follow general1 f13', 'follow general2 h13');
    expect(match.legalMoves()).toEqual(
      expect.arrayContaining(['follow normal1 e13', 'follow normal1 i13']),
    );
    match.play('follow normal1 e13');
    expect(match.legalMoves().filter((move) => move.startsWith('follow'))).toEqual([]);
  });

  test('a Normal that has followed one General is not called again by the next', () => {
    const match = battle({ boss: 'g10', general1: 'g9', general2: 'h9', normal1: 'g8' });
    play(match, 'move boss g11', 'follow general1 g10', 'follow normal1 g9', 'follow general2 h11');
    expect(() => match.play('follow normal1 h12')).toThrow('has just moved');
  });

  test('a driven move brings escorts, but not prone ones', () => {
    const match = battle({
      general1: carrying('g10', 'vehicle'),
      normal1: 'f10',
      normal2: prone('h10'),
    });
    match.play('drive general1', [12]);
    play(match, 'move general1 g19', 'follow normal1 f19');
    expect(() => match.play('follow normal2 h19')).toThrow('is prone');
  });
});

describe('fighting', () => {
  test('a ward cancels one of two hits, and the other lands', () => {
    const match = battle({ boss: 'g10' }, { normal1: carrying('g11', 'ward') });
    match.play('attack boss normal1', [8]);
    expect(figure(match, 1, 'normal1').prone).toBe(true);
  });

  test("a potion loses the roll's other hit, and the lowest-numbered copy goes first", () => {
    const rules = { items: ['potion', 'potion'] };
    const match = battle({ boss: 'g10' }, { boss: prone('g11', 'potion2', 'potion') }, { rules });
    match.play('attack boss boss', [12]);
    expect(figure(match, 1, 'boss')).toMatchObject({ prone: false, wounded: false });
    expect(match.position().used).toEqual(['potion']);
  });

  test('a used item stays used on the floor and in new hands', () => {
    const match = battle({ boss: 'g10' }, { normal1: carrying('g11', 'ward'), normal4: 'a25' });
    match.play('attack boss normal1', [8]);
    match.play('attack boss normal1', [4]);
    match.play('take boss ward');
    expect(match.position().used).toEqual(['ward']);
  });

  test('a wand shoots past a prone figure', () => {
    const match = battle({ normal2: 'a10', normal3: prone('c10') }, { boss: 'm10' });
    expect(match.legalMoves()).toContain('attack normal2 boss');
  });

  test.each([
    ['exactly half a hex from the line does not block', 'g11', 'g12', true],
    ['on the line blocks', 'g12', 'g14', false],
    ['a third of a hex from the line blocks', 'h10', 'j11', false],
    ['behind the target does not block', 'g14', 'g12', true],
  ])('with wandSight any, a figure %s', (_, normal3, boss, reaches) => {
    const match = battle({ normal2: 'g10', normal3 }, { boss }, { rules: { wandSight: 'any' } });
    expect(match.legalMoves().includes('attack normal2 boss')).toBe(reaches);
  });

  test('costs and bonuses are options', () => {
    const rules = { attackCost: 2, standCost: 0, bladeBonus: 3, armourBonus: 2, clockBonus: 2 };
    const ours = { boss: prone('g10', 'blade', 'clock') };
    const match = battle(ours, { normal1: carrying('g11', 'armour') }, { rules });
    match.play('stand boss');
    match.play('attack boss normal1', [3]);
    expect(match.position().actions).toBe(5);
    expect(match.log(null).slice(-2)).toEqual([
      "Player 1's Boss swung at Player 2's Normal 1 and rolled 3 + 3 = 6, needing 6: a hit.",
      "Player 2's Normal 1 was knocked prone.",
    ]);
  });
});

describe('items', () => {
  test('a move uses as many boots as it needs, and no more', () => {
    const rules = { items: ['boots', 'boots', 'boots'] };
    const match = battle({ boss: carrying('g2', 'boots', 'boots2', 'boots3') }, undefined, {
      rules,
    });
    match.play('move boss g8');
    expect(match.position().used).toEqual(['boots', 'boots2']);
  });

  test('boots lengthen a driven move', () => {
    const match = battle({ boss: carrying('g2', 'boots', 'vehicle') });
    match.play('drive boss', [7]);
    expect(() => match.play('move boss g11')).toThrow('can move 8 hexes');
    match.play('move boss g10');
    expect(match.position()).toMatchObject({ actions: 2, used: ['boots', 'vehicle'] });
  });

  test('two treasures reach two card lengths', () => {
    const rules = { items: ['treasure', 'treasure', 'ward', 'blade'] };
    const floor = { ward: 'g16', blade: 'g17' };
    const match = battle({ boss: carrying('g10', 'treasure', 'treasure2') }, undefined, {
      rules,
      floor,
    });
    expect(match.legalMoves().filter((move) => move.startsWith('take'))).toEqual([
      'take boss ward',
    ]);
  });

  test('prone figures give, relay and receive, as often as passesPerItem allows', () => {
    const ours = { normal1: prone('e10', 'blade'), normal2: prone('f10'), normal3: prone('g10') };
    const match = battle(ours, undefined, { rules: { passesPerItem: 2 } });
    play(match, 'give blade normal3', 'give blade normal2');
    expect(() => match.play('give blade normal1')).toThrow('may be passed 2 times a turn');
  });

  test('the end that reaches the limit leaves the position as it is', () => {
    const turn = { turnNumber: 100, actions: 2, used: ['boots'] };
    const match = battle({ boss: carrying('g10', 'boots') }, undefined, turn);
    const before = match.position();
    match.play('end');
    expect(match.result.reason).toBe('limit');
    expect(match.position()).toEqual(before);
  });
});

describe('refusals', () => {
  const match = battle(
    { boss: 'g10', normal1: carrying('h10', 'portal'), normal2: 'e10', normal3: prone('a1') },
    { boss: 'g20', normal1: 'm10' },
    { actions: 2, floor: { ward: 'g13' }, used: ['portal'] },
  );

  test.each([
    ['move boss g11', 'Moving Boss costs 3 action points, and you have 2.'],
    ['move normal1 h14', 'Normal 1 can move 3 hexes, and h14 is 4 away.'],
    ['move normal1 g10', 'g10 is taken'],
    ['move normal1 n10', 'the floor runs from a1 to m25'],
    ['move normal3 a2', 'Normal 3 is prone'],
    ['move normal4 a2', 'Your Normal 4 is out of the battle.'],
    ['move normal5 a2', 'no figure "normal5"'],
    ['move boss', 'Write it as move <figure> <hex>.'],
    ['follow normal1 g11', 'only straight after a move by a General'],
    ['attack boss boss', 'Boss hits only what it touches, and the enemy Boss is 10 hexes away.'],
    ['attack normal1 boss', 'A gun shoots 6 hexes'],
    ['attack normal2 boss', 'along the six straight lines'],
    ['attack normal2 normal1', 'past the figure standing on g10'],
    ['attack boss normal2', 'The enemy Normal 2 is out of the battle.'],
    ['stand boss', 'already standing'],
    ['take boss ward', 'within 1 hex, and the ward is 3 away'],
    ['take normal1 ward', 'it can carry 1 item'],
    ['take boss blade', 'The blade is not on the floor.'],
    ['give portal normal2', 'No chain of touching friends'],
    ['give ward boss', 'None of your figures carries the ward.'],
    ['teleport normal1 a5', 'A portal works once a turn'],
    ['drive boss', 'Boss carries no vehicle.'],
    ['deploy boss a2', 'only before the first turn'],
  ])('%s', (move, message) => {
    expect(() => match.play(move)).toThrow(message);
  });
});

describe('positions', () => {
  test('what is left out takes its default, clocks included', () => {
    const match = battle({ normal2: prone('g10', 'clock') });
    expect(match.position()).toMatchObject({ turn: 0, turnNumber: 3, actions: 6, used: [] });
    expect(figure(match, 0, 'normal2')).toEqual({
      at: 'g10',
      weapon: 'wand',
      prone: true,
      wounded: true,
      items: ['clock'],
    });
  });

  test.each([
    [{}, {}, 'seats.0.figures must list at least one figure'],
    [{ boss: 'a25' }, {}, 'normal4.at is a25, which holds another figure'],
    [{ boss: 'a26' }, {}, 'boss.at must be a hex from a1 to m25'],
    [{ boss2: 'a1' }, {}, 'has "boss2", but a team is'],
    [{ boss: { at: 'a1', prone: true, wounded: false } }, {}, 'must be wounded'],
    [{ boss: { at: 'a1', wounded: true } }, {}, 'needs the rule woundsStay'],
    [{ normal1: carrying('a1', 'ward', 'blade') }, {}, 'must list at most 1 item, not 2'],
    [{ boss: carrying('a1', 'ward2') }, {}, 'has "ward2", but the items under these rules are'],
    [{ boss: carrying('a1', 'ward') }, { floor: { ward: 'a2' } }, 'ward, which is listed twice'],
    [{ boss: 'a1' }, { used: ['ward'] }, 'ward, which is out of play'],
    [{ boss: carrying('a1', 'blade') }, { used: ['blade'] }, 'not a once-a-turn item'],
  ])('%j with %j is refused', (ours, rest, message) => {
    expect(() => battle(ours, undefined, rest)).toThrow(message);
  });
});
