// Plays each game to its end in the system's WebKit and Firefox, by clicking what is lit.
// npm run browsers -- [--browser webkit|firefox] [--game ID] [--pace quick] [--pictures FOLDER]

import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createRandom } from '../../../src/engine/random.ts';
import { findGame, GAMES } from '../../../src/games/catalogue.ts';
import { createMatch } from '../../../src/index.ts';
import { BOT, QUICK_SETTINGS, YOU } from '../support/app.ts';
import { findFaults } from '../support/legibility.ts';
import { findSpots, LIT } from '../support/player.ts';
import { SHORT_RULES } from '../support/short-games.ts';
import { firefox, webkit, type Driver } from './drivers.ts';

const BROWSERS = { webkit, firefox };
const SIZE = { width: 480, height: 720 };
const PATIENCE_MS = 90_000;
const MOST_TAPS = 1000;
/** By this tap most games are past their set-up. */
const TAP_TO_LOOK_AT = 8;

const { values: flags } = parseArgs({
  options: {
    browser: { type: 'string' },
    game: { type: 'string' },
    pace: { type: 'string', default: 'instant' },
    pictures: { type: 'string' },
  },
});

async function serve() {
  const data = mkdtempSync(join(tmpdir(), 'homebrawl-'));
  const command = ['dist/command/homebrawl.js', 'serve', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, [...command, '--no-rate-limit', '--data', data]);
  process.once('exit', () => {
    server.kill();
    rmSync(data, { recursive: true, force: true });
  });
  for await (const output of server.stdout.iterator({ destroyOnReturn: false })) {
    const [url] = /http:\/\/[\d.]+:\d+/.exec(String(output)) ?? [];
    if (url) return url;
  }
  throw new Error('The server did not start. Run npm run build first.');
}

/** Runs a function in the page. tsx wraps inner functions in `__name`, which the page lacks. */
function inPage<A, R>(driver: Driver, run: (argument: A) => R, argument?: A) {
  const call = `(${String(run)})(${JSON.stringify(argument)})`;
  return driver.evaluate(`((__name) => ${call})((inner) => inner)`) as Promise<R>;
}

async function until<A, R>(driver: Driver, what: string, look: (argument: A) => R, argument?: A) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(150)) {
    const found = await inPage(driver, look, argument);
    if (found) return found;
  }
  const shown = await inPage(driver, () => `${sessionStorage.errors} ${document.body.innerText}`);
  throw new Error(`Gave up waiting for ${what}, at: ${shown.replace(/\s+/g, ' ').slice(0, 700)}`);
}

function gatherErrors() {
  const note = (text: unknown) => (sessionStorage.errors += `${String(text)}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
}

function offerFile(text: string) {
  const input = document.querySelector<HTMLInputElement>('input[type="file"]');
  if (!input) return false;
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'game.json'));
  input.files = transfer.files;
  return input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Gives the number of taps, and whatever went wrong on the way. */
async function playThrough(driver: Driver, game: string, picture: string) {
  const photograph = async (moment: string) => {
    if (!flags.pictures) return;
    mkdirSync(flags.pictures, { recursive: true });
    writeFileSync(join(flags.pictures, `${picture}-${moment}.png`), await driver.screenshot());
  };
  const terms = { game, rules: SHORT_RULES[game], seats: [YOU, BOT], seed: 'browsers' };
  const record = JSON.stringify(createMatch(terms as never).record());
  await inPage(driver, () => {
    sessionStorage.errors = '';
    location.hash = '#/';
  });
  await until(driver, 'the home page', offerFile, record);

  const random = createRandom(game, 'taps');
  const faults: string[] = [];
  const nextSpots = () => until(driver, 'something to tap', findSpots, LIT);
  let taps = 0;
  for (let spots = await nextSpots(); spots !== 'over'; spots = await nextSpots()) {
    const { x, y } = random.pick(spots);
    await driver.click(x, y);
    if (++taps > MOST_TAPS) throw new Error(`No end after ${MOST_TAPS} taps.`);
    if (taps !== TAP_TO_LOOK_AT) continue;
    await nextSpots();
    await sleep(1500);
    faults.push(...(await inPage(driver, findFaults)));
    await photograph('play');
  }

  await until(driver, 'Rematch', () => document.body.innerText.includes('Rematch'));
  await photograph('end');
  const errors = await inPage(driver, () => String(sessionStorage.errors));
  return { taps, faults: [...faults, ...errors.split('\n').filter(Boolean)] };
}

// Exiting, unlike being killed, also stops the server and the driver.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
const url = await serve();
const games = flags.game ? [findGame(flags.game)] : GAMES;
const browsers = Object.entries(BROWSERS).filter(([name]) => name === (flags.browser ?? name));
if (browsers.length === 0) throw new Error('--browser must be webkit or firefox.');

let failed = false;
for (const [name, open] of browsers) {
  const driver = await open(SIZE);
  // The app reads its settings as it loads, so they are stored from a plain file beside it.
  await driver.visit(`${url}/licences.txt`);
  const settings = JSON.stringify({ ...QUICK_SETTINGS, pace: flags.pace, sound: true });
  await inPage(driver, (text) => localStorage.setItem('homebrawl-settings', text), settings);
  await driver.visit(url);
  await inPage(driver, gatherErrors);

  for (const { id } of games) {
    const { taps, faults } = await playThrough(driver, id, `${name}-${id}`).catch(
      (error: Error) => ({ taps: null, faults: [error.message] }),
    );
    console.log(
      `${driver.version}, ${id}: ${taps === null ? 'unfinished' : `ended in ${taps} taps`}`,
    );
    for (const fault of faults) console.log(`  ${fault}`);
    failed ||= faults.length > 0;
  }
  await driver.close();
}
process.exit(failed ? 1 : 0);
