import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Option, type Command } from 'commander';
import envPaths from 'env-paths';
import type { FastifyInstance } from 'fastify';
import open from 'open';
import { refuse } from '../../engine/errors.ts';
import { didYouMean, listed, quote } from '../../engine/words.ts';
import { DEFAULT_LIMITS, type Limits } from '../../server/limits.ts';
import { ownUrl, sharedUrls } from '../../server/network.ts';
import { createServer, LOG_LEVELS, type ServerOptions } from '../../server/server.ts';
import { openDatabase, type Storage } from '../../server/storage/open.ts';
import { createBotPool } from '../../workers/bot-pool.ts';
import { systemCode } from '../files.ts';
import { addJsonFlag, assignment, repeated, wholeNumber, type JsonFlag } from '../flags.ts';
import { addGameFlag, type GameFlag } from '../game-argument.ts';
import { examples } from '../help.ts';
import { paint, print, printText } from '../output.ts';
import { packagePath } from '../package.ts';
import { faultReporter, watchGames } from '../watched-games.ts';

/** Never change it: a browser keeps its games and toys under the address. */
const DEFAULT_PORT = 7373;
const LOOPBACK = '127.0.0.1';
const HIGHEST_LIMIT = 1_000_000_000;

interface Flags extends GameFlag, JsonFlag {
  readonly port?: string;
  readonly host?: string;
  readonly lan?: boolean;
  readonly open?: boolean;
  readonly data?: string;
  readonly database?: string;
  readonly limit?: readonly string[];
  readonly rateLimit: boolean;
  readonly behindProxy?: boolean;
  readonly log?: ServerOptions['logLevel'];
}

export function define(command: Command): void {
  command
    .option('--open', 'open the app in your browser')
    .addOption(new Option('--lan', 'let phones on your network join in').conflicts('host'))
    .option('--port <number>', `the port, or 0 for any free one (default: ${DEFAULT_PORT})`)
    .option('--host <address>', `the address to listen on (default: ${LOOPBACK})`)
    .option('--data <folder>', 'where to keep rooms (default: your data folder)')
    .option('--database <url>', 'keep rooms in PostgreSQL, for several servers')
    .option('--limit <name=value>', `change ${listed(Object.keys(DEFAULT_LIMITS), 'or')}`, repeated)
    .option('--no-rate-limit', 'lift the limits on each address, for load tests')
    .option('--behind-proxy', "take clients' addresses from X-Forwarded-For")
    .addOption(new Option('--log <level>', 'info adds each request').choices(LOG_LEVELS));
  addGameFlag(command, 'add a game of your own, and reload it when it changes; may be repeated');
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'serve --open': 'Play in your browser',
        'serve --lan': "Show a QR code for the family's phones",
        'serve --game duel.ts --open': 'Play the game that you are writing',
        'serve --database postgres://localhost/homebrawl': 'Be one of several servers',
      }),
    )
    .action(serve);
}

async function serve(flags: Flags): Promise<void> {
  const { host = flags.lan ? '0.0.0.0' : LOOPBACK } = flags;
  const port = wholeNumber('--port', flags.port ?? String(DEFAULT_PORT), 0, 65_535);
  // Node would take an empty host to mean every address.
  if (host.trim() === '') refuse('bad-argument', `--host needs an address, such as ${LOOPBACK}.`);
  const limits = readLimits(flags.limit ?? []);

  const games = await watchGames(flags.game ?? []);

  const webRoot = packagePath('dist', 'web');
  if (!existsSync(join(webRoot, 'index.html'))) {
    refuse('bad-file', 'The web app has not been built. Run npm run build first.');
  }

  // The log may be a file on the very disk that is full.
  process.stderr.on('error', () => undefined);
  // On a machine with memory to spare, V8 would let the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=50');

  const bound = (): AddressInfo => server.server.address() as AddressInfo;
  const server: FastifyInstance = await createServer({
    database: await openDatabase(storageOf(flags)),
    bots: createBotPool(packagePath('dist', 'command', 'bot-thread.js')),
    webRoot,
    games,
    onGameFault: faultReporter(),
    limits,
    rateLimit: flags.rateLimit,
    behindProxy: flags.behindProxy,
    logLevel: flags.log,
    // Asked each time, since a laptop moves between networks.
    sharedAddress: () => sharedUrls(bound())[0] ?? null,
  });
  await listen(server, host, port);
  closeOnSignal(server);

  const url = ownUrl(host, bound());
  const shared = sharedUrls(bound());
  // One line, so that a program can read it while the server runs on.
  print([flags.json ? JSON.stringify({ url, shared }) : `Homebrawl is at ${paint.cyan(url)}`]);
  if (flags.lan && !flags.json) printText(`${(await invitation(shared)).join('\n')}\n`);
  if (process.stderr.isTTY) {
    if (shared.length === 0 && !flags.lan) console.error('For phones to join in, use serve --lan.');
    console.error('Press Ctrl-C to stop.');
  }
  if (flags.open) await openBrowser(url);
}

function storageOf({ data, database }: Flags): Storage {
  if (database !== undefined) {
    if (/^postgres(ql)?:\/\//.test(database)) return { url: database };
    refuse('bad-argument', '--database needs a URL, such as postgres://user@host/homebrawl.');
  }
  if (data?.trim() === '') refuse('bad-argument', '--data needs the path of a folder.');
  return { folder: data ?? envPaths('homebrawl', { suffix: '' }).data };
}

function readLimits(texts: readonly string[]): Partial<Limits> {
  const names = Object.keys(DEFAULT_LIMITS);
  const entries = texts.map((text) => {
    const [name, value] = assignment('--limit', text, 'rooms=500');
    if (!names.includes(name)) {
      refuse('bad-argument', `There is no limit ${quote(name)}.${didYouMean(name, names)}`);
    }
    return [name, wholeNumber(`--limit ${name}`, value, 1, HIGHEST_LIMIT)] as const;
  });
  return Object.fromEntries(entries);
}

async function invitation([best, ...others]: readonly string[]): Promise<string[]> {
  if (best === undefined) return ['This computer is on no network, so no phone can reach it yet.'];
  const { default: qrcode } = await import('qrcode');
  // In a terminal it sets its own black and white, so that it scans on any background.
  const style = paint.isColorSupported ? ({ type: 'terminal', small: true } as const) : {};
  return [
    `On a phone on the same network, scan this or open ${paint.cyan(best)}`,
    await qrcode.toString(best, style),
    ...(others.length > 0 ? [`If that does not work, try ${listed(others, 'or')}`] : []),
  ];
}

async function listen(server: FastifyInstance, host: string, port: number): Promise<void> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    await server.close();
    const code = systemCode(error);
    if (code === undefined) throw error;
    refuse('bad-argument', whyNotListening(code, host, port));
  }
}

function whyNotListening(code: string, host: string, port: number): string {
  switch (code) {
    case 'EADDRINUSE':
      return (
        `Port ${port} is in use, perhaps by a Homebrawl that is already running. Stop that, or ` +
        'choose another --port (your browser keeps separate games for each address).'
      );
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose a --port above 1023.`;
    default:
      return `Cannot listen on ${quote(host)} (${code}). --host must be this machine's address.`;
  }
}

/** Requests in flight are finished first. A second signal stops the process at once. */
function closeOnSignal(server: FastifyInstance): void {
  const close = (): void => {
    process.off('SIGINT', close).off('SIGTERM', close);
    void server.close();
  };
  process.on('SIGINT', close).on('SIGTERM', close);
}

async function openBrowser(url: string): Promise<void> {
  const apologise = (): void => console.error('No browser would open, so go to that address.');
  try {
    (await open(url)).on('error', apologise);
  } catch {
    apologise();
  }
}
