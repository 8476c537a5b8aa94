import { emptyStorage, Profile, restoreText } from './support/profiles.ts';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { resultsFromLink, resultsRoute } from '../../src/web/playtests/results-link.ts';
import { takeIn, takenIn } from '../../src/web/playtests/take-in.ts';
import { backupText } from '../../src/web/storage/backup/file.ts';
import { kindOfFile } from '../../src/web/storage/file-kinds.ts';
import { keepPlaytest, playtestShelf } from '../../src/web/storage/playtests.ts';
import { savedGames } from '../../src/web/storage/saved-games.ts';
import { finishedRecord, HEADER, read } from '../playtests/support.ts';

const RESULTS = readFileSync('tests/stored/playtests-1.json', 'utf8');
const { playtests } = JSON.parse(RESULTS);
const [game] = playtests;

beforeEach(emptyStorage);

test('a backup with playtests restores them once, and backs up the same again', async () => {
  const text = readFileSync('tests/stored/backup-1-with-playtests.json', 'utf8');
  expect((await restoreText(text)).added.games).toBe(2);
  expect((await restoreText(text)).added.games).toBe(0);
  expect(JSON.parse(await backupText())).toEqual(JSON.parse(text));
});

test('a correction travels, and two made apart leave one game with both notes', async () => {
  const [phone, tablet] = [new Profile(), new Profile()];
  await phone.use(() => keepPlaytest(game));
  await phone.sendTo(tablet);
  await tablet.use(() => keepPlaytest({ ...game, winners: [0] }));
  await phone.sendTo(tablet);
  expect((await tablet.sendTo(phone)).updated.games).toBe(1);
  expect(await phone.use(() => playtestShelf.get(game.id))).toMatchObject({ winners: [0] });

  await phone.use(() => keepPlaytest({ ...game, note: 'Too long' }));
  await tablet.use(() => keepPlaytest({ ...game, note: 'Bo cried' }));
  await phone.sendTo(tablet);
  await tablet.sendTo(phone);
  const kept = await phone.use(() => playtestShelf.all());
  expect([...kept.values()].map(({ note }) => note)).toEqual(['Too long\nBo cried']);
  expect(await tablet.use(() => playtestShelf.all())).toEqual(kept);
});

test('results by link and then by file say how many were new', async () => {
  const link = resultsRoute([game])!.replace('/results/', '');
  await takeIn(resultsFromLink(link));
  await takeIn(await read(RESULTS));
  expect(takenIn.get()?.text).toBe('Took in 1 new game. 1 game was here already.');
  expect(() => resultsFromLink(link.slice(0, 60))).toThrow(/cut off/);
});

test('a game that was played on this screen is not taken in again', async () => {
  const record = finishedRecord();
  await savedGames.put('here', { format: 1, identity: 'one', playedAt: 0, record });
  await takeIn(await read(JSON.stringify(record)));
  expect((await playtestShelf.all()).size).toBe(0);
});

test('results and sheets of playtests are known for what they are', async () => {
  expect(await kindOfFile(new Blob([RESULTS]))).toBe('results');
  expect(await kindOfFile(new Blob([`Our games\r\n${HEADER}\r\n`]))).toBe('score-sheet');
});
