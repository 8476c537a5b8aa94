import { expect, test } from 'vitest';
import { cards, creature, duel, setUp } from './support.ts';

test.each([
  ['attack', 'The King of Hearts needs 3 energy to attack and has 1.'],
  ['retreat JS', 'The King of Hearts needs 2 energy to retreat and has 1.'],
  ['retreat KD', 'The King of Diamonds is not on your bench.'],
  ['bench AS', 'The Ace of Spades is not in your hand.'],
  ['bench X1', 'That Joker is not a basic creature'],
  ['energy 4D KH', 'The King of Hearts takes only Hearts as energy.'],
  ['energy KS JS', 'The King of Spades is not energy'],
  ['evolve KS JS', 'The Jack of Spades evolves only into the Queen of Spades.'],
  ['evolve X1 JS', 'A Joker goes on a creature of level 2 or more, and this one is level 0.'],
  ['play 4D', 'Potion needs a target: play 4D <creature>.'],
  ['play 4D JS', 'The Jack of Spades has no damage to heal.'],
  ['play 3D', "Your rival's hand is empty"],
  ['play 3D KD', 'Evil Bill takes no target'],
  ['play 5D KD', 'The King of Diamonds is not on either bench.'],
  ['play 6S KD', 'The King of Diamonds has no energy to remove.'],
  ['play 10S', 'The King of Hearts has no status for Heal to clear.'],
  ['discard 4D', 'You discard only at the end of your turn'],
  ['energy 4D', 'Write it as energy <card> <creature>.'],
  ['bench 11S', '"11s" is not a card'],
])('"%s" is refused with the rule that it breaks', (move, message) => {
  const referee = duel({
    hand: cards('3D 4D 5D 6S 10S KS X1'),
    active: creature('KH', '2H'),
    bench: [creature('JS')],
  });
  expect(() => referee.play(move)).toThrow(message);
});

test('a question must be answered before anything else', () => {
  const referee = duel({ hand: ['3S'] }, { hand: ['2D'] });
  referee.play('play 3S');
  expect(() => referee.play('end')).toThrow("First take a card from your rival's hand.");
  expect(() => setUp('2C 3C JH 2H 3H 4H 5H KC 6H 7H 8H 9H').play('ready')).toThrow(
    'First lay your active creature.',
  );
});

test.each([
  [{ hand: ['KD'] }, 'KD appears twice, in seats.0.hand and seats.1.active'],
  [{ active: creature('JH KH') }, 'seats.0.active.cards is a broken evolution: KH cannot go on JH'],
  [{ active: creature('JH QH X1') }, 'X1 cannot go on JH QH'],
  [{ active: creature('X1') }, 'must begin with a Jack, Queen, King or Ace, not X1'],
  [{ active: creature('QH', '2S') }, 'energy must be number cards of hearts, not 2S'],
  [{ active: creature('QH', '', { damage: 40 }) }, 'damage must be under its 40 HP, not 40'],
  [{ active: creature('QH', '', { defenders: ['9S'] }) }, 'defenders must be 8s, not 9S'],
  [
    { active: creature('QH', '', { status: ['confused', 'paralysed'] }) },
    'cannot be both confused and paralysed',
  ],
  [
    { bench: [creature('JS', '', { status: ['poisoned'] })] },
    'seats.0.bench.0.status must be empty on the bench',
  ],
  [{ bench: cards('JS QS KS AS').map((card) => creature(card)) }, 'must list at most 3, not 4'],
  [{ active: null }, 'seats.0.active must be an object, not null'],
  [{ prizes: [] }, 'seats.0.prizes must list at least 1'],
])('an impossible side says what is wrong and where: %j', (side, message) => {
  expect(() => duel(side)).toThrow(message);
});

test('a position has nothing on the table', () => {
  expect(() => duel({}, {}, { table: ['9S'] })).toThrow('table must be empty');
});
