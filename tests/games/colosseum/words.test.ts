import { expect, test } from 'vitest';
import { moveWording } from '../../../src/engine/moves.ts';
import { colosseum } from '../../../src/games/colosseum/rules/index.ts';
import { everythingSaid } from '../said.ts';
import { cards, creature, duel } from './support.ts';

test.each([
  ['energy 4H QH', 'Give the 4 of Hearts to the Queen of Hearts as energy'],
  ['evolve KH QH', 'Evolve the Queen of Hearts into the King of Hearts'],
  ['bench KH', 'Put the King of Hearts on the bench'],
  ['play 9S', 'Play the 9 of Spades as PlusPower'],
  ['play 5C JS', 'Play the 5 of Clubs as Transfer on the Jack of Spades'],
  ['play 5C QC', "Play the 5 of Clubs as Transfer on Bo's Queen of Clubs"],
  ['retreat JS', 'Retreat, and send in the Jack of Spades'],
  ['attack', "Attack Bo's King of Diamonds"],
])('%s is put in words', (move, words) => {
  const referee = duel(
    { hand: cards('4H 5C 9S KH'), active: creature('QH', '2H 3H'), bench: [creature('JS')] },
    { bench: [creature('QC')] },
  );
  expect(moveWording(colosseum, referee.view(0), referee.names)(move)).toBe(words);
});

test.each([
  ['4H', '2H 3H', 'Play cards, then attack or end your turn.'],
  ['4C', '2H 3H', 'Attack, or end your turn.'],
  ['4H', '2H', 'Play cards or end your turn. Your creature needs 1 more Hearts energy.'],
  ['4C', '2H', 'You have nothing to play and cannot attack, so your turn must end.'],
])(
  'holding %s, with energy %s, the prompt asks only for what can be done',
  (hand, energy, asked) => {
    const referee = duel({ hand: cards(hand), active: creature('QH', energy) });
    expect(colosseum.prompt(referee.view(0), referee.names)).toBe(asked);
    expect(colosseum.prompt(referee.view(1), referee.names)).toMatch(/^Play cards, then attack/);
  },
);

test.each(['one', 'two'])('no log, prompt, reason or refusal holds a card in notation', (seed) => {
  const said = everythingSaid(colosseum, { rules: { openingHand: 2, turnLimit: 40 } }, seed);
  expect(said.length).toBeGreaterThan(200);
  expect(said.filter((line) => /\b(\d+|[JQKA])[CDHS]\b|\bX\d/.test(line))).toEqual([]);
});
