import { describe, expect, test } from 'vitest';
import { readMove } from '../../../src/engine/moves.ts';
import { Names } from '../../../src/engine/names.ts';
import { WORTH_A_TRIP } from '../../../src/games/carpet/bots/ideas.ts';
import playbook from '../../../src/games/carpet/bots/index.ts';
import { itemWorth } from '../../../src/games/carpet/bots/worth.ts';
import { carpet } from '../../../src/games/carpet/rules/index.ts';
import { createBot } from '../../../src/index.ts';
import { IDEAS } from './ideas.ts';
import { battle, carrying, figure, play, prone } from './support.ts';

/** The moves of the rest of the turn. */
function turnOf(match, level) {
  const bot = createBot(level, { seed: 'bot', budget: 300 });
  const { turnNumber } = match.view(null);
  const moves = [];
  while (match.toMove !== null && match.view(null).turnNumber === turnNumber) {
    moves.push(bot.choose(match.view(match.toMove)));
    match.play(moves.at(-1));
  }
  return moves;
}

const crowd = { boss: prone('g12'), general1: prone('h12'), normal1: 'f12', normal4: 'a25' };

describe.each(['normal', 'hard'])('%s', (level) => {
  test('bombs a crowd of enemies', () => {
    const match = battle({ normal3: carrying('g10', 'bomb'), boss: 'a1' }, crowd, {
      inventions: ['bomb'],
    });
    expect(turnOf(match, level)).toContain('use bomb 0.normal3');
  });

  test('does not bomb its own friends', () => {
    const ours = { normal3: carrying('g2', 'bomb'), boss: 'h2', general1: 'f2' };
    const match = battle(ours, undefined, { inventions: ['bomb'] });
    expect(turnOf(match, level)).not.toContain('use bomb 0.normal3');
  });

  test('goes for the Boss in a boss hunt, though a richer figure is as easy', () => {
    const theirs = { boss: prone('g11'), normal1: prone('h10', 'portal'), normal4: 'a25' };
    const terms = { actions: 1, rules: { bossHitOn: 4 }, inventions: ['boss-hunt'] };
    expect(turnOf(battle({ boss: 'g10' }, theirs, terms), level)[0]).toBe('attack boss boss');
  });
});

test('a tractor beam brings a far-off prize within reach of the Boss', () => {
  const ours = { boss: carrying('c3', 'tractor-beam'), normal3: 'a1' };
  const theirs = { normal1: prone('m25', 'potion'), normal4: 'a25' };
  const match = battle(ours, theirs, { inventions: ['tractor-beam'], used: ['potion'] });
  const moves = turnOf(match, 'normal');
  expect(moves[0]).toBe('use tractor-beam 0.boss');
  expect(moves[3]).toBe('attack boss normal1');
});

test('a bandage is used before a point is spent on standing up', () => {
  const ours = { normal3: carrying('g10', 'bandage'), boss: prone('h10') };
  const match = battle(ours, { general1: 'g16' }, { inventions: ['bandage'] });
  expect(turnOf(match, 'normal').slice(0, 2)).toEqual(['use bandage 0.normal3', 'choose 0.boss']);
});

test('a long shot is taken from where an ordinary gun would have to move', () => {
  const match = battle(
    { general1: 'g10' },
    { normal3: prone('g19'), normal4: 'a25' },
    { inventions: ['long-shot'], actions: 1 },
  );
  expect(turnOf(match, 'normal')[0]).toBe('attack general1 normal3');
});

describe('an invented item’s worth comes from what it does', () => {
  const worthsOf = (match) => {
    const state = carpet.deal(match.view(0));
    const [boss] = state.teams[0].figures;
    return Object.fromEntries(
      state.kit.itemIds.map((id, item) => [id, itemWorth(state, item, boss)]),
    );
  };

  test('a potion by another name is worth a potion, and a curse nothing', () => {
    const fizz = {
      name: 'Fizz',
      holder: 'item',
      when: 'would-be-removed',
      cost: 'lay-down',
      do: 'restore',
    };
    const inventions = [fizz, IDEAS.curse, IDEAS.double];
    const worths = worthsOf(battle({ boss: 'g10' }, undefined, { inventions }));
    expect(worths.fizz).toBeCloseTo(worths.potion);
    expect(worths['stinky-sock']).toBe(0);
    expect(worths['mega-hammer']).toBeGreaterThan(worths.blade);
  });

  test('one that works only for the other side is worth nothing', () => {
    const inventions = [{ ...IDEAS.again, heldBy: { seat: 1 } }];
    expect(worthsOf(battle({ boss: 'g10' }, undefined, { inventions }))['sugar-rush']).toBe(0);
  });

  test('a bomb is worth fetching until it has gone off', () => {
    const theirs = { boss: 'g13', general1: 'g16' };
    const match = battle({ normal1: prone('g10'), boss: 'a1' }, theirs, {
      inventions: ['bomb'],
      floor: { bomb: 'g11' },
    });
    expect(worthsOf(match).bomb).toBeGreaterThan(WORTH_A_TRIP);
    play(match, 'stand normal1', 'take normal1 bomb', 'use bomb 0.normal1', 'end');
    match.play('attack general1 normal1', [8]);
    expect(figure(match, 0, 'normal1')).toBeUndefined();
    expect(worthsOf(match).bomb).toBe(0);
  });
});

test('the reason for using an invention says what it would do', () => {
  const theirs = { boss: 'g12', normal1: prone('h12'), normal4: 'a25' };
  const view = battle({ normal3: carrying('g10', 'bomb') }, theirs, { inventions: ['bomb'] }).view(
    0,
  );
  const move = readMove(carpet, carpet.deal(view), 'use bomb 0.normal3');
  expect(playbook.reason(view, move, new Names(['Ana', 'Bo']))).toBe(
    'Knocks the enemy Boss prone and removes the enemy Normal 1.',
  );
});
