import { icons } from '@iconify-json/game-icons';
import { describe, expect, test } from 'vitest';
import { ATTACKS, DEFENCES, heroSchema } from '../../../src/games/sky-ace/rules/hero.ts';
import { STARTER_HEROES } from '../../../src/games/sky-ace/rules/starter-heroes.ts';
import { createMatch, loadMatch } from '../../../src/index.ts';
import { BRAWLER } from './support.ts';

/** A game of one-card hands whose opening draws are given: card stood on, then hand, by seat. */
function dealt(opening, seats) {
  const heroes = Array.from({ length: seats }, () => ({ hero: BRAWLER }));
  const record = createMatch({ game: 'sky-ace', seats: heroes, rules: { life: 1 } }).record();
  return loadMatch({ ...record, opening });
}

describe('set-up', () => {
  test('the highest card stands at 0,0, fixes the colours and places the others in order', () => {
    const match = dealt(['5H', '2C', 'KS', '3C', '9C', '4C'], 3);
    expect(match.position()).toMatchObject({ turn: 1, turnNumber: 0, origin: 'black' });
    expect(match.position().seats.map(({ at }) => at)).toEqual([null, '0,0', null]);
    expect(match.legalMoves()).toEqual(['-1,-1', '1,-1', '-1,1', '1,1'].map((s) => `setup 2 ${s}`));
    expect(() => match.play('setup 0 1,0')).toThrow('the one on the 9 of Clubs is next');
    expect(() => match.play('setup 2 2,2')).toThrow('next to one that is already placed');

    match.play('setup 2 1,1');
    match.play('setup 0 2,1');
    expect(match.view(1)).toMatchObject({ toMove: 1, turnNumber: 1, phase: 'attack' });
  });

  test('chance picks the starter only among equal cards', () => {
    expect(dealt(['KH', '2C', 'KS', '3C', 1], 2).toMove).toBe(1);
    expect(() => dealt(['KH', '2C', 'KS', '3C', '2H', '4C', 2], 3)).toThrow('It can be 0 or 1');
    expect(() => dealt(['KH', '2C', 'AS', '3C', 1], 2)).toThrow('spare');
  });

  test('beside a Joker, the first plain card fits anywhere and fixes the colours', () => {
    const match = dealt(['X1', '2C', '7H', '3C'], 2);
    expect(match.legalMoves()).toHaveLength(8);
    expect(match.position().origin).toBe('red');
    match.play('setup 1 1,0');
    expect(match.position().origin).toBe('black');
  });

  test('when everybody stands on a Joker, the first card of play fixes the colours', () => {
    const match = dealt(['X1', '2C', 'X2', '3H', 0], 2);
    match.play('setup 1 1,1');
    match.play('hold');
    const position = match.position();
    const reloaded = createMatch({ game: 'sky-ace', position });
    expect(reloaded.legalMoves()).toEqual(['move 3H 1,0', 'move 3H 0,1', 'knockback 3H 0']);
    reloaded.play('move 3H 1,0');
    expect(reloaded.view(null)).toMatchObject({ origin: 'black', coloursFixed: true });
  });

  test('one deck is just enough for six of the strongest heroes', () => {
    const seats = Array.from({ length: 6 }, () => ({}));
    const match = createMatch({ game: 'sky-ace', seats, rules: { life: 8, sharedDeck: true } });
    expect(match.view(0).seats.map(({ handCount }) => handCount)).toEqual([8, 8, 8, 8, 8, 8]);
    expect(match.view(0).seats[0].deckCount).toBe(0);
  });

  test('a game needs two teams', () => {
    const seats = [{ team: 1 }, { team: 1 }];
    expect(() => createMatch({ game: 'sky-ace', seats })).toThrow('two teams or more');
  });
});

describe('heroes', () => {
  const withHero = (hero) => createMatch({ game: 'sky-ace', seats: [{ hero }, {}], seed: 1 });

  test('a starter hero named by its id is stored whole, and shown with its flavour', () => {
    const match = withHero('slaymaster');
    const { hero } = match.record().seats[0];
    expect(hero.attacks).toEqual(['stealth', 'hand', 'distance', 'charge']);
    expect(match.view(null).seats[0].hero).toEqual({ ...hero, life: 6 });
  });

  test('seats without a hero get different ones, and never one already chosen', () => {
    for (let seed = 0; seed < 20; seed++) {
      const seats = [{}, {}, { hero: 'frostbite' }, {}, {}, {}];
      const record = createMatch({ game: 'sky-ace', seats, seed }).record();
      expect(new Set(record.seats.map(({ hero }) => hero.id)).size).toBe(6);
    }
  });

  test.each([
    ['slaymister', 'no hero "slaymister". Did you mean "slaymaster"?'],
    [{ ...BRAWLER, attacks: ['hand', 'hand', 'charge', 'stealth'] }, 'attacks must list hand,'],
    [{ ...BRAWLER, life: 9 }, 'life must be at most 8'],
    [{ attacks: BRAWLER.attacks }, 'defences is missing'],
  ])('a bad hero is refused: %j', (hero, message) => {
    expect(() => withHero(hero)).toThrow(message);
  });

  test('every starter hero is whole, has a real emblem, and fights in its own way', () => {
    for (const hero of STARTER_HEROES) {
      expect(heroSchema.parse(hero)).toEqual(hero);
      expect(hero.emblem in icons.icons, hero.emblem).toBe(true);
      expect(Object.keys(hero.flavour).sort()).toEqual([...ATTACKS, ...DEFENCES].sort());
    }
    expect(new Set(STARTER_HEROES.map(({ id }) => id)).size).toBe(12);
    expect(new Set(STARTER_HEROES.map(({ attacks }) => attacks.join())).size).toBe(12);
  });
});
