// Faults, each planted in a sound game: what it is, the file, its kind, what is said of it, and the
// fewest moves that can show it.

import { DUEL, edited, gameText } from './support.ts';

const ATTACK = 'game.move(beast, game.me.hand, game.arena);';
const BLOCK = 'game.move(beast, game.me.hand, game.discards);';
const DRAW = 'game.draw(game.deck, game.me.hand);';
const RIVAL = 'game.seat(game.after(game.mover))';
const REST =
  ".require((game) => game.me.hand.length === 1, 'You may rest only with one card in hand.')";

const duel = (...edits) => edited(DUEL, ...edits);
const adding = (field) => duel(['seats: 2,', `seats: 2, ${field},`]);
const after = (line, code) => duel([line, `${line} ${code}`]);
const withOption = (...edits) =>
  duel(['options: {', "options: { fog: toggleOption('Fog', false, { help: 'Fog.' }),"], ...edits);

/** A race to 20, in steps of 1 to 3. */
const race = (effect, fields = '', before = '') =>
  gameText(
    `zones: { total: counter(), trail: note([]) }, ${fields}
    moves: (move) => ({
      add: move.number('step', { min: 1, max: 3 }).does('Add.', (game, step) => {
        game.total += step;
        ${effect}
      }),
    }),`,
    before,
  );
const FINISH = "if (game.total >= 20) game.win(game.mover, 'end'); game.endTurn();";

const bidding = (effect) =>
  gameText(`each: { bid: secret({ among: [1, 2, 3, 4, 5] }), shown: note(0) },
    moves: (move) => ({
      bid: move.number('coins', { min: 1, max: 5, secret: true }).does('Bid.', (game, coins) => {
        ${effect}
        if (game.mover === 0) return game.ask(1);
        game.openSecrets('bid');
        game.tie('end');
      }),
    }),`);

export const LEAKS = [
  [
    'a hand in the log, by its sizes',
    after(ATTACK, 'game.say(`Sizes: ${game.me.hand.map(({ size }) => size)}.`);'),
    /through the log: it has "Sizes/,
    1,
  ],
  [
    'the deck in the log',
    after(ATTACK, 'game.say(`Left: ${game.deck.map(({ id }) => id)}.`);'),
    /through the log: it has "Left/,
    1,
  ],
  [
    'a hand in the view',
    adding(`replace: (usual) => ({
      view: (game, seat) => ({ ...usual.view(game, seat), all: game.seats.map(({ hand }) => hand) }),
    })`),
    /leaks to Player \d through the view, at all\./,
    0,
  ],
  [
    'a hand in a note',
    duel(
      ['defineGame, hand,', 'defineGame, hand, note,'],
      ['hearts: counter(),', 'hearts: counter(), held: note([]),'],
      [ATTACK, `${ATTACK} game.me.held = game.me.hand.map((card) => card.id);`],
    ),
    /leaks to Player 2 through the view, at seats\.0\.held/,
    1,
  ],
  [
    'a hand in the log',
    after(BLOCK, 'game.say(`Left: ${game.me.hand.map((card) => card.name)}.`);'),
    /leaks to Player 1 through the log: it has "Left: a /,
    2,
  ],
  [
    'a drawn card in the log',
    duel([DRAW, `const [card] = ${DRAW} if (card) game.say(\`It was \${card.name}.\`);`]),
    /leaks to Player 2 through the log/,
    0,
  ],
  [
    'a hand in the prompt',
    adding(`prompt: (game) => \`Beware of \${${RIVAL}.hand.map((card) => card.id)}.\``),
    /The prompt would give a secret away to Player 1/,
    0,
  ],
  [
    'a hand in the words of a move',
    duel(['`Attack with ${beast.name}`', `\`Attack \${${RIVAL}.hand[0]?.name ?? 'air'}\``]),
    /The words for "attack \w+" would give a secret away/,
    0,
  ],
  [
    'a hand in a refusal',
    duel([
      "'You may rest only with one card in hand.'",
      `(game) => \`Beware of \${${RIVAL}.hand[0]?.id}.\``,
    ]),
    /refusal.*Beware of/,
    0,
  ],
  [
    'a hand in the legal moves',
    duel([REST, `.require((game) => ${RIVAL}.hand.some((card) => card.id === 'dragon'), 'No.')`]),
    /legal moves/,
    0,
  ],
  [
    'a sealed bid in the log',
    bidding('game.me.bid = coins; game.say(`It was ${coins}.`);'),
    /leaks to Player 2 through the log/,
    1,
  ],
  ['a sealed bid kept in a note', bidding('game.me.shown = coins;'), /at seats\.0\.shown/, 1],
].map(([what, text, message, moves]) => [`a leak of ${what}`, text, 'leak', message, moves]);

export const OTHERS = [
  [
    'a misspelt house rule',
    duel(['rules.braveWasps', 'rules.braveWasp']),
    'error',
    /^game\.ts:\d+: There is no house rule "braveWasp"\. Did you mean "braveWasps"\?$/,
    1,
  ],
  [
    'a hand that is put in another order',
    after(ATTACK, 'game.me.hand.reverse();'),
    'pieces',
    /seats\.0\.hand was put in another order/,
    1,
  ],
  ['a lost card', duel([BLOCK, 'game.me.hand.pop();']), 'pieces', /The card "\w+" was lost/, 2],
  ['a doubled card', after(ATTACK, 'game.discards.push(beast);'), 'pieces', /was doubled/, 1],
  [
    'a card that is seldom lost',
    after(BLOCK, "if (beast.id === 'wasp' && game.me.hearts === 1) game.deck.pop();"),
    'pieces',
    /was lost/,
    null,
  ],
  [
    'a card that is changed',
    after(ATTACK, 'beast.bite += 1;'),
    'error',
    /^game\.ts:\d+: .*'bite'.* Cards and rules never change/,
    1,
  ],
  [
    'a thrown error',
    race(`if (game.total === 9) throw new Error('Nine'); ${FINISH}`),
    'error',
    /^game\.ts:9: Nine\.$/,
    3,
  ],
  [
    'an error that needs a house rule and a third seat',
    race(
      `if (game.rules.fog && game.mover === 2) game.nothing.size; ${FINISH}`,
      `seats: { min: 2, max: 4 }, options: { fog: toggleOption('Fog', false, { help: 'Fog.' }) },`,
    ),
    'error',
    /^game\.ts:9: Cannot read properties of undefined/,
    3,
  ],
  [
    'a stuck seat',
    edited(race(FINISH), ['.does(', ".require((game) => game.total !== 7, 'No.').does("]),
    'error',
    /seat 1 has no legal move/,
    3,
  ],
  [
    'a score that is no number',
    race(`if (step === 2) game.total += game.bonus; ${FINISH}`),
    'error',
    /total became NaN/,
    1,
  ],
  [
    'a gap in the log',
    after(ATTACK, 'game.say(`It bit ${beast.teeth}.`);'),
    'words',
    /"undefined"/,
    1,
  ],
  [
    'a game that ends only by the turn limit',
    duel(['game.me.hearts === 0', 'game.me.hearts < 0']),
    'endless',
    /The game seems endless: all \d+ tries ran on to the limit of 200 turns/,
    null,
  ],
  [
    'a game that is endless with three seats',
    race(`if (game.seats.length === 3) game.total = 0; ${FINISH}`, 'seats: { min: 2, max: 3 },'),
    'endless',
    /With 3 players, the game seems endless/,
    200,
  ],
  ['a turn that never ends', race(''), 'endless', /Turn 1 never ends.*"add".*game\.endTurn/, 0],
  [
    'a later turn that never ends',
    race('if (game.total < 6) game.endTurn();'),
    'endless',
    /Turn 2 never ends/,
    1,
  ],
  ['a loop that never ends', race(`while (game.total === 6); ${FINISH}`), 'hang', /loop/, 2],
  [
    'a loop that fills the memory',
    race(`while (step === 2) game.trail.push(step); ${FINISH}`),
    'hang',
    /loop/,
    1,
  ],
  [
    'Math.random',
    race(`if (step === 3 && Math.random() < 0.01) game.total++; ${FINISH}`),
    'unrepeatable',
    /^game\.ts:9: The rules use Math\.random\(\)/,
    1,
  ],
  [
    'Math.random as the file is loaded',
    race(`game.total += BONUS; ${FINISH}`, '', 'const BONUS = Math.round(Math.random());'),
    'unrepeatable',
    /^game\.ts:2: The rules use Math\.random\(\)/,
    null,
  ],
  [
    'the time',
    race(`game.total += new Date().getDay(); ${FINISH}`),
    'unrepeatable',
    /^game\.ts:9: The rules use new Date\(\)/,
    1,
  ],
  [
    'a variable outside the zones',
    race("if (++made >= 8) game.win(0, 'end'); game.endTurn();", '', 'let made = 0;'),
    'unrepeatable',
    /A variable outside the game's zones/,
    null,
  ],
  [
    'such a variable that each set-up resets',
    race(`game.total += made++; ${FINISH}`, 'setUp() { made = 0; },', 'let made = 0;'),
    'unrepeatable',
    /A variable outside the game's zones/,
    1,
  ],
  [
    'a condition that changes the game',
    edited(race(FINISH), ['.does(', ".require((game) => (game.total += 1), 'No.').does("]),
    'unrepeatable',
    /Listing the legal moves changed total/,
    0,
  ],
  [
    'a head start that is never read',
    adding("headStarts: ['1 more heart']"),
    'broken-promise',
    /A head start changes nothing/,
    null,
  ],
  [
    'an option that is never read',
    withOption(),
    'idle-option',
    /"fog" has no effect.*game\.rules\.fog/,
    null,
  ],
  [
    'an option that is read, and changes nothing',
    withOption([ATTACK, `${ATTACK} const isFoggy = game.rules.fog;`]),
    'idle-option',
    /"fog" has no effect.*It is read/,
    null,
  ],
];
