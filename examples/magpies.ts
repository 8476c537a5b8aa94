// A card game with hidden hands, in which it pays to remember what you have seen.

import { counter, defineGame, hand, numberOption, pile } from 'homebrawl/kit';

const TREASURES = [
  { id: 'button', name: 'a button', worth: 1 },
  { id: 'pin', name: 'a pin', worth: 2 },
  { id: 'marble', name: 'a marble', worth: 3 },
  { id: 'key', name: 'a key', worth: 4 },
  { id: 'spoon', name: 'a spoon', worth: 5 },
  { id: 'coin', name: 'a coin', worth: 6 },
  { id: 'bell', name: 'a bell', worth: 7 },
  { id: 'ring', name: 'a ring', worth: 8 },
];

export default defineGame({
  id: 'magpies',
  name: 'Magpies',
  goal: 'Line your nest with the best pairs of treasures before the lawn is picked clean.',
  seats: { min: 2, max: 4 },

  options: {
    dealt: numberOption('First cards', 2, { min: 1, max: 5, help: 'How many cards are dealt.' }),
  },

  zones: {
    lawn: pile({ cards: TREASURES.flatMap((card) => [card, card, card, card]), seenBy: 'nobody' }),
  },
  each: {
    hand: hand(),
    nest: pile(),
    score: counter(),
  },

  endings: { bare: 'The lawn was bare, and the nests were counted.' },

  setUp(game) {
    for (const seat of game.seats) game.draw(game.lawn, seat.hand, game.rules.dealt);
  },

  onTurn(game) {
    if (game.lawn.length === 0) game.winByMost((seat) => seat.score, 'bare');
    else game.draw(game.lawn, game.me.hand);
  },

  moves: (move) => ({
    nest: move
      .card('card', { from: 'hand' })
      .require(
        ({ me }, card) => me.hand.filter((held) => held === card).length >= 2,
        'Only a pair can go in your nest.',
      )
      .inWords((_, card) => `Nest ${card.name} and its twin`)
      .does('Put a pair in your nest, and score what one of them is worth.', (game, card) => {
        game.move(card, game.me.hand, game.me.nest);
        game.move(card, game.me.hand, game.me.nest);
        game.me.score += card.worth;
        game.endTurn();
      }),

    swap: move
      .seat('rival')
      .require((game, rival) => game.seat(rival).hand.length > 0, 'That hand is empty.')
      .card('card', { from: 'hand', secret: true })
      .inWords((game, rival, card) => `Swap ${card.name} with ${game.who(rival)}`)
      .does('Snatch a card from a rival, unseen, and leave one of yours.', (game, rival, card) => {
        game.draw(game.seat(rival).hand, game.me.hand);
        game.move(card, game.me.hand, game.seat(rival).hand);
        game.endTurn();
      }),

    peek: move
      .seat('rival')
      .inWords((game, rival) => `Peek at ${game.whose(rival)} hand`)
      .does("Look at a rival's hand.", (game, rival) => {
        game.show(game.seat(rival).hand, game.mover);
        game.endTurn();
      }),
  }),
});
