// A bot's file is code, so only a word of the command line may ever come here.

import type { Command } from 'commander';
import type { BotFiles } from '../bots/own-bot.ts';
import { refuse } from '../engine/errors.ts';
import { printable, quote } from '../engine/words.ts';
import type { BotSource } from '../game-files/bot-file.ts';
import { diskFor, fileMeant, isCodeFile } from './code-files.ts';
import { wholeNumber } from './flags.ts';

export interface BotFileFlag {
  readonly botSeconds: string;
}

/** A command line's bot files: to play here, and as source to send to threads. */
export interface LoadedBots {
  readonly botFiles: BotFiles;
  readonly botSources: readonly BotSource[];
}

const USUAL_SECONDS = 10;
const MOST_SECONDS = 86_400;

export function addBotFileFlag(command: Command): void {
  const help = "how long a bot's file may take over a move";
  command.option('--bot-seconds <number>', help, String(USUAL_SECONDS));
}

/** A file's path as it was written, or else a word such as a level, in lower case. */
export function botNamed(written: string, words: readonly string[]): string {
  const text = written.trim();
  if (words.includes(text.toLowerCase())) return text.toLowerCase();
  const meant = fileMeant(text);
  if (isCodeFile(text) || (meant === undefined && !/[./\\]/.test(text))) return text;
  const help = meant === undefined ? '' : ` Did you mean ${printable(meant)}?`;
  const rule = "A bot's file ends in .ts, .js or .mjs";
  return refuse('unknown-level', `There is no bot ${quote(text)}. ${rule}.${help}`);
}

/** Loads those of the bots that are files. */
export async function loadBots(bots: readonly string[], flags: BotFileFlag): Promise<LoadedBots> {
  const seconds = wholeNumber('--bot-seconds', flags.botSeconds, 1, MOST_SECONDS);
  const paths = [...new Set(bots.filter(isCodeFile))];
  if (paths.length === 0) return { botFiles: new Map(), botSources: [] };

  // Loaded here, so that the levels start quickly.
  const { loadSource } = await import('../game-files/load.ts');
  const { botsFromSources, tryBotFile } = await import('../game-files/bot-file.ts');
  const botSources = paths.map((path) => {
    const { source } = loadSource(path, diskFor('a bot'), (entry) => tryBotFile(entry, seconds));
    return { ...source, seconds };
  });
  return { botFiles: botsFromSources(botSources), botSources };
}
