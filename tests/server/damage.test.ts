import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { eventually } from './support/client.ts';
import { startNode } from './support/node.ts';

const NOT_UTF8 = "cast(x'ff' as text)";
const PAGE_BYTES = 4096;
const DAMAGED = { status: 500, body: { message: expect.stringContaining('damaged') } };

/** Two rooms with two moves each, on a server that has stopped. Both are due, so are looked at. */
async function twoRooms(storage?) {
  const node = await startNode(storage && { storage });
  const rooms = [await node.client.start({ clock: 600 }), await node.client.start({ clock: 600 })];
  for (const room of rooms) await room.play(2);
  await node.database.sql.updateTable('rooms').set({ due_at: 1 }).execute();
  await node.stop();
  return { storage: node.storage, rooms };
}

function alter({ folder }, statement: string) {
  const file = new Libsql(join(folder, 'rooms.sqlite'));
  file.exec(`pragma foreign_keys = off; ${statement}; pragma wal_checkpoint(truncate)`);
  file.close();
}

async function expectOnlyFirstToFail({ storage, rooms }) {
  const { client, logs } = await startNode({ storage });
  const [damaged, sound] = rooms.map((room) => room.via(client));
  expect(await damaged.send('GET', '')).toMatchObject(DAMAGED);
  await damaged.follow().expectLast('closed', DAMAGED.body);
  await sound.play();
  await client.ok('GET', '/healthz');
  expect(logs).toEqual([expect.stringContaining(damaged.code)]);
}

test.each([
  `update room_changes set entries = replace(entries, 'place', 'pl' || ${NOT_UTF8} || 'ce')`,
  "update room_changes set entries = entries || char(0) || 'more'",
  "update room_changes set entries = replace(entries, 'place', 'plaice')",
  "update room_changes set entries = 'null'",
  `update room_changes set made_at = ${NOT_UTF8}`,
  `update room_changes set version = ${NOT_UTF8}`,
  `update room_changes set room = ${NOT_UTF8}`,
  'delete from room_changes',
])('after %s, only that room fails', async (statement) => {
  const made = await twoRooms();
  alter(made.storage, `${statement} where room = '${made.rooms[0].code}' and version = 4`);
  await expectOnlyFirstToFail(made);
});

test('after a page of the file is overwritten, only the room on it fails', async () => {
  const made = await twoRooms();
  // Spaces change no JSON, and give the row pages of its own.
  const padding = `entries || printf('%*s', ${4 * PAGE_BYTES}, '')`;
  const row = `room = '${made.rooms[0].code}' and version = 4`;
  alter(made.storage, `update room_changes set entries = ${padding} where ${row}`);

  const path = join(made.storage.folder, 'rooms.sqlite');
  const inPage = readFileSync(path).indexOf(' '.repeat(PAGE_BYTES - 4));
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(PAGE_BYTES, 0xff), 0, PAGE_BYTES, inPage - (inPage % PAGE_BYTES));
  closeSync(file);
  await expectOnlyFirstToFail(made);
});

test.each([
  `update rooms set touched_at = ${NOT_UTF8}`,
  'update rooms set touched_at = 0',
  `insert into rooms values (${NOT_UTF8}, 1, 1)`,
  `insert into uptime values (${NOT_UTF8}, ${NOT_UTF8})`,
  'delete from room_migrations',
])('after %s, no room fails', async (statement) => {
  const { storage, rooms } = await twoRooms();
  alter(storage, statement);
  const { client, logs } = await startNode({ storage });
  for (const room of rooms) await room.via(client).play();
  expect(logs).toEqual([]);
});

test('a room whose due time is damaged is still attended to', async () => {
  const { storage } = await twoRooms();
  alter(storage, `update rooms set due_at = ${NOT_UTF8}`);
  const { database } = await startNode({ storage });
  const unattended = database.sql.selectFrom('rooms').select('code').where('due_at', '>=', '');
  await eventually(async () => expect(await unattended.execute()).toEqual([]));
});

test('a move that cannot be stored fails alone, though others share its commit', async () => {
  const { client, storage } = await startNode();
  const rooms = await Promise.all([1, 2, 3, 4].map(() => client.start()));
  const asked = await Promise.all(rooms.map((room) => room.question()));
  alter(storage, `delete from rooms where code = '${rooms[1].code}'`);
  const replies = await Promise.all(
    rooms.map((room, index) => room.send('POST', '/moves', asked[index].token, asked[index].body)),
  );
  expect(replies.map(({ status }) => status)).toEqual([200, 500, 200, 200]);
  await client.ok('GET', '/healthz');
});

describeWithPostgres('damage', (postgres) => {
  test.each([
    ["update room_changes set entries = convert_from('\\xff', 'SQL_ASCII')"],
    ["update room_changes set entries = '[{'"],
    ['delete from room_changes'],
  ])('after %s, only that room fails', async (statement) => {
    const made = await twoRooms({ url: await postgres.newDatabase('SQL_ASCII') });
    const row = `room = '${made.rooms[0].code}' and version = 4`;
    await query(made.storage.url, `${statement} where ${row}`);
    await expectOnlyFirstToFail(made);
  });
});
