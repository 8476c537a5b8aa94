// Up to eight seats, with many counters, wordy cards, a long run of numbers and a loose die.

import { counter, defineGame, hand, note, pile } from 'homebrawl/kit';

const WARES = [
  { id: 'lamp', name: 'an Extraordinary Lamp', cost: 3, fame: 2, text: 'Rub it for two fame.' },
  { id: 'rug', name: 'a Flying Rug', cost: 4, fame: 3, colour: 'red', icon: '🧶' },
  { id: 'figs', name: 'Figs', cost: 1, fame: 1, colour: 'green' },
  { id: 'ruby', name: 'a Ruby', cost: 5, fame: 4, colour: 'red' },
  { id: 'map', name: 'a <b>Map</b>', cost: 2, fame: 1, colour: 'yellow' },
];
const GOODS = ['wood', 'wheat', 'silk', 'spice', 'water'] as const;

export default defineGame({
  id: 'bazaar',
  name: 'Bazaar',
  goal: 'Turn coins and gems into the most fame.',
  seats: { min: 1, max: 8 },
  zones: {
    caravan: pile({ cards: WARES.flatMap((ware) => Array(12).fill(ware)), seenBy: 'nobody' }),
    stall: pile(),
    lastOffer: note<{ by: string; coins: number } | null>(null),
    passes: note(0, { offTable: true }),
  },
  each: {
    hand: hand(),
    shown: pile(),
    coins: counter({ start: 30 }),
    fame: counter(),
    wood: counter(),
    wheat: counter(),
    silk: counter(),
    spice: counter(),
    water: counter(),
  },
  endings: { dusk: 'The bazaar closed.' },
  setUp(game) {
    for (const seat of game.seats) game.draw(game.caravan, seat.hand, 4);
  },
  onTurn(game) {
    game.draw(game.caravan, game.stall, 3 - game.stall.length);
    if (game.turnNumber > 16) game.winByMost(({ fame }) => fame, 'dusk');
  },
  moves: (move) => ({
    buy: move
      .card('ware', { from: 'stall' })
      .require(({ me }, ware) => ware.cost <= me.coins, 'You cannot afford that.')
      .does('Buy a ware.', (game, ware) => {
        game.me.coins -= ware.cost;
        game.move(ware, game.stall, game.me.hand);
        game.endTurn();
      }),
    show: move.card('ware', { from: 'hand' }).does('Show a ware off.', (game, ware) => {
      game.move(ware, game.me.hand, game.me.shown);
      game.me.fame += ware.fame;
      game.endTurn();
    }),
    gather: move.word('goods', GOODS).does('Roll for goods.', (game, goods) => {
      game.me[goods] += game.rollDie(8);
      game.endTurn();
    }),
    offer: move
      .seat('rival')
      .number('coins', { min: 1, max: 60 })
      .require(({ me }, _, coins) => coins <= me.coins, 'You have too few coins.')
      .does('Give coins for fame.', (game, rival, coins) => {
        game.me.coins -= coins;
        game.seat(rival).coins += coins;
        game.me.fame += Math.floor(coins / 5);
        game.lastOffer = { by: 'gift', coins };
        game.endTurn();
      }),
    ask: move
      .card('ware', { among: () => WARES })
      .does('Ask whether the caravan has a ware, and look at it.', (game, ware) => {
        if (game.caravan.includes(ware)) game.showCard(ware, game.caravan);
        game.endTurn();
      }),
    pass: move.does('Do nothing.', (game) => {
      game.passes++;
      game.endTurn();
    }),
  }),
});
