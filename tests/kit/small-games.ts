// One small game of each sort that the examples leave out.

import {
  counter,
  defineGame,
  dice,
  hand,
  note,
  pile,
  secret,
  spread,
} from '../../src/kit/index.ts';

const ANIMALS = ['cat', 'dog', 'hen'].map((id) => ({ id, name: `a ${id}` }));

/** Remembered cards. */
export const pairs = defineGame({
  id: 'pairs',
  name: 'Pairs',
  goal: 'Find the most pairs.',
  seats: 2,
  zones: {
    box: pile({ cards: [...ANIMALS, ...ANIMALS], seenBy: 'nobody' }),
    table: spread({ columns: 3, rows: 2, seenBy: 'nobody', fromMemory: true }),
    turned: note<number | null>(null, { cellOn: 'table' }),
  },
  each: { won: pile() },
  endings: { cleared: 'Every pair was found.' },
  setUp(game) {
    for (const cell of game.table.cells) game.draw(game.box, game.table.at(cell));
  },
  moves: (move) => ({
    turn: move
      .cell('card', { on: 'table' })
      .require(({ table }, cell) => table.at(cell).length > 0, 'That card has gone.')
      .require(({ turned }, cell) => cell !== turned, 'That card is already face up.')
      .does('Turn a card over.', (game, cell) => {
        const { table, turned } = game;
        game.show(table.at(cell));
        game.turned = turned === null ? cell : null;
        if (turned === null) return;
        if (table.at(turned)[0] === table.at(cell)[0]) {
          for (const found of [turned, cell]) game.moveAll(table.at(found), game.me.won);
        }
        if (table.empty().length === 6) game.winByMost(({ won }) => won.length, 'cleared');
        game.endTurn();
      }),
  }),
});

/** Hidden rolls, and seats that go out. */
export const cups = defineGame({
  id: 'cups',
  name: 'Cups',
  goal: 'Keep your lives by knowing when a claim about all the dice is too high.',
  seats: { min: 2, max: 3 },
  zones: { claim: counter(), claimant: note(0, { isSeat: true }) },
  each: { cup: dice({ seenBy: 'owner' }), lives: counter({ start: 2 }) },
  endings: { last: 'Nobody else had a life left.' },
  isOut: (game, seat) => game.seat(seat).lives === 0,
  setUp(game) {
    for (const { cup } of game.seats) game.roll(cup, 2);
  },
  moves: (move) => ({
    raise: move
      .number('step', { min: 3, max: 5 })
      .require(({ claim }, step) => claim + step <= 36, 'No dice add up to that.')
      .does('Raise the claim.', (game, step) => {
        game.claim += step;
        game.claimant = game.mover;
        game.endTurn();
      }),
    doubt: move
      .require(({ claim }) => claim > 0, 'Nothing has been claimed.')
      .does('Lift the cups.', (game) => {
        for (const { cup } of game.seats) game.lift(cup);
        const total = game.seats.flatMap(({ cup }) => cup).reduce((sum, face) => sum + face, 0);
        game.seat(total >= game.claim ? game.mover : game.claimant).lives--;
        game.claim = 0;
        if (game.players.length === 1) game.win(game.players, 'last');
        else for (const { cup, lives } of game.seats) game.roll(cup, lives);
        game.endTurn();
      }),
  }),
});

/** Sealed bids. */
export const auction = defineGame({
  id: 'auction',
  name: 'Auction',
  goal: 'Buy the most lots.',
  seats: { min: 2, max: 3 },
  each: {
    bid: secret({ among: [0, 1, 2, 3, 4, 5, 6] }),
    coins: counter({ start: 6 }),
    lots: counter(),
  },
  endings: { sold: 'Every lot was sold.' },
  couldBe: { bid: (game, seat, bid) => bid <= game.seat(seat).coins },
  moves: (move) => ({
    bid: move
      .number('coins', { min: 0, max: 6, secret: true })
      .require(({ me }, coins) => coins <= me.coins, 'You have too few coins.')
      .does('Bid in secret.', (game, coins) => {
        game.me.bid = coins;
        if (game.after(game.mover) !== game.turn) return game.ask(game.after(game.mover));

        const bids = game.openSecrets('bid').map((bid) => bid ?? 0);
        const best = Math.max(...bids);
        for (const seat of game.seats.filter((_, place) => bids[place] === best)) {
          seat.lots++;
          seat.coins -= best;
        }
        if (game.turnNumber === 4) game.winByMost(({ lots }) => lots, 'sold');
        game.endTurn();
      }),
  }),
});

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((rank) => ({
  id: `${rank}`,
  name: `the ${rank}`,
  rank,
}));

/** Cards chosen at the same time. */
export const clash = defineGame({
  id: 'clash',
  name: 'Clash',
  goal: 'Win the most clashes.',
  seats: 2,
  zones: { used: pile() },
  each: { hand: hand({ cards: RANKS }), laid: hand(), wins: counter() },
  endings: { over: 'Five clashes were fought.' },
  moves: (move) => ({
    lay: move
      .card('card', { from: 'hand', secret: true })
      .does('Lay a card face down.', (game, card) => {
        game.move(card, game.me.hand, game.me.laid);
        if (game.mover === game.turn) return game.ask(game.after(game.mover));

        const lead = card.rank - (game.seat(game.turn).laid[0]?.rank ?? 0);
        if (lead !== 0) game.seat(lead > 0 ? game.mover : game.turn).wins++;
        for (const { laid } of game.seats) game.moveAll(laid, game.used);
        if (game.turnNumber === 5) game.winByMost(({ wins }) => wins, 'over');
        game.endTurn();
      }),
  }),
});

/** No luck and no secrets: whoever leaves a multiple of four wins. */
export const sticks = defineGame({
  id: 'sticks',
  name: 'Sticks',
  goal: 'Take the last stick.',
  seats: 2,
  zones: { sticks: counter({ start: 10 }) },
  endings: { last: 'The last stick was taken.' },
  moves: (move) => ({
    take: move
      .number('sticks', { min: 1, max: 3 })
      .require((game, taken) => taken <= game.sticks, 'There are not so many left.')
      .does('Take some sticks.', (game, taken) => {
        game.sticks -= taken;
        if (game.sticks === 0) game.win(game.mover, 'last');
        game.endTurn();
      }),
  }),
});
