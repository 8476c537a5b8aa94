// Sound games of the sorts that a check could take for faulty ones.

import { gameText } from './support.ts';

const toggle = (name) => `${name}: toggleOption('A rule', false, { help: 'A rule.' })`;

export const SOUND = {
  'one seat, and one move in all': gameText(`seats: 1,
    moves: (move) => ({ go: move.does('Go.', (game) => game.win(0, 'end')) }),`),

  'always a draw, and over before a move': gameText(`setUp: (game) => game.tie('end'),
    moves: (move) => ({ go: move.does('Go.', () => {}) }),`),

  'won only by making one move many times running': gameText(`each: { height: counter() },
    moves: (move) => ({
      slip: move.does('Slip.', (game) => { game.me.height = 0; game.endTurn(); }),
      dawdle: move.does('Do nothing yet.', () => {}),
      climb: move.does('Climb.', (game) => {
        if (++game.me.height === 40) game.win(game.mover, 'end');
        game.endTurn();
      }),
    }),`),

  'options that matter only rarely, with four seats, or with another option': gameText(`
    seats: { min: 2, max: 4 },
    options: { ${['jackpot', 'crowd', 'night', 'owls'].map(toggle).join()} },
    zones: { tray: dice() }, each: { score: counter() },
    moves: (move) => ({
      roll: move.does('Roll.', (game) => {
        const { rules, tray, me } = game;
        game.roll(tray, 6);
        if (rules.jackpot && tray.every((face) => face === 6)) me.score += 9;
        if (rules.crowd && game.mover === 3) me.score++;
        me.score += rules.night ? tray[0] + (rules.owls ? 1 : 0) : tray[1];
        if (game.turnNumber === 8) game.winByMost(({ score }) => score, 'end');
        game.endTurn();
      }),
    }),`),

  'a hidden code, with a count of what is right': gameText(`seats: 1, turnLimit: 30,
    zones: { code: dice({ sides: 4, seenBy: 'nobody' }), right: note([]) },
    setUp: (game) => game.roll(game.code, 2),
    moves: (move) => ({
      guess: move.number('first', { min: 1, max: 4 }).number('second', { min: 1, max: 4 })
        .does('Guess.', (game, ...guess) => {
          const right = guess.filter((face, place) => face === game.code[place]).length;
          game.right.push(right);
          game.say(right === 2 ? \`It was \${game.code.join(' and ')}.\` : \`The count was \${right}.\`);
          if (right === 2) game.win(0, 'end');
          game.endTurn();
        }),
    }),`),

  'asking for cards, with hands counted at the end': gameText(`seats: { min: 2, max: 3 },
    zones: { pond: pile({ cards: PLAYING_CARDS.filter(({ rank }) => rank < 6), seenBy: 'nobody' }) },
    each: { hand: hand() },
    setUp(game) { for (const { hand } of game.seats) game.draw(game.pond, hand, 3); },
    prompt: (game) => \`You hold \${game.me.hand.map((card) => card.name).join() || 'no card'}.\`,
    moves: (move) => ({
      ask: move.seat('rival').number('rank', { min: 2, max: 5 }).does('Ask.', (game, rival, rank) => {
        const { hand } = game.seat(rival);
        const found = hand.filter((card) => card.rank === rank);
        game.say(\`\${game.who(rival)} had \${found.length > 0 ? 'some' : 'none'}.\`);
        for (const card of found) game.move(card, hand, game.me.hand);
        if (found.length === 0) game.draw(game.pond, game.me.hand);
        if (game.pond.length === 0) game.winByMost(({ hand }) => hand[0]?.rank ?? 0, 'end');
        game.endTurn();
      }),
    }),`),

  'choices made at the same time, and read out by hand': gameText(`
    each: { sign: secret({ among: ['rock', 'paper', 'knife'] }), wins: counter() },
    moves: (move) => ({
      show: move.word('sign', ['rock', 'paper', 'knife'], { secret: true }).does('Show.', (game, sign) => {
        game.me.sign = sign;
        if (game.mover === game.turn) return game.ask(game.after(game.mover));
        game.say(\`It was \${game.seats.map((seat) => seat.sign).join(' against ')}.\`);
        if (game.seat(game.turn).sign === sign && ++game.me.wins === 2) game.win(game.mover, 'end');
        for (const seat of game.seats) seat.sign = null;
        game.endTurn();
      }),
    }),`),

  'tricks in which a suit must be followed, and cards with functions': gameText(
    `zones: { deck: pile({ cards: CARDS, seenBy: 'nobody' }), trick: pile() },
    each: { hand: hand(), won: pile({ seenBy: 'nobody' }), points: counter() },
    setUp(game) { for (const { hand } of game.seats) game.draw(game.deck, hand, 4); },
    moves: (move) => ({
      play: move.card('card', { from: 'hand' })
        .require(({ trick: [led], me }, card) =>
          !led || card.suit === led.suit || !me.hand.some(({ suit }) => suit === led.suit), 'Follow suit!')
        .does('Play a card.', (game, card) => {
          const [led] = game.trick;
          game.move(card, game.me.hand, game.trick);
          if (!led) return game.ask(game.after(game.mover));
          const taker = card.beats(led) ? game.mover : game.turn;
          game.moveAll(game.trick, game.seat(taker).won);
          game.seat(taker).points++;
          if (game.me.hand.length === 0) game.winByMost(({ points }) => points, 'end');
          game.beginTurn(taker);
        }),
    }),`,
    `const CARDS = PLAYING_CARDS.slice(0, 16).map((card) => ({
      ...card, beats: (led) => card.suit === led.suit && card.rank > led.rank,
    }));`,
  ),

  'draws from a face-up pile with copies, and turns that open with an answer': gameText(
    `zones: { market: pile({ cards: [...GEMS, ...GEMS, ...GEMS] }), last: note(0) },
    each: { bag: pile() },
    onTurn: (game) => game.ask(game.after(game.turn)),
    moves: (move) => ({
      take: move.does('Take.', (game) => {
        game.draw(game.market, game.me.bag);
        game.last = game.turnNumber % 2 ? null : -0;
        if (game.market.length === 2) game.tie('end');
        game.endTurn();
      }),
    }),`,
    "const GEMS = [{ id: 'ruby' }, { id: 'jet' }, { id: 'opal' }];",
  ),

  'shots at a hidden fleet, with each hit called out': gameText(
    `zones: { box: pile({ cards: FLEET, seenBy: 'nobody' }), sea: spread({ columns: 3, rows: 2, seenBy: 'nobody' }) },
    setUp(game) { for (const cell of game.sea.cells) game.draw(game.box, game.sea.at(cell)); },
    moves: (move) => ({
      fire: move.cell('at', { on: 'sea' }).does('Fire.', (game, cell) => {
        game.say(\`It hit \${game.sea.at(cell)[0].name}.\`);
        if (game.turnNumber === 4) game.tie('end');
        game.endTurn();
      }),
    }),`,
    "const FLEET = ['ship', 'ship', 'raft', 'wave', 'wave', 'wave'].map((id) => ({ id, name: `a ${id}` }));",
  ),

  'hidden roles, each named as its holder goes out': gameText(
    `seats: 4, zones: { box: pile({ cards: ROLES, seenBy: 'nobody' }) },
    each: { role: hand(), out: note(false) },
    isOut: (game, seat) => game.seat(seat).out,
    setUp(game) { for (const { role } of game.seats) game.draw(game.box, role); },
    moves: (move) => ({
      accuse: move.seat('rival').does('Accuse.', (game, rival) => {
        game.seat(rival).out = true;
        game.say(\`It was the \${game.seat(rival).role[0].id}.\`);
        if (game.players.length === 1) game.win(game.mover, 'end');
        game.endTurn();
      }),
    }),`,
    "const ROLES = ['wolf', 'seer', 'lamb', 'hunter', 'witch'].map((id) => ({ id }));",
  ),

  'a walk across a large board': gameText(`
    zones: { map: grid({ columns: 20, rows: 20, pieces: ['flag'] }) }, each: { at: counter() },
    turnLimit: 100,
    moves: (move) => ({
      step: move.cell('to', { on: 'map', among: ({ map, me }) => map.beside(me.at) })
        .does('Step.', (game, to) => {
          game.me.at = to;
          if (to === 399) game.win(game.mover, 'end');
          game.endTurn();
        }),
    }),`),
};
