// A board for each seat, and a long hand of playing cards.

import { defineGame, grid, hand, pile, PLAYING_CARDS } from 'homebrawl/kit';

export default defineGame({
  id: 'raid',
  name: 'Raid',
  goal: "Spend your cards to drop bombs in a line on your rival's yard.",
  seats: 2,
  zones: { deck: pile({ cards: PLAYING_CARDS, seenBy: 'nobody' }), spent: pile() },
  each: { hand: hand(), yard: grid({ columns: 4, rows: 4, pieces: ['bomb'] }) },
  endings: { line: 'Three bombs lay in a line.', spent: 'The cards ran out.' },
  setUp(game) {
    for (const seat of game.seats) game.draw(game.deck, seat.hand, 13);
  },
  moves: (move) => ({
    drop: move
      .card('card', { from: 'hand' })
      .cell('spot', { on: 'yard' })
      .require(
        (game, _, spot) => !game.seat(game.after(game.mover)).yard.at(spot),
        'A bomb is there already.',
      )
      .does('Spend a card, and drop a bomb.', (game, card, spot) => {
        const { yard } = game.seat(game.after(game.mover));
        game.move(card, game.me.hand, game.spent);
        yard.set(spot, { kind: 'bomb', owner: game.mover });
        if (yard.longestLine(spot) >= 3) game.win(game.mover, 'line');
        if (game.spent.length === 26) game.tie('spent');
        game.endTurn();
      }),
  }),
});
