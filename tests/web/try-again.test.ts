import { emptyStorage } from './support/profiles.ts';
import { beforeEach, expect, test } from 'vitest';
import { recordText } from '../../src/engine/record.ts';
import { GAMES, openRecord } from '../../src/games/catalogue.ts';
import { createMatch } from '../../src/index.ts';
import { tallyResults } from '../../src/web/history/tallies.ts';
import { gameFileText, openGameFile } from '../../src/web/play/game-file.ts';
import { LocalSession } from '../../src/web/play/local-session.ts';
import { beginTry, seatsOfTry, seatsToTry } from '../../src/web/review/try-again.ts';
import { listGames, savedGames } from '../../src/web/storage/saved-games.ts';
import { THROWN_AWAY } from '../bots/thrown-away.ts';

const YOU = { name: 'You' };
const BOT = { name: 'Easy Sprocket', bot: 'easy' };
const AT_THE_START = { seq: 0, seat: 0, level: 'easy' } as const;

const idOf = (route: string) => route.replace('/play/', '');
const open = async (text: string) => idOf(await openGameFile(new Blob([text])));
const savedAs = async (id: string) => (await savedGames.get(id))!;
const tryAgain = async (record, secondTry) => idOf(await beginTry(openRecord(record), secondTry));

function finished(game: string, seats = [YOU, BOT]) {
  const match = createMatch({ game, seats, seed: 1 });
  while (!match.result) match.play(match.legalMoves().at(-1));
  return match.record();
}

async function play(id: string, move: string) {
  const session = new LocalSession(id, await savedAs(id));
  await session.play(move, true);
  return session.referee;
}

beforeEach(emptyStorage);

test.each(GAMES.map(({ id }) => id))(
  'a second try at %s stands where the game stood',
  async (id) => {
    const record = finished(id);
    const seq = Math.floor(record.moves.length / 2);
    const saved = await savedAs(await tryAgain(record, { seq, seat: 1, level: 'hard' }));
    const resumed = openRecord(saved.record);
    expect(resumed.result).toBeNull();
    expect(resumed.view(1)).toEqual(openRecord(record).view(1, seq));
  },
);

test('bots take every other seat, and no bot has the name of a person or of another level', () => {
  const referee = openRecord(finished('challenge', [YOU, BOT, { name: 'Ana' }]));
  const playersOf = (seat: number, level) =>
    seatsOfTry(referee, { seq: 0, seat, level }).map(({ name, bot }) => [name, bot]);

  expect(playersOf(2, 'easy')).toEqual([
    ['Easy Widget', 'easy'],
    ['Easy Sprocket', 'easy'],
    ['Ana', undefined],
  ]);
  expect(playersOf(1, 'hard')).toEqual([
    ['Hard Widget', 'hard'],
    ['You', undefined],
    ['Hard Bolt', 'hard'],
  ]);
});

test('a game can be tried again from where it was resigned, but not from its real end', async () => {
  const result = { winners: [1], draw: false, reason: 'resigned' };
  const resigned = { ...THROWN_AWAY, moves: THROWN_AWAY.moves.slice(0, 1), result };
  expect(seatsToTry(openRecord(resigned), 1)).toEqual([0, 1]);
  expect(seatsToTry(openRecord(THROWN_AWAY), 2)).toEqual([]);

  const id = await tryAgain(resigned, { seq: 1, seat: 1, level: 'easy' });
  expect((await play(id, 'attack')).result).toMatchObject({ winners: [1] });
});

test('each try has luck of its own', async () => {
  const drawn = new Set();
  for (let tries = 0; tries < 8; tries++) {
    const referee = await play(await tryAgain(THROWN_AWAY, AT_THE_START), 'end');
    drawn.add(referee.moment().chance.join());
  }
  expect(drawn.size).toBeGreaterThan(1);
});

test('a try that is won changes neither the first game nor the tallies', async () => {
  const record = { ...THROWN_AWAY, seats: [YOU, BOT] };
  const first = await open(recordText(record));
  const before = await savedAs(first);

  const referee = await play(await tryAgain(record, AT_THE_START), 'attack');
  expect(referee.result).toMatchObject({ winners: [0] });
  expect(await savedAs(first)).toEqual(before);
  const games = listGames(GAMES, await savedGames.all());
  expect(games).toHaveLength(2);
  expect(tallyResults(games)).toMatchObject([{ won: 0, lost: 1 }]);
});

test('a try and its game stay two games, whichever file is opened first', async () => {
  const record = { ...THROWN_AWAY, seats: [YOU, BOT] };
  const second = await tryAgain(record, { ...AT_THE_START, seq: 1 });
  const [gameFile, tryFile] = [recordText(record), gameFileText(second, await savedAs(second))];

  for (const files of [
    [gameFile, tryFile],
    [tryFile, gameFile],
  ]) {
    await emptyStorage();
    for (const file of [...files, ...files]) await open(file);
    expect((await savedGames.all()).size).toBe(2);
    expect(await savedAs(second)).toMatchObject({ triedFrom: 1, record: { result: null } });
  }
});
