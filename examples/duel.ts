// A whole game, to change into your own. The kit's manual is docs/kit.md in the homebrawl package.

import { counter, defineGame, hand, numberOption, pile, toggleOption } from 'homebrawl/kit';

// A card needs an id, which players type. Its other fields are whatever your rules need.
// The small beasts bite hardest, but are the easiest to block.
const BEASTS = [
  { id: 'wasp', name: 'a wasp', size: 1, bite: 3 },
  { id: 'rat', name: 'a rat', size: 2, bite: 3 },
  { id: 'fox', name: 'a fox', size: 3, bite: 2 },
  { id: 'wolf', name: 'a wolf', size: 4, bite: 2 },
  { id: 'bear', name: 'a bear', size: 5, bite: 1 },
  { id: 'dragon', name: 'a dragon', size: 6, bite: 1 },
];

export default defineGame({
  id: 'duel',
  name: 'Duel',
  goal: "Draw out your rival's big beasts, then bite with your small ones until no heart is left.",
  minutes: 5,
  seats: 2,

  // House rules. Players set them before a game, and your code reads them from `game.rules`.
  options: {
    hearts: numberOption('Hearts', 4, { min: 1, max: 12, help: 'What each player starts with.' }),
    braveWasps: toggleOption('Brave wasps', true, { help: 'A wasp can block a dragon.' }),
  },

  // Zones say where things lie, and who sees them. These are shared, as in `game.deck`.
  zones: {
    deck: pile({ cards: [...BEASTS, ...BEASTS, ...BEASTS, ...BEASTS], seenBy: 'nobody' }),
    arena: pile(),
    discards: pile(),
  },

  // Each player has one of these. `game.me.hand` is the mover's, and only its owner sees a hand.
  each: {
    hand: hand(),
    hearts: counter(),
  },

  // Each way that the game can end, with the sentence that players read.
  endings: {
    knockout: 'The last heart was lost.',
  },

  // This runs once, before the first turn.
  setUp(game) {
    for (const seat of game.seats) {
      seat.hearts = game.rules.hearts;
      game.draw(game.deck, seat.hand, 3);
    }
  },

  // This runs as each turn begins. A face-down pile needs no shuffling: every draw is random.
  onTurn(game) {
    if (game.deck.length === 0) game.moveAll(game.discards, game.deck);
    game.draw(game.deck, game.me.hand);
  },

  // A move is a chain: when it may be made, what is chosen, what must hold, and what it does.
  // A player who breaks a condition is told its sentence.
  moves: (move) => ({
    attack: move
      .during('turn', 'Block the attack first, or take the bite.')
      .card('beast', { from: 'hand' })
      .inWords((game, beast) => `Attack with ${beast.name}`)
      .does('Send a beast into the arena.', (game, beast) => {
        game.move(beast, game.me.hand, game.arena);
        // The rival moves next, though it is still this player's turn.
        game.ask(game.after(game.mover));
      }),

    rest: move
      .during('turn', 'Block the attack first, or take the bite.')
      .require((game) => game.me.hand.length === 1, 'You may rest only with one card in hand.')
      .does('With only one card in hand, draw another in place of attacking.', (game) => {
        game.draw(game.deck, game.me.hand);
        game.endTurn();
      }),

    block: move
      .during('answer', 'Nothing is attacking you.')
      .card('beast', { from: 'hand' })
      .require((game, beast) => {
        const isBrave = game.rules.braveWasps && beast.id === 'wasp';
        return game.arena.some((foe) => beast.size > foe.size || (isBrave && foe.id === 'dragon'));
      }, 'That beast is too small to block this one.')
      .inWords((game, beast) => `Block with ${beast.name}`)
      .does('Stop an attack with a bigger beast. Both are discarded.', (game, beast) => {
        game.moveAll(game.arena, game.discards);
        game.move(beast, game.me.hand, game.discards);
        game.endTurn();
      }),

    ouch: move
      .during('answer', 'Nothing is attacking you.')
      .inWords(() => 'Take the bite')
      .does('Keep your beasts, and lose as many hearts as the attacker bites.', (game) => {
        for (const foe of game.arena) game.me.hearts = Math.max(0, game.me.hearts - foe.bite);
        game.moveAll(game.arena, game.discards);
        game.say(`${game.whose(game.mover)} hearts fell to ${game.me.hearts}.`);
        if (game.me.hearts === 0) game.win(game.turn, 'knockout');
        game.endTurn();
      }),
  }),
});
