import { describe, expect, test } from 'vitest';
import { attackStakes, stakesOf } from '../../../src/games/colosseum/rules/stakes.ts';
import { cards, creature, duel, duelWithDeck } from './support.ts';

describe('the end of a turn', () => {
  const pummeller = creature('JC QC KC', '2C');

  test('two creatures that fall together give two prizes', () => {
    const referee = duel(
      { active: pummeller, prizes: cards('10C 10D 10H') },
      {
        active: creature('KD', '', { damage: 40 }),
        bench: [creature('JS', '', { damage: 20 }), creature('AS')],
      },
    );
    referee.play('attack');
    expect(referee.position().seats[1].active.cards).toEqual(['KD']);
    referee.play('pummel JS');
    expect(referee.position().seats[0].prizes).toHaveLength(1);
    expect(referee.legalMoves()).toEqual(['promote AS']);
  });

  test('Pummel on an empty bench flips no coin', () => {
    const referee = duel({ active: creature('JC QC', '2C') });
    referee.play('attack', ['9S']);
    expect(referee.position().seats[1].hand).toEqual(['9S']);
  });

  test('poison bites after clean-up, and once, though a promotion follows', () => {
    const referee = duel({
      hand: cards('2S 3S 4S 5S 6S 7S'),
      active: creature('QH', '', { damage: 30, status: ['poisoned'] }),
      bench: [creature('JS')],
    });
    referee.play('end');
    expect(referee.position().seats[0].active.damage).toBe(30);
    referee.play('discard 2S', ['6C']);
    expect(referee.position()).toMatchObject({ turn: 0, turnNumber: 3 });
    referee.play('promote JS', ['9D']);
    expect(referee.position().seats[1]).toMatchObject({ hand: ['6C', '9D'], prizes: ['6D'] });
  });

  test('a confused creature that knocks itself out is replaced before clean-up', () => {
    const referee = duel({
      hand: cards('2S 3S 4S 5S 6S 7S'),
      active: creature('QH', '2H 3H', { damage: 20, status: ['confused'] }),
      bench: [creature('JS')],
    });
    referee.play('attack', ['tails', '6C']);
    referee.play('promote JS');
    expect(referee.view(0)).toMatchObject({ phase: 'discard', toMove: 0 });
  });

  test('a win in the last turn beats the turn limit, and leaves the table as it is', () => {
    const referee = duel(
      { hand: ['9S'], active: creature('QH', '2H 3H') },
      { active: creature('KD', '', { damage: 20 }) },
      { rules: { turnLimit: 3 } },
    );
    referee.play('play 9S');
    referee.play('attack');
    expect(referee.result).toEqual({ winners: [0], draw: false, reason: 'no-creatures' });
    expect(referee.position().table).toEqual(['9S']);
  });

  test('paralysis replaces confusion, and poison stays beside it', () => {
    const referee = duel(
      { active: creature('JD QD KD', '2D') },
      { active: creature('AH', '', { status: ['confused', 'poisoned'] }) },
    );
    referee.play('attack');
    expect(referee.position().seats[1].active.status).toEqual(['paralysed', 'poisoned']);
  });

  test('a Defender follows its creature to the bench, and is discarded from there', () => {
    const referee = duel({ hand: ['8S'], active: creature('JH'), bench: [creature('AS')] });
    for (const move of ['play 8S', 'retreat AS', 'end']) referee.play(move);
    expect(referee.position().seats[0].bench[0].defenders).toEqual(['8S']);
    referee.play('end');
    expect(referee.position().discard).toEqual(['8S']);
  });
});

describe('an empty deck', () => {
  test('Professor Oak can draw back the hand that he discarded, but not himself', () => {
    const spare = duelWithDeck('', { hand: ['7S', 'AS'] }, {}).position().discard;
    const referee = duel({ hand: ['7S', 'AS'] }, { hand: spare });
    referee.play('play 7S');
    expect(referee.position().seats[0].hand).toEqual(['AS']);
    expect(referee.position().table).toEqual(['7S']);
  });
});

describe('options', () => {
  test('strict order closes each step once a later one begins, but never benching', () => {
    const referee = duel(
      { hand: cards('2H 9S QS KH AC'), active: creature('QH', '3H'), bench: [creature('JS')] },
      {},
      { rules: { strictOrder: true } },
    );
    referee.play('play 9S');
    expect(() => referee.play('energy 2H QH')).toThrow('too late to attach energy');
    referee.play('evolve KH QH');
    expect(referee.legalMoves()).toEqual(['bench QS', 'evolve QS JS', 'bench AC', 'end']);
  });

  test('every amount in an attack is an option', () => {
    const rules = { evolutionDamage: 50, weakness: 30, plusPowerAdds: 20, defenderBlocks: 70 };
    const referee = duel(
      { hand: ['9S'], active: creature('JC QC', '2C') },
      { active: creature('KD', '', { defenders: ['8H'] }) },
      { rules },
    );
    referee.play('play 9S');
    referee.play('attack');
    expect(referee.position().seats[1].active.damage).toBe(10 + 50 + 30 + 20 - 70);
  });

  test('a Joker never counts as the card after an Ace', () => {
    const referee = duel({ hand: ['X1'], active: creature('AC') });
    expect(referee.legalMoves()).toEqual(['end']);
  });

  test('the rule book follows the rules in play', () => {
    const { game, terms } = duel({}, {}, { rules: { potionHeals: 70, trainersPerTurn: 2 } });
    const text = JSON.stringify(game.rulebook(terms.rules));
    expect(text).toContain('heals up to 70 damage');
    expect(text).toContain('Play up to 2 Trainers');
    expect(text).toContain('takes 20 less if it is attacked next turn');
  });
});

describe('stakes', () => {
  test('an attack shows its sum, and what follows', () => {
    const view = duel({ active: creature('QC KC', '2C 3C') }, { bench: [creature('JS')] }).view(0);
    expect(stakesOf(view, 'attack')).toBe('30 + 10 weakness = 40, leaves 10 HP, pummels (50%)');
    expect(attackStakes(view)).toMatchObject({ ready: true, knocksOut: false, hpLeft: 10 });
  });

  test('a PlusPower says when it makes a knock-out', () => {
    const view = duel({ hand: ['9S'], active: creature('QC KC', '2C 3C') }).view(0);
    expect(stakesOf(view, 'play 9S')).toBe('PlusPower: the attack does 50, knocks out');
  });

  test('confusion shows both sides of the coin', () => {
    const view = duel({ active: creature('QH', '2H 3H', { status: ['confused'] }) }).view(0);
    expect(stakesOf(view, 'attack')).toBe('heads: 20, leaves 30 HP; tails: hits itself for 20');
  });
});
