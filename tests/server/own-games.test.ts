import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, scratchFolder } from '../cli/command.ts';
import { FAULTY_PEBBLES, PEBBLES, writeIn } from '../support/pebbles.ts';
import { Client, eventually } from './support/client.ts';

const SMALLER_HEAP = PEBBLES.replace('start: 10', 'start: 7');
const AGAINST_A_BOT = { game: 'pebbles', seats: [{}, { bot: 'hard' }] };

async function serve(folder: string, ...games: string[]) {
  const flags = ['--port', '0', '--json', '--data', folder];
  flags.push(...games.flatMap((path) => ['--game', path]));
  const child = spawn(process.execPath, [COMMAND, 'serve', ...flags]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const heard = { stderr: '' };
  child.stderr.on('data', (text) => (heard.stderr += text));
  const client = new Client(JSON.parse((await once(child.stdout, 'data'))[0]).url);
  const listed = async () => (await client.ok('GET', '/api/server')).games;
  const stop = () => child.kill() && once(child, 'exit');
  return { client, heard, listed, stop };
}

async function servePebbles(text = PEBBLES) {
  const folder = scratchFolder();
  const path = writeIn(folder, 'pebbles.ts', text);
  const server = await serve(folder, path);
  async function edit(next: string) {
    const before = await server.listed();
    writeIn(folder, 'pebbles.ts', next);
    await eventually(async () => expect(await server.listed()).not.toEqual(before));
  }
  return { ...server, folder, path, edit };
}

test("a room plays the file's latest version, and so do its bots", async () => {
  const { client, edit, heard } = await servePebbles();
  await (await client.start(AGAINST_A_BOT)).play();

  await edit(SMALLER_HEAP.replace('= 3;', '= 6;').replace('start: 7', 'start: 6'));
  const room = await client.start(AGAINST_A_BOT);
  await room.ok('POST', '/moves', room.tokens[0], { seq: 0, move: 'take 1' });
  await room.play();
  const record = await room.ok('GET', '/record', room.tokens[0]);
  expect(record.moves).toEqual([{ move: 'take 1' }, { move: 'take 5' }]);
  expect(heard.stderr).toMatch(/^Loaded .*pebbles\.ts again\.\n$/);
});

test('a room of another version says so, and goes on when that version is back', async () => {
  const { client, edit, stop, folder, path } = await servePebbles();
  const room = await client.start({ game: 'pebbles' });
  await room.play(1);

  await edit(SMALLER_HEAP);
  const move = { seq: 1, move: 'take 1' };
  expect(await room.refusal('POST', '/moves', room.tokens[1], move)).toBe('409 game-changed');
  expect((await room.send('GET', '')).body.message).toContain('another version of pebbles.ts');
  await stop();

  const without = await serve(folder);
  expect((await room.via(without.client).send('GET', '')).body.message).toContain('--game');
  expect(await without.listed()).toBeUndefined();
  await without.stop();
  expect(without.heard.stderr).toBe('');

  writeIn(folder, 'pebbles.ts', PEBBLES);
  const restored = room.via((await serve(folder, path)).client);
  await restored.ok('POST', '/moves', room.tokens[1], move);
});

test('while the file is broken, the last good version is served', async () => {
  const { client, edit, listed, heard, folder } = await servePebbles();
  const room = await client.start({ game: 'pebbles' });
  await edit(PEBBLES.replace('const MOST: number = 3;', "import { MOST } from './most';"));
  expect((await listed())[0].problem).toBe('pebbles.ts:3: There is no file "./most" to import.');
  expect(heard.stderr).toContain('pebbles.ts:3:');
  await room.play();

  writeIn(folder, 'most.ts', 'export const MOST = 2;');
  await eventually(async () => expect((await listed())[0].problem).toBeUndefined());
  const next = await client.start({ game: 'pebbles' });
  expect((await next.see(0)).legalMoves).toEqual(['take 1', 'take 2']);
});

test('a game that is given another id is no longer found by the old one', async () => {
  const { client, edit } = await servePebbles();
  await edit(PEBBLES.replace("id: 'pebbles'", "id: 'stones'"));
  await client.start({ game: 'stones' });
  const old = await client.send('POST', '/api/rooms', undefined, AGAINST_A_BOT);
  expect(old.body.code).toBe('unknown-game');
});

test('players learn the line of a mistake, and only the terminal its words and game', async () => {
  const { client, heard } = await servePebbles(FAULTY_PEBBLES);
  const room = await client.start({ game: 'pebbles' });
  const { body } = await room.send('POST', '/moves', room.tokens[0], { seq: 0, move: 'take 3' });
  expect(body.message).toContain('at pebbles.ts:18.');
  expect(body.message).not.toContain('undefined');

  const path = await eventually(() => /:18: Cannot read.*\n.* is in (.*)\n$/.exec(heard.stderr)[1]);
  expect(JSON.parse(readFileSync(path, 'utf8')).moves).toMatchObject([{ move: 'take 3' }]);
  rmSync(dirname(path), { recursive: true });
  await room.ok('POST', '/moves', room.tokens[0], { seq: 0, move: 'take 2' });
});

test('no request loads or fetches a file that the command did not name', async () => {
  const { client, listed, folder } = await servePebbles();
  const other = writeIn(folder, 'other.ts', PEBBLES.replace("id: 'pebbles'", "id: 'other'"));
  const refused = await client.send('POST', '/api/rooms', undefined, {
    game: other,
    seats: [{}, {}],
  });
  expect(refused.body.code).toBe('unknown-game');

  const [{ hash, modules }] = await listed();
  const statusOf = async (path: string) => (await fetch(client.url + path)).status;
  expect(await statusOf(modules[0].path)).toBe(200);
  expect(await statusOf(`/own-games/${hash}/other.ts`)).toBe(404);
  expect(JSON.stringify(await listed())).not.toContain(folder);
});
