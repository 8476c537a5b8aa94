import { describe, expect, test } from 'vitest';
import { ITEM_EFFECTS } from '../../../src/collection/toy.ts';
import { createRandom } from '../../../src/engine/random.ts';
import carpet from '../../../src/games/carpet/index.ts';
import { attackOdds, defaultLineUp, stakesOf } from '../../../src/games/carpet/rules/index.ts';
import { createMatch, loadMatch } from '../../../src/index.ts';
import { vocabularyOf } from '../../../src/inventions/inventive-game.ts';
import { builtInOf } from '../../../src/inventions/read.ts';
import { ruleInWords } from '../../../src/inventions/sentence.ts';
import { describeInventions } from '../../inventions/suite.ts';
import { throughJson, variedMove } from '../../support/play.ts';
import { IDEAS } from './ideas.ts';
import { battle, carrying, figure, play, prone } from './support.ts';

const CRAMPED = { generalCount: 1, normalCount: 2, columns: 7, rows: 7, turnLimit: 16 };

/** The checks choose their own house rules. Small battles are quick, and more happens in them. */
const SMALL = { bossCount: 1, generalCount: 1, normalCount: 1, columns: 5, rows: 7, actions: 4 };
const smallOptions = Object.entries(SMALL).map(([name, most]) => [
  name,
  { ...carpet.options[name], default: most, max: most },
]);
describeInventions(
  { ...carpet, options: { ...carpet.options, ...Object.fromEntries(smallOptions) } },
  { turnLimit: 16 },
);

const shipped = (id) => carpet.inventing.shipped.find((invention) => invention.id === id);
const usesIn = (match) => match.legalMoves().filter((move) => move.startsWith('use '));
const isProne = (match, seat, id) => figure(match, seat, id).prone;

describe('bomb', () => {
  const inventions = ['bomb'];

  test('for 1 point, every other figure within one card length takes a hit', () => {
    const match = battle(
      { normal1: carrying('g10', 'bomb'), normal2: 'f10', boss: 'a1' },
      { boss: 'g13', general1: 'g14', normal1: prone('h10'), normal2: carrying('g9', 'ward') },
      { inventions },
    );
    match.play('use bomb 0.normal1');
    expect(match.position().actions).toBe(4);
    expect(isProne(match, 1, 'boss')).toBe(true);
    expect(isProne(match, 0, 'normal2')).toBe(true);
    expect(figure(match, 1, 'normal1')).toBeUndefined();
    expect(match.position().used).toEqual(['ward']);
    expect([isProne(match, 0, 'normal1'), isProne(match, 1, 'general1')]).toEqual([false, false]);
  });

  test('it works once a game, whoever carries it', () => {
    const ours = { normal1: carrying('g10', 'bomb'), boss: 'h10' };
    const match = battle(ours, { boss: 'g12' }, { inventions });
    play(match, 'use bomb 0.normal1', 'stand boss', 'give bomb boss', 'end', 'end');
    expect(usesIn(match)).toEqual([]);
    expect(() => match.play('use bomb 0.boss')).toThrow('Bomb works only once a game.');
  });

  test('a prone or driving figure cannot use it, and using it sends escorts away', () => {
    const down = battle({ boss: prone('g10', 'bomb') }, { boss: 'g12' }, { inventions });
    expect(() => down.play('use bomb 0.boss')).toThrow('Boss is prone, and must stand up first.');

    const ours = { general1: carrying('g10', 'bomb', 'vehicle'), normal1: 'g9' };
    const match = play(battle(ours, { boss: 'g14' }, { inventions }), 'drive general1');
    expect(usesIn(match)).toEqual([]);
    play(match, 'move general1 g13', 'use bomb 0.general1');
    expect(match.legalMoves().filter((move) => move.startsWith('follow'))).toEqual([]);
  });
});

test('bandage: once a turn, for nothing, a touching prone friend stands up', () => {
  const ours = { boss: carrying('g10', 'bandage'), normal1: prone('h10'), normal2: prone('f10') };
  const match = battle(
    { ...ours, normal3: prone('j10') },
    { boss: prone('g11') },
    { inventions: ['bandage'] },
  );
  match.play('use bandage 0.boss');
  expect(match.legalMoves()).toEqual(['choose 0.normal1', 'choose 0.normal2']);
  match.play('choose 0.normal2');
  expect(figure(match, 0, 'normal2')).toMatchObject({ prone: false, wounded: false });
  expect(match.position()).toMatchObject({ actions: 5, used: ['bandage'] });
  expect(usesIn(match)).toEqual([]);
  expect(usesIn(play(match, 'end', 'end'))).toEqual(['use bandage 0.boss']);
});

test('tractor-beam: once a turn, for 2 points, any one figure goes to any free hex', () => {
  const match = battle(
    { boss: carrying('a1', 'tractor-beam') },
    { boss: 'm25' },
    { inventions: ['tractor-beam'] },
  );
  match.play('use tractor-beam 0.boss');
  expect(match.legalMoves().toSorted()).toEqual(['choose 0.boss', 'choose 1.boss']);
  expect(() => match.play('choose boss')).toThrow('Did you mean "0.boss" or "1.boss"?');
  match.play('choose 1.boss');
  expect(match.legalMoves()).toHaveLength(13 * 25 - 2);

  const resumed = play(loadMatch(throughJson(match.record())), 'choose b1');
  expect(figure(resumed, 1, 'boss').at).toBe('b1');
  expect(resumed.position().actions).toBe(3);
  expect(usesIn(resumed)).toEqual([]);
});

test('long-shot: its gun shoots one card length further', () => {
  const theirs = { boss: 'g19', general1: 'g20' };
  const targets = (inventions) =>
    battle({ general1: 'g10', boss: 'g17' }, theirs, { inventions })
      .legalMoves()
      .filter((move) => move.startsWith('attack'));
  expect(targets([])).toEqual([]);
  expect(targets(['long-shot'])).toEqual(['attack general1 boss']);
});

test('lucky: once a turn, its missed attack is rolled again', () => {
  const match = battle({ boss: 'g10' }, { boss: 'g11' }, { inventions: ['lucky'] });
  expect(stakesOf(match.view(0), 'attack boss boss')).toMatch(/, with a second try$/);
  match.play('attack boss boss', [1, 6]);
  expect(stakesOf(match.view(0), 'attack boss boss')).toBe('removes on 6+: 58%');
  expect(isProne(match, 1, 'boss')).toBe(true);
  expect(match.position().actions).toBe(4);
  expect(() => match.play('attack boss boss', [1, 6])).toThrow('is spare');
  play(match, 'end', 'end').play('attack boss boss', [2, 3]);
  expect(match.result).toBeNull();
});

describe('boss-hunt', () => {
  const inventions = ['boss-hunt'];

  test('a side that loses its last Boss loses', () => {
    const theirs = { boss: 'g11', boss2: 'h10', normal1: 'f10', normal2: 'a25' };
    const match = battle({ boss: 'g10' }, theirs, { inventions, rules: { bossCount: 2 } });
    match.play('attack boss normal1', [12]);
    match.play('attack boss boss2', [12]);
    expect(match.result).toBeNull();
    match.play('attack boss boss', [12]);
    expect(match.result).toEqual({ winners: [0], draw: false, reason: 'invention' });
  });

  test('a side that never had a Boss has not lost one', () => {
    const match = battle({ boss: 'g10' }, { normal1: 'g11', normal2: 'a25' }, { inventions });
    match.play('attack boss normal1', [12]);
    expect(match.result).toBeNull();
  });

  test('a side can bomb its own', () => {
    const ours = { boss: prone('g10'), normal1: carrying('h10', 'bomb') };
    const match = battle(ours, undefined, { inventions: ['bomb', 'boss-hunt'] });
    expect(play(match, 'use bomb 0.normal1').result.winners).toEqual([1]);
  });
});

test('a power is its own toy’s alone, and goes by that toy’s side', () => {
  const toy = { id: 'rex', name: 'Rex' };
  const seats = [
    { figures: { general1: { toy: { ...toy, powers: [shipped('long-shot')] } } } },
    { figures: { general1: { toy } } },
  ];
  const match = battle({ general1: 'g10', normal1: 'h10' }, { general1: 'g19' }, { seats });
  const attacks = () => match.legalMoves().filter((move) => move.startsWith('attack'));
  expect(attacks()).toEqual(['attack general1 general1']);
  match.play('end');
  expect(attacks()).toEqual([]);
});

test('a rule for each side can change its own figures and its rival’s', () => {
  const every = (of) => ({ word: 'every', of });
  const steps = [
    { word: 'more-attack', target: every('yours'), amount: 2 },
    { word: 'less-hit-on', target: every('rivals'), amount: 1 },
  ];
  const cheer = {
    name: 'Cheer',
    holder: 'table',
    heldBy: { seat: 1 },
    when: 'each-side',
    do: steps,
  };
  const match = battle({ boss: 'g10' }, { boss: 'g11' }, { inventions: [cheer] });
  const lowestHit = () => attackOdds(match.view(0), 'boss', 'boss').oneHit.roll;
  expect(lowestHit()).toBe(6);
  match.play('end');
  expect(lowestHit()).toBe(3);
});

describe('an invented item', () => {
  const item = (id) => ({ ...shipped('bomb'), id, name: id.toUpperCase() });

  test('joins the scatter, and goes by its whole id and its own name', () => {
    const match = createMatch({ game: 'carpet', seed: 1, inventions: [item('warden')] });
    for (let side = 0; side < 2; side++) play(match, ...defaultLineUp(match.view(match.toMove)));
    expect(Object.keys(match.position().floor)).toEqual([...ITEM_EFFECTS, 'warden']);
    expect(match.view(0).items.at(-1)).toMatchObject({ id: 'warden', kind: 'warden' });
    expect(match.log(null)).toContain('WARDEN landed on the carpet.');
  });

  test('is no ward for beginning like one', () => {
    const match = battle(
      { boss: 'g10' },
      { boss: carrying('g11', 'warden') },
      { inventions: [item('warden')] },
    );
    match.play('attack boss boss', [6]);
    expect(isProne(match, 1, 'boss')).toBe(true);
  });

  test.each([
    [
      [item('ward')],
      {},
      'The item "WARD" has the id "ward", which belongs to the game’s own ward.',
    ],
    [[item('boots2')], { items: [] }, 'belongs to the game’s own boots'],
    [
      ['bomb', 'bandage'],
      { items: Array(17).fill('ward') },
      '18 items, so "Bandage" is one too many',
    ],
    [['bomb'], { columns: 3, normalCount: 1 }, '9 items, so "Bomb" is one too many'],
  ])('is refused by name if it clashes or does not fit: %#', (inventions, rules, message) => {
    expect(() => createMatch({ game: 'carpet', inventions, rules })).toThrow(message);
  });
});

describe('a renamed copy of the game’s own items', () => {
  const usual = builtInOf(vocabularyOf(carpet), createMatch({ game: 'carpet' }).view(0).rules);
  const copies = usual.map((item) => ({ ...item, id: `my-${item.id}`, name: `My ${item.name}` }));
  const verbs = new Set();

  /** Each verb is as likely as any other, so that items are taken and used. */
  function playedWith(terms, seed) {
    const match = createMatch({ game: 'carpet', seed, ...terms });
    const random = createRandom(seed, 'moves');
    const seen = [];
    while (match.toMove !== null) {
      const move = variedMove(match, random);
      seen.push(match.legalMoves().join(), match.view(null).actions);
      match.play(move);
    }
    for (const { type } of match.events(null)) verbs.add(type);
    return JSON.stringify([seen, match.record().moves, match.result]).replaceAll('my-', '');
  }

  test('plays the same game in their place', () => {
    const rules = { ...CRAMPED, turnLimit: 40 };
    for (let seed = 0; seed < 6; seed++) {
      const copied = playedWith({ rules: { ...rules, items: [] }, inventions: copies }, seed);
      expect(copied).toBe(playedWith({ rules }, seed));
    }
    expect([...verbs]).toEqual(expect.arrayContaining(['teleport', 'drive', 'warded', 'restored']));
  });

  test('can be changed: the cheaper of two portals goes first', () => {
    const gate = {
      name: 'Gate',
      holder: 'item',
      when: 'always',
      do: { word: 'teleport', points: 1 },
    };
    const match = battle({ boss: carrying('a1', 'portal', 'gate') }, undefined, {
      inventions: [gate],
    });
    expect(stakesOf(match.view(0), 'teleport boss g9')).toBe('1 point');
    expect(play(match, 'teleport boss g9').position()).toMatchObject({
      actions: 4,
      used: ['gate'],
    });
    expect(play(match, 'teleport boss a1').position().actions).toBe(2);
  });
});

describe('a child’s ideas', () => {
  const duel = (idea, ours, theirs = { boss: 'g11', normal4: 'a25' }) =>
    battle(ours, theirs, { inventions: [IDEAS[idea]] });

  test('a frozen figure can neither move nor attack in its next turn', () => {
    const match = duel('freeze', { boss: carrying('g10', 'freeze-ray') });
    match.play('attack boss boss', [6]);
    play(match, 'end', 'stand boss');
    expect(match.legalMoves().filter((move) => / boss /.test(move))).toEqual([]);
    expect(() => match.play('attack boss boss')).toThrow('An invention keeps Boss from attacking.');
    expect(play(match, 'end', 'end').legalMoves()).toContain('attack boss boss');
  });

  test('double hits, which the stakes know of', () => {
    const match = duel('double', { boss: carrying('g10', 'mega-hammer') });
    expect(stakesOf(match.view(0), 'attack boss boss')).toBe('removes on 6+: 58%');
    match.play('attack boss boss', [6]);
    expect(figure(match, 1, 'boss')).toBeUndefined();
  });

  test('a shield that needs heads, which the stakes warn of', () => {
    const match = duel('shield', { boss: 'g10' });
    expect(stakesOf(match.view(0), 'attack boss boss')).toMatch(
      /^knocks prone.*unless luck steps in$/,
    );
    match.play('attack boss boss', [6, 'heads']);
    expect(match.log(null).at(-1)).toMatch(/^A hit on .* Boss was cancelled\.$/);
  });

  test('stealing', () => {
    const match = duel(
      'steal',
      { boss: carrying('a1', 'magnet') },
      { boss: carrying('m25', 'clock') },
    );
    play(match, 'use magnet 0.boss', 'choose clock');
    expect([0, 1].map((seat) => figure(match, seat, 'boss').items)).toEqual([
      ['clock', 'magnet'],
      [],
    ]);
  });

  test('growing with each win', () => {
    const match = duel('grows', { boss: 'g10' }, { normal1: 'g11', boss: 'h10' });
    match.play('attack boss normal1', [8]);
    match.play('attack boss boss', [4]);
    expect(isProne(match, 1, 'boss')).toBe(true);
  });

  test('a push, straight away from the attacker', () => {
    const match = duel('push', { boss: carrying('g10', 'big-boot') }, { boss: 'h10' });
    match.play('attack boss boss', [6]);
    expect(figure(match, 1, 'boss').at).toBe('k10');
  });

  test('coming back to life', () => {
    const match = duel('revive', { normal1: carrying('g10', 'magic-egg') });
    play(match, 'use magic-egg 0.normal1', 'choose 0.boss', 'choose f10');
    expect(figure(match, 0, 'boss')).toMatchObject({ at: 'f10', prone: false });
  });

  test('poison takes a side’s last figure on its own turn', () => {
    const match = duel('poison', { boss: carrying('g10', 'poison') }, { boss: prone('g11') });
    play(match, 'use poison 0.boss', 'choose 1.boss', 'end', 'end');
    expect(match.result).toEqual({ winners: [0], draw: false, reason: 'eliminated' });
  });

  test('a blast that takes both sides’ last figures is a draw', () => {
    const match = duel('explodes', { boss: 'g10' }, { boss: 'g11' });
    match.play('attack boss boss', [12]);
    expect(match.result).toMatchObject({ winners: [0, 1], draw: true });
  });

  test('a cloak that hides from all but a touch', () => {
    const match = duel(
      'invisible',
      { boss: 'g10', general1: 'g8' },
      { boss: carrying('g11', 'cloak') },
    );
    expect(match.legalMoves().filter((move) => move.startsWith('attack'))).toEqual([
      'attack boss boss',
    ]);
  });
});

test('a marked figure is named before anything of its own is', () => {
  const step = { word: 'cannot-move', target: { word: 'every', of: 'in-reach' } };
  const clauses = [{ when: 'always', marked: true, do: step }];
  expect(ruleInWords(vocabularyOf(carpet), { name: 'Glow', holder: 'toy', clauses })).toBe(
    'For a figure with Glow on it, every rival figure in reach of its weapon cannot move.',
  );
});
