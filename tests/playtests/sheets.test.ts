import { describe, expect, test } from 'vitest';
import { resolveRules } from '../../src/engine/rules.ts';
import { allGames, findGame } from '../../src/games/catalogue.ts';
import { comparedRows, peopleFiguresOf } from '../../src/playtests/figures.ts';
import { funReader } from '../../src/playtests/sheet/fun.ts';
import { minutesIn } from '../../src/playtests/sheet/minutes.ts';
import { rulesCellOf, rulesIn } from '../../src/playtests/sheet/rules-cell.ts';
import { workbook } from '../support/workbook.ts';
import { HEADER, read, readRows, setsIn } from './support.ts';

const ROWS = [
  '2026-03-14,Colosseum,prizes=3,Ana,Ana,25,yes',
  '2026-03-15,colosseum,prizes=3,Bo,Ana,70,no',
  '2026-03-15,Colosseum,prizes=3,Bo,draw,10,so-so',
];
const CLEAN = [HEADER, ...ROWS].join('\n');

test('a win, a loss and a draw give the first mover half the points', async () => {
  const [set, another] = await setsIn(CLEAN);
  expect(another).toBeUndefined();
  expect(set.rules.prizes).toBe(3);
  expect(peopleFiguresOf(set.playtests)).toMatchObject({
    games: 3,
    firstMover: { value: 0.5, games: 3 },
    minutes: 35,
    fun: { yes: 1, 'so-so': 1, no: 1 },
  });
});

test.each([
  [
    'typed by hand',
    '\ufeffOur games\r\n\r\nWho won?; GAME ;Place;Went first;Fun (1-5);Time;House rules;Date\r\n' +
      'ana ; COLOSSEUM;Rug;Ana;5;25 min;Prizes = 3;14/03/2026\r\n' +
      'Ana won!;";Rug;Bo;1;1h 10;prizes: 3;15 March 2026\r\n' +
      'Tie;colosseum;Bed;Bo;3;0:10;prizes=3,;15.3.26\r\n',
  ],
  [
    'typed with bare commas and slips',
    'Date,Game,Rulez,Frist,Who won the game?,Time (hours),How much fun was it?\n' +
      'March 14, 2026,Colosseum,prizes=3,benchSize=3,Ana,Ana 4-1,25 min,5 - great\n' +
      'Date,Game,Rulez,Frist,Who won the game?\n' +
      '15/03/2026 7pm,The Colosseum,3 prizes,Bo,Ana again,1.1667,very boring\n' +
      '2026-03-15,Colosseum,prizes 3,Bo,its a draw,600s,it was ok\n',
  ],
  [
    'a workbook',
    workbook({
      Toys: [
        ['Name', 'Attack'],
        ['Newt', 70],
      ],
      Games: [
        HEADER.split(','),
        [46095, 'Colosseum', 'prizes=3', 'Ana', 'Ana', 25, '9/10'],
        [46096, 'Colosseum', 'prizes=3', 'Bo', 'Ana', 70, 'N'],
        [46096, 'Colosseum', 'prizes=3', 'Bo', 'Draw', 10, 'OK'],
      ],
    }),
  ],
  [
    'JSON',
    JSON.stringify({
      games: ROWS.map((row) =>
        Object.fromEntries(row.split(',').map((cell, at) => [HEADER.split(',')[at], cell])),
      ),
    }),
  ],
])('a file that is %s reads as the clean one does', async (_how, content) => {
  const facts = async (file: typeof content) => {
    const { playtests, problems } = await read(file);
    expect(problems).toEqual([]);
    return playtests.map(({ id: _id, ...rest }) => rest);
  };
  expect(await facts(content)).toEqual(await facts(CLEAN));
});

test('each row that cannot be used is reported with its cause, and costs no other', async () => {
  const { playtests, problems } = await readRows(
    ',Colloseum,,Ana,Ana,,',
    ',Colosseum,prises=3,Ana,Ana,,',
    ',Colosseum,prizes=99,Ana,Ana,,',
    ',Colosseum,Rainy day,Ana,Ana,,',
    ',Colosseum,,Ana,,,',
    ',Colosseum,,Ana,not finished,,',
    ',Colosseum,,Ana,Hard bot,,',
    ',Triad,Same,Ana,Ana,,',
    'soon,Colosseum,,Ana,Ana,ages,11',
    ',Colosseum,,,Ana,,',
    ',Colosseum,,Ana,yes,,',
    ',Colosseum,Long + Strict,Ana,Ana,,',
    ',Triad,plus, no combo,Ana,Ana,,',
  );
  expect(playtests).toHaveLength(2);
  expect(problems.map(({ row, counted, message }) => `${row} ${counted} ${message}`)).toEqual(
    [
      /^2 false .*Did you mean "Colosseum"/,
      /^3 false .*Did you mean "prizes"/,
      /^4 false prizes must be a whole number/,
      /^5 false .*no preset "Rainy day"/,
      /^6 false Winner is empty/,
      /^7 false .*not finished/,
      /^8 false A bot played/,
      /^9 false "Same" could be the rule, or the row above/,
      /^10 true Date must .* Minutes must .* Fun must/,
      /^11 true First is empty/,
      /^12 false Winner must be a name/,
      /^13 false Rules may name one preset/,
      /^14 false .*run over into the next column/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

test('a date that reads two ways keeps its row, and the rest of its column may settle it', async () => {
  const row = '03/04/2026,Triad,,Ana,Ana,5,yes';
  const [alone, british, american] = await Promise.all([
    readRows(row),
    readRows(row, '25/04/2026,Triad,,Ana,Bo,5,yes'),
    readRows(row, '04/25/2026,Triad,,Ana,Bo,5,yes'),
  ]);
  expect(alone.problems).toEqual([]);
  const copies = [alone, british, american].map(({ playtests }) => playtests[0]);
  expect(copies.map(({ date }) => date)).toEqual([undefined, '2026-04-03', '2026-03-04']);
  expect(new Set(copies.map(({ id }) => id)).size).toBe(1);
});

test.each([
  'Tuesday 14th July 2026',
  '14-Jul-26',
  '14JUL2026',
  '14. Juli 2026',
  'mardi 14 juillet 2026',
  'mardi 14/07/2026',
  'martes, 14 de julio de 2026',
  'mar 14 lug 2026',
  '14 de julho de 2026',
  '14 juillett 2026',
])('"%s" is the 14th of July', async (date) => {
  const { playtests, problems } = await readRows(`"${date}",Triad,,Ana,Ana`);
  expect(problems).toEqual([]);
  expect(playtests[0].date).toBe('2026-07-14');
});

test.each(['14 marraskuuta 2026', '14 jui 2026', '14 March 2026 7', '3-4 March 2026'])(
  'the date "%s" is reported and not guessed at, and its game counts',
  async (date) => {
    const { playtests, problems } = await readRows(`${date},Triad,,Ana,Ana`);
    expect(playtests.map(({ date }) => date)).toEqual([undefined]);
    expect(problems).toMatchObject([{ counted: true, message: expect.stringMatching(/^Date/) }]);
  },
);

test('equal rows in one sheet are two games, and the same sheet twice adds none', async () => {
  const twice = [HEADER, ROWS[0], ROWS[0]].join('\n');
  expect((await setsIn(twice, twice))[0].playtests).toHaveLength(2);
  expect((await setsIn(twice, CLEAN))[0].playtests).toHaveLength(4);
});

test('the table says when the first mover is known in only some games', async () => {
  const { playtests } = await readRows(',Triad,,Ana,Ana', ',Triad,,,Ana');
  const [, firstMover, drawn] = comparedRows(peopleFiguresOf(playtests));
  expect(firstMover.people).toEqual(['100%', 'likely 21% to 100%, from 1 game']);
  expect(drawn.people).toEqual(['0%', 'likely 0% to 66%']);
});

test('a Players column gives the size of the table, and its teams', async () => {
  const sets = await setsIn(
    'Game;Players;First;Winner\nSky Ace;3;Ana;draw\nSky Ace;Ana, Bo, Cy, Di;Ana;Cy & Ana',
  );
  expect(sets.map(({ sides }) => sides)).toEqual([
    [1, 1, 1],
    [2, 2],
  ]);
  expect(sets.map((set) => peopleFiguresOf(set.playtests).firstMover.value)).toEqual([1 / 3, 1]);
});

test.each([
  ['Nan', 'nan', 1],
  ['Zoë', 'ZOE (just)', 1],
  ['Sam (big)', 'Sam (little)', 0],
  ['Ana', 'Ana & Bo', 0.5],
  ['Ana & Bo', 'Bo and Ana', 1],
  ['Ana', '"Ana, 6-4"', 1],
  ['Ana', 'Ana won by 2', 1],
  ['Ana', 'Ana 🎉', 1],
  ['Ana (won the toss)', 'Ana', 1],
  ['Ana', 'Bo (Ana gave up)', 0],
  ['Ana', 'draw 5-5', 0.5],
  ['Ana', 'Tie - ran out of time', 0.5],
  ['Ana', 'Drew', 0],
  ['1', '2', 0],
])('when %s begins and the winner is %s, the first mover scores %d', async (first, won, score) => {
  const { playtests } = await readRows(`,Triad,,${first},${won},,`);
  expect(peopleFiguresOf(playtests).firstMover).toMatchObject({ value: score, games: 1 });
});

describe('like names', () => {
  const sheetOf = (games: string) =>
    readRows(...games.split('; ').map((game) => `,Triad,,${game}`));

  test.each([
    ['Ana,Ana; Bo,Ana; Ana,Anna', [4]],
    ['Ana,Ana; Aan,Ana', [3]],
    ['Ben,Benjamin; Cy,Ben; Ben,Benjamin', [2, 4]],
    ['Sophie,Sohpie', [2]],
    ['Tim,Tom', []],
    ['Player 1,Player 2', []],
    ['Team A,Team B', []],
    ['Tim,Tom; Tim,Tom; Tim,Tim', []],
    ['Ana,Anna; Anna,Ana; Bo,Bo', []],
    ['Ana,Ana; Bo,Ana; Ana,Kai', []],
  ])('in %s are doubted in rows %j, and every game counts', async (games, rows) => {
    const { playtests, problems } = await sheetOf(games);
    expect(playtests).toHaveLength(games.split('; ').length);
    const message = expect.stringMatching(/one person\?/);
    expect(problems).toEqual(rows.map((row) => ({ row, counted: true, message })));
  });

  test('are two people where the sheet has each begin and win', async () => {
    const { playtests } = await sheetOf('Sam,Sam (little); Sam (little),Sam');
    expect(peopleFiguresOf(playtests).firstMover).toMatchObject({ value: 0, games: 2 });
  });
});

test('a row of totals is no game, and does not make marks out of 5 into marks out of 10', async () => {
  const games = [',Triad,,Ana,Ana,10,4', ',Triad,,Bo,Ana,12,3'];
  const { playtests, problems } = await readRows(...games, 'Total,2,,,2,22,7', ',,,,,22,7');
  expect(playtests.map(({ fun }) => fun)).toEqual(['yes', 'so-so']);
  expect(problems[0]).toMatchObject({ row: 4, message: expect.stringMatching(/a sum/) });
});

describe('rules', () => {
  test.each([
    ['Same + Plus', { same: true, plus: true }],
    ['plus on, no combo', { plus: true, combo: false }],
    ['PLUS=Y / same=1.', { same: true, plus: true }],
    ['elemental=✓, elementChance=50%', { elemental: true, elementChance: 50 }],
    ['plus=on; Closed hands', { plus: true, open: false }],
    ['closed hands with Reverse', { open: false, inventions: ['reverse'] }],
  ])('may be written as %s', (cell, changes) => {
    const game = findGame('triad');
    expect(rulesIn(game, cell)).toEqual(resolveRules(game, undefined, changes));
  });

  test.each(['plus=', 'plus=2', 'plus=maybe', 'plus=yes; Rainy day', 'turn limit', 'plus twice'])(
    'are not guessed from %s',
    (cell) => expect(() => rulesIn(findGame('triad'), cell)).toThrow(/plus|Rainy|turnLimit/),
  );

  test.each(allGames())('of $name make one set, however a preset is written', (game) => {
    for (const preset of game.presets) {
      const rules = resolveRules(game, preset.name);
      const pairs = Object.entries(rules).map(([name, value]) => `${name}=${String(value)}`);
      const spellings = [preset.name.toUpperCase(), `preset=${preset.name}`];
      for (const cell of [...spellings, ...[', ', ' ', '\n'].map((gap) => pairs.join(gap))]) {
        expect(rulesIn(game, cell), cell).toEqual(rules);
      }
    }
  });

  test('are read back from what the score sheet prints', () => {
    const game = findGame('carpet');
    const rules = resolveRules(game, 'fair-fight', { battlefield: 'sofa d8, book h15 turn 1' });
    expect(rulesIn(game, rulesCellOf(game, rules)!)).toEqual(rules);
  });

  test('may be a preset with changes, by their labels', () => {
    const game = findGame('colosseum');
    const { name } = game.presets[1];
    expect(rulesIn(game, `${name} + Turn limit = 50`)).toEqual(
      resolveRules(game, name, { turnLimit: 50 }),
    );
  });
});

test('minutes are read as people write them', () => {
  const written = {
    '25 min': 25,
    '~25m': 25,
    '12,5': 12.5,
    '2.5E+01': 25,
    '1h 10': 70,
    '1 hr 10 mins': 70,
    '1:10': 70,
    '25:30': 25.5,
    '00:25:00': 25,
    '1½ hours': 90,
    '20-30': 25,
    'half an hour': 30,
    'an hour and a half': 90,
    '1 1/2 hours': 90,
    '1 hour, 10 minutes': 70,
    '20 mins (with tea)': 20,
    '90s': 1.5,
    '2m30s': 2.5,
    '0': undefined,
    '-5': undefined,
    '9999': undefined,
    long: undefined,
  };
  const found = Object.keys(written).map((cell) => [cell, minutesIn(cell)]);
  expect(Object.fromEntries(found)).toEqual(written);
});

test.each([
  ['Fun', ['5', '4', '3', '2'], ['yes', 'yes', 'so-so', 'no']],
  ['Fun', ['9', '5', '4'], ['yes', 'so-so', 'no']],
  ['Fun /10', ['5', '4'], ['so-so', 'no']],
  ['Fun', ['8 - great', '4 (Bo cried)', '5*'], ['yes', 'no', 'yes']],
  ['Fun', ['so much fun', 'good fun', 'yes and no', 'not very fun'], ['yes', 'yes', 'so-so', 'no']],
  ['Fun', ['1', '0'], ['yes', 'no']],
  ['Fun', ['04-May', '7. Okt', '4 out of five'], ['yes', 'yes', undefined]],
  ['Fun', ['4 out of 5', '★★★', '2026-05-04', '6/5'], ['yes', 'so-so', 'yes', undefined]],
  ['Fun', ['Yes!', 'so so', 'not fun', '🙂', 'purple'], ['yes', 'so-so', 'no', 'yes', undefined]],
])('under "%s", %j are %j', (heading, column, answers) => {
  expect(column.map(funReader(heading, column))).toEqual(answers);
});

test.each([
  ['', /It is empty/],
  ['Name,Attack\nNewt,70', /no column headed Game or Winner/],
  [`${HEADER}\n${'a,b\n'.repeat(20_001)}`, /more than 20,000 games/],
  ['x'.repeat(11e6), /over 10 MB/],
  [`${HEADER}\n${'a,b\n'.repeat(30_000)}`, /too many rows.*20,000 games/],
])('a file that is no sheet of playtests is refused (%#)', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
