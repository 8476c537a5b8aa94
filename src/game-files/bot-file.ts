// Runs a bot's file. Each seat of each game runs it afresh, so that whatever it keeps in its
// variables lasts one game, and no result depends on which thread played the games before.

import { createRequire } from 'node:module';
import { askBot, BotFault, type BotFile, type BotFiles, type OwnBot } from '../bots/own-bot.ts';
import { GameFault, must } from '../engine/errors.ts';
import { own } from '../engine/input.ts';
import { createRandom } from '../engine/random.ts';
import { quote } from '../engine/words.ts';
import { linked, PlacedFault, type GameModule, type Linked } from '../games/from-file.ts';
import * as library from '../index.ts';
import * as kit from '../kit/index.ts';
import { entryOf, type GameSource } from './source.ts';
import { supervised } from './supervised.ts';

export interface BotSource extends GameSource {
  /** How long it may take over one move. */
  readonly seconds: number;
}

/** The running copies, so that nothing need be installed and the bot meets one engine. */
const OURS: Readonly<Record<string, object>> = { homebrawl: library, 'homebrawl/kit': kit };

const NO_BOT =
  'It exports no bot. Write: export default ({ view, legalMoves, guess, random }) => move.';

/** Runs the file once, which finds what it imports and any mistake that shows before play. */
export function tryBotFile(entry: GameModule, seconds: number): void {
  const modules = linked(entry, packageFor);
  try {
    supervised(() => botIn(modules), createRandom(0, 'bot'), seconds);
  } catch (error) {
    const isCommonJs = error instanceof ReferenceError && error.message.startsWith('module ');
    throw modules.placed(isCommonJs ? NO_BOT : error);
  }
}

export function botsFromSources(sources: readonly BotSource[]): BotFiles {
  return new Map(sources.map((source) => [source.path, botFromSource(source)]));
}

function botFromSource(source: BotSource): BotFile {
  const entry = entryOf(source);
  return (game) => {
    const modules = linked(entry, packageFor);
    let bot: OwnBot | undefined;
    return (view, random) => {
      try {
        const ask = (): number => askBot(game, (bot ??= botIn(modules)), view, random);
        return supervised(ask, random, source.seconds);
      } catch (error) {
        // This one comes from a game's own file, even if the bot's look ahead met it.
        if (error instanceof PlacedFault) throw error;
        throw new BotFault(modules.placed(error, bot && placeOf(bot, source)).message);
      }
    };
  };
}

function botIn(modules: Linked): OwnBot {
  const bot = modules.run();
  if (typeof bot === 'function') return bot as OwnBot;
  throw new GameFault(NO_BOT);
}

function packageFor(specifier: string, importer: GameModule): object | undefined {
  if (/^\.\.?\//.test(specifier)) return undefined;
  try {
    return own(OURS, specifier) ?? (createRequire(importer.location)(specifier) as object);
  } catch (error) {
    const [cause] = (error instanceof Error ? error.message : String(error)).split('\n');
    throw new GameFault(`It cannot import ${quote(specifier)}: ${cause}`);
  }
}

/** Where the bot's function begins, for a mistake that has no line of its own. */
function placeOf(bot: OwnBot, { modules }: BotSource): string {
  for (const { name, code } of modules) {
    const start = code.indexOf(String(bot));
    if (start >= 0) return `${name}:${code.slice(0, start).split('\n').length}`;
  }
  return must(modules[0]).name;
}
