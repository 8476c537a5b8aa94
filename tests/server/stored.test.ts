import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { loadMatch } from '../../src/index.ts';
import { scratchFolder } from '../cli/command.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { TestRoom } from './support/client.ts';
import { startNode } from './support/node.ts';
import { skip } from './support/service.ts';

/** Starts a server on a sample, whose comments give each room's code and tokens. */
async function serveSample(name, url?: string) {
  const sample = readFileSync(new URL(`../stored/${name}`, import.meta.url), 'utf8');
  const storage = url ? { url } : { folder: scratchFolder() };
  if (storage.url) {
    await query(storage.url, sample);
  } else {
    const file = new Libsql(join(storage.folder, 'rooms.sqlite'));
    file.exec(sample);
    file.close();
  }
  const { client, logs } = await startNode({ storage, limits: { idleDays: 100_000 } });

  function roomIn(label) {
    const [code, host, ...tokens] = sample.match(`-- ${label}: (.*)`)[1].split(' ');
    return new TestRoom(client, code, host, tokens);
  }
  return { roomIn, logs };
}

test('a version 1 database opens, and its rooms carry on', async () => {
  const { roomIn, logs } = await serveSample('rooms-1.sql');

  const over = roomIn('over');
  const record = await over.ok('GET', '/record');
  expect(loadMatch(record).result).toMatchObject({ winners: [1], reason: 'resigned' });

  const rematch = roomIn('waiting');
  expect(await over.ok('POST', '/rematch', over.tokens[1])).toEqual({ code: rematch.code });
  expect((await rematch.lobby()).status).toBe('playing');

  const playing = roomIn('playing');
  expect((await playing.see(0)).seq).toBe(6);
  await playing.play();
  expect((await playing.lobby()).status).toBe('over');
  expect(logs).toEqual([]);
});

test('version 1 keeps its results, its resigned seats win nothing more, and no clock ran', async () => {
  skip(3 * 86_400);
  const { roomIn, logs } = await serveSample('rooms-1-resigned.sql');
  const asAnnounced = { winners: [0, 1, 2], draw: true, reason: 'limit' };
  expect(loadMatch(await roomIn('drawn').ok('GET', '/record')).result).toEqual(asAnnounced);

  const conceded = roomIn('conceded');
  await conceded.play(1);
  expect((await conceded.see(null)).result).toMatchObject({ winners: [2], reason: 'resigned' });

  expect((await roomIn('timed').see(null)).msLeft).toBeGreaterThan(86_000_000);
  expect(logs).toEqual([]);
});

test('a version 2 database opens, and its rooms carry on', async () => {
  const { roomIn, logs } = await serveSample('rooms-2.sql');
  expect(loadMatch(await roomIn('drawn').ok('GET', '/record')).result.winners).toEqual([1, 2]);
  expect((await roomIn('timed').see(null)).msLeft).toBeGreaterThan(500_000);

  const room = roomIn('proposed');
  const [, guest, removed] = room.tokens;
  await room.follow([room.host, removed]).expectLast('standing', { host: true, lost: 'removed' });
  const { id } = (await room.lobby()).proposal;
  const { seats } = await room.ok('POST', '/proposal/acceptances', guest, { id });
  expect(seats[1]).toMatchObject({ name: 'Ana 2', ready: false, settings: { actions: 7 } });
  expect(logs).toEqual([]);
});

describeWithPostgres('a version 1 database', (postgres) => {
  test('opens, and a game of each kind carries on', async () => {
    const { roomIn, logs } = await serveSample(
      'rooms-1-postgres.sql',
      await postgres.newDatabase(),
    );
    for (const id of ['triad', 'colosseum', 'sky-ace', 'challenge', 'carpet']) {
      const room = roomIn(id);
      expect(await room.lobby()).toMatchObject({ game: id, seats: [{ name: 'Łucja 🐉' }, {}] });
      await room.play(1);
      expect((await room.see(0)).seq).toBe(5);
    }
    expect(logs).toEqual([]);
  });
});
