import { describe, expect, test } from 'vitest';
import { parseRecordText, recordText } from '../../src/engine/record.ts';
import { createBot, createMatch, HomebrawlError, loadMatch } from '../../src/index.ts';
import { THROWN_AWAY } from '../bots/thrown-away.ts';
import { thrownBy } from '../support/play.ts';

function expectRefusal(act, code: string, message: RegExp) {
  const refusal = thrownBy(act);
  expect(refusal).toBeInstanceOf(HomebrawlError);
  expect(refusal).toMatchObject({ code, message: expect.stringMatching(message) });
}

describe('a new match', () => {
  test.each([
    [{ game: 'coloseum' }, 'unknown-game', /"coloseum".*mean "colosseum"/],
    [{ game: 'constructor' }, 'unknown-game', /"constructor"/],
    [{ preset: 'lnog' }, 'unknown-preset', /"lnog".*mean "long"/],
    [{ rules: { handlimt: 6 } }, 'unknown-option', /"handlimt".*mean "handLimit"/],
    [{ rules: { toString: 6 } }, 'unknown-option', /"toString"/],
    [{ rules: { prizes: 99 } }, 'bad-option', /prizes.*1 to 6.*99/],
    [{ rules: { prizes: 2.5 } }, 'bad-option', /whole number/],
    [{ seats: [{}] }, 'bad-seats', /for 2 players, not 1/],
    [{ seats: [{ prises: 2 }, {}] }, 'bad-seats', /"prises".*mean "prizes"/],
    [{ seats: [{ bot: 'herd' }, {}] }, 'unknown-level', /mean "hard"/],
    [{ rule: {} }, 'bad-argument', /"rule".*mean "rules"/],
    [{ position: 'QH' }, 'bad-position', /position/],
    [{ rules: new Map([['prizes', 6]]) }, 'bad-option', /not a built-in Map/],
    [{ seats: [Promise.resolve({}), {}] }, 'bad-seats', /not a built-in Promise/],
    [{ seed: Math.random }, 'bad-argument', /not a function\.$/],
    [{ game: 'carpet', rules: { items: Array(2) } }, 'bad-option', /items must be/],
  ])('refuses %o', (options, code, message) => {
    expectRefusal(() => createMatch({ game: 'colosseum', ...options }), code, message);
  });

  test("takes null for any of a seat's settings as leaving it out", () => {
    const seats = [{ name: null, bot: null, prizes: null }, {}];
    const record = createMatch({ game: 'colosseum', seats }).record();
    expect(record.seats[0]).toEqual({ name: 'Player 1' });
  });
});

describe.each([
  ['createMatch', (options) => createMatch(options)],
  ['loadMatch', (options) => loadMatch(THROWN_AWAY, options)],
  ['createBot', (options) => createBot('easy', options)],
])('the options of %s', (name, call) => {
  test.each([null, 'rainy-day', 7])('cannot be %j', (options) => {
    expectRefusal(() => call(options), 'bad-argument', new RegExp(`^${name} needs an object`));
  });

  test('cannot hold a misspelt name', () => {
    expectRefusal(() => call({ sed: 1 }), 'bad-argument', /"sed".*mean "seed"/);
  });
});

test('a bot handed the match, or a scrap of a view, asks for a view', () => {
  const match = createMatch({ game: 'triad' });
  for (const wrong of [match, { game: 'triad', seat: 0, toMove: 0 }]) {
    expectRefusal(() => createBot('easy').choose(wrong), 'bad-argument', /as in match\.view/);
  }
});

describe('a move', () => {
  test.each([
    ['atack', [], 'bad-move', /"atack".*mean "attack"/],
    [7, [], 'bad-move', /text/],
    ['bench JC', [], 'illegal-move', /hand/],
    ['end', ['AH'], 'bad-chance', /"AH" is not possible/],
    ['end', ['6D', 'heads'], 'bad-chance', /"heads" is spare/],
  ])('%j with %j is refused, and changes nothing', (move, forced, code, message) => {
    const match = createMatch({ game: 'colosseum', position: THROWN_AWAY.position });
    const before = match.record();
    expectRefusal(() => match.play(move, forced), code, message);
    expect(match.record()).toEqual(before);
  });

  test('is refused once the game is over, for a person or a bot', () => {
    const match = loadMatch(THROWN_AWAY);
    expectRefusal(() => match.play('end'), 'game-over', /over/);
    expectRefusal(() => createBot('easy').choose(match.view(0)), 'game-over', /over/);
  });
});

describe('a record', () => {
  const [first, second] = THROWN_AWAY.moves;

  test.each([
    ['no format', { format: undefined }, 'bad-record', /not a Homebrawl/],
    ['a newer format', { format: 3 }, 'newer-format', /format 3/],
    ['newer rules', { revision: 99 }, 'newer-format', /revision 99/],
    ['no moves', { moves: undefined }, 'bad-record', /moves/],
    ['an option missing', { rules: {} }, 'bad-record', /its rules.*missing/],
    ['an illegal move', { moves: [first, { move: 'bench KS' }] }, 'bad-record', /move 2/],
    ['a missing outcome', { moves: [{ move: 'end' }, second] }, 'bad-record', /move 1.*missing/],
    ['a spare outcome', { opening: ['heads'] }, 'bad-record', /set-up.*spare/],
    ['its last move lost', { moves: [first] }, 'bad-record', /stop before/],
    ['the wrong result', { result: null }, 'bad-record', /different result/],
    ['1.5 million moves', { moves: Array(1.5e6).fill({}) }, 'too-large', /100,000 moves/],
    ['1.5 million seats', { seats: Array(1.5e6).fill({}) }, 'too-large', /100 seats/],
    ['a vast position', { position: Array(50_001).fill(1) }, 'too-large', /50,000 values/],
    ['a strange outcome', { opening: [null] }, 'bad-record', /opening must list only text/],
    ['over 5 MB', { opening: ['x'.repeat(5_000_001)] }, 'too-large', /5 MB/],
  ])('with %s is refused', (_, damage, code, message) => {
    expectRefusal(() => loadMatch({ ...THROWN_AWAY, ...damage }), code, message);
  });

  test.each([
    [`{"moves":[${'{},'.repeat(1.5e6)}{}]}`, /100,000 entries, such as moves/],
    [`{"moves":[${'[1,1,1,1,1,1],'.repeat(9e4)}1]}`, /500,000 values/],
    [`{"position":${'['.repeat(1e6)}${']'.repeat(1e6)}}`, /32 levels/],
  ])('that would be costly is refused before it is parsed (%#)', (text, message) => {
    expectRefusal(() => parseRecordText(text), 'too-large', message);
  });

  test('says that it is cut off, wherever the cut', () => {
    const text = recordText(THROWN_AWAY).trim();
    for (let length = 1; length < text.length; length += 7) {
      expectRefusal(() => parseRecordText(text.slice(0, length)), 'bad-record', /cut off/);
    }
  });

  test('that is still text is refused with the remedy', () => {
    expectRefusal(() => loadMatch(recordText(THROWN_AWAY)), 'bad-record', /JSON\.parse/);
  });

  test('may end in a resignation', () => {
    const result = { winners: [1], draw: false, reason: 'resigned' };
    expect(loadMatch({ ...THROWN_AWAY, moves: [first], result }).result).toEqual(result);
  });
});
