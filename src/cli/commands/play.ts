import type { Command } from 'commander';
import { BotFault, type Mind } from '../../bots/own-bot.ts';
import { GameFault, refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { recordText } from '../../engine/record.ts';
import type { Referee } from '../../engine/referee.ts';
import { startGame } from '../../engine/start.ts';
import { count, listed, printable, quote } from '../../engine/words.ts';
import { allGames, openRecord } from '../../games/catalogue.ts';
import { shellLine } from '../../lab/command-line.ts';
import { addBotFileFlag, loadBots, type BotFileFlag } from '../bot-files.ts';
import { addCollectionFlag, withCollection, type CollectionFlag } from '../collection-flag.ts';
import { addJsonFlag, addSeedFlag, type JsonFlag, type SeedFlag } from '../flags.ts';
import { GAME_HELP, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { checkBearers } from '../invention-flag.ts';
import { printJson } from '../output.ts';
import {
  handedOver,
  named,
  PLAYERS,
  playersIn,
  readPlayers,
  seatOf,
  usualPlayers,
} from '../play/players.ts';
import { SaveFile } from '../play/save-file.ts';
import { Session } from '../play/session.ts';
import { StandardTerminal } from '../play/terminal.ts';
import { keepFailure, openRecordFile } from '../record-file.ts';
import { addRuleFlags, rulesFrom, type RuleFlags } from '../rule-flags.ts';
import { addSeatFlag, seatsFrom, type SeatFlags, type SeatInput } from '../seat-flags.ts';
import { isSameFile } from '../writing.ts';

interface Flags extends RuleFlags, SeatFlags, CollectionFlag, SeedFlag, JsonFlag, BotFileFlag {
  readonly seats?: string;
  readonly save?: string;
  readonly resume?: string;
}

/** The flags that a saved game has already settled. */
const SET_UP_FLAGS = [
  'preset',
  'rules',
  'rule',
  'invention',
  'seat',
  'collection',
  'scale',
] as const;

export function define(command: Command): void {
  command
    .argument('[game]', GAME_HELP)
    .option(
      '--seats <list>',
      `each is a bot's file, ${listed(PLAYERS, 'or')} (default: you,normal)`,
    )
    .option('--save <file>', 'save to a new file after every move')
    .option('--resume <file>', 'go on with a saved game, and keep saving it');
  addRuleFlags(command);
  addSeatFlag(command);
  addCollectionFlag(command);
  addSeedFlag(command);
  addBotFileFlag(command);
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'play colosseum --save game.json': 'Play a bot, saving as you go',
        'play --resume game.json': 'Go on with that game',
        'play triad --seats you,you --seat 0.name=Ana --seat 1.name=Bo': 'Share the keyboard',
        'play challenge --collection toys.csv': 'Play with your own toys',
        'play triad --seats easy,hard': 'Watch two bots',
        'play triad --seed 7 --json < moves.txt': 'Read moves from a file, one to a line',
      }),
    )
    .action(play);
}

async function play(id: string | undefined, flags: Flags): Promise<void> {
  const game = id === undefined ? undefined : await gameFromArgument(id);
  const players = flags.seats === undefined ? [] : readPlayers(flags.seats);
  const { botFiles } = await loadBots(players, flags);
  const seats = players.map(seatOf);
  const referee =
    flags.resume === undefined
      ? await start(game, seats, flags)
      : resume(game, flags.resume, seats, flags);
  const minds = players.map((player) => botFiles.get(player)?.(referee.game));
  checkFilesNamed(referee, minds);
  const file = saveFileFor(flags, recordText(referee.record()));
  const save = (): void => file?.write(recordText(referee.record()));

  const terminal = new StandardTerminal(flags.json ? process.stderr : process.stdout);
  const session = new Session(referee, terminal, save, minds);
  try {
    await session.play();
  } catch (error) {
    if (error instanceof GameFault) {
      const byBot = error instanceof BotFault;
      error.message += `\n${keepFailure(referee.recordOfFailure(), referee.game, byBot)}`;
    }
    throw error;
  } finally {
    terminal.close();
  }

  if (file) {
    const command = commandToOpen(referee, file.path, botFiles.size > 0 ? players : []);
    console.error(`Saved. To open it again: ${printable(command)}`);
  }
  if (flags.json) {
    const { seq, toMove, result } = referee;
    const viewer = session.onlooker;
    const legalMoves = toMove === viewer ? referee.legalMoves() : [];
    printJson({
      seq,
      toMove,
      legalMoves,
      view: referee.view(viewer),
      log: referee.log(viewer),
      result,
    });
  }
}

async function start(
  game: Game | undefined,
  given: readonly SeatInput[],
  flags: Flags,
): Promise<Referee> {
  if (game === undefined) {
    const ids = allGames().map((game) => game.id);
    refuse('unknown-game', `Name a game (${listed(ids, 'or')}), or --resume a saved one.`);
  }
  const rules = rulesFrom(game, flags);
  const players = given.length > 0 ? given : usualPlayers(game.seats.min);
  const seats = await withCollection(game, rules, named(seatsFrom(players, flags)), flags);
  checkBearers(game, rules, seats);
  return startGame(game, { rules, seats, seed: flags.seed });
}

function resume(
  game: Game | undefined,
  path: string,
  players: readonly SeatInput[],
  flags: Flags,
): Referee {
  const settled = SET_UP_FLAGS.find((flag) => flags[flag] !== undefined);
  if (settled) {
    const cause = 'a saved game keeps its own rules and seats';
    refuse('bad-argument', `--${settled} cannot be used with --resume: ${cause}.`);
  }
  const saved = openRecordFile(path, flags.seed);
  if (game && game !== saved.game) {
    refuse('bad-argument', `That is a game of ${saved.game.name}, not ${game.name}.`);
  }
  if (players.length === 0) return saved;

  const record = saved.record();
  if (players.length !== record.seats.length) {
    const seats = count(record.seats.length, 'seat');
    refuse('bad-seats', `That game has ${seats}, but --seats lists ${players.length}.`);
  }
  return openRecord({ ...record, seats: handedOver(record.seats, players) }, flags.seed);
}

/** A record only notes that a file played. Its code runs only when the command line names it. */
function checkFilesNamed({ terms, result }: Referee, minds: readonly (Mind | undefined)[]): void {
  const missing = terms.seats.find(({ botFile }, seat) => botFile && !minds[seat]);
  if (!missing || result) return;
  const flag = printable(shellLine(['--seats', playersIn(terms.seats).join()]));
  refuse(
    'bad-seats',
    `The bot's file ${quote(missing.botFile)} plays in this game, and only --seats can load one. ` +
      `If you trust it, add ${flag}, or else put a level in its place.`,
  );
}

function commandToOpen(
  { game, result }: Referee,
  path: string,
  players: readonly string[],
): string {
  const source = game.file ? [game.file.path] : [];
  const words = result
    ? ['replay', path, ...source.flatMap((file) => ['--game', file])]
    : [
        'play',
        ...source,
        '--resume',
        path,
        ...(players.length > 0 ? ['--seats', players.join()] : []),
      ];
  return shellLine(['homebrawl', ...words]);
}

function saveFileFor({ save, resume: resumed }: Flags, text: string): SaveFile | undefined {
  if (resumed !== undefined && (save === undefined || isSameFile(save, resumed))) {
    return new SaveFile(resumed);
  }
  return save === undefined ? undefined : SaveFile.create(save, text);
}
