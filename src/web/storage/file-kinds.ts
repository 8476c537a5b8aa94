// Recognises Homebrawl's own files, so that one opened in the wrong place is sent to the right one.

import { HomebrawlError, refuse } from '../../engine/errors.ts';
import { textOf } from './file-text.ts';

/** Each kind shows in its first lines, so a file of any size is known at once. */
const HEAD_BYTES = 16_000;

/** As JSON or YAML writes them, in any order. */
function withKeys(...keys: string[]): RegExp {
  return new RegExp(`^${keys.map((key) => `(?=[^]*\\b${key}["”']?\\s*:)`).join('')}`);
}

/** The first to fit is the kind. A file that is cut off or typed by hand still fits. */
const SIGNS = {
  backup: /"homebrawl"\s*:\s*"backup"/,
  results: /"homebrawl"\s*:\s*"playtests"/,
  toys: /"homebrawl"\s*:\s*"collection"|^"?name"?,"?element"?,"?kind\b/i,
  'lab-figures': /^game,rules,bots,firstMover,|"command"\s*:\s*"homebrawl /,
  'lab-report': /^<!doctype html>\s*<html lang="en-GB">/,
  game: withKeys('format', 'game', 'revision'),
  'house-rules': withKeys('format', 'game', 'rules'),
  // A list of toys may hold inventions too, as their powers.
  inventions: new RegExp(`^(?![^]*\\bpowers\\b)${withKeys('holder', 'do').source}`),
  'score-sheet': /^(?=.*\bgame\b)(?=.*\bfirst\b)(?=.*\bwinner\b)[^{}\n]{0,300}$/im,
} as const;

export type FileKind = keyof typeof SIGNS;

const FROM_HOME = 'with “Open a game file” on the home page';

const WHERE: Readonly<Record<FileKind, string>> = {
  backup: 'This is a whole backup. Open it with Restore, under Backup in the toy box.',
  results: `These are the results of playtests. Open them ${FROM_HOME}.`,
  'score-sheet': `This is a sheet of playtests. Open it ${FROM_HOME}.`,
  toys: 'This is a list of toys. To add them to the toy box, use Import there.',
  'lab-figures': 'These are figures from the lab, for a spreadsheet or a program of your own.',
  'lab-report': 'This is a web page, such as the lab’s report. Open it in your browser.',
  game: `This is a saved game. Open it ${FROM_HOME}.`,
  'house-rules': `These are house rules. Open them ${FROM_HOME}.`,
  inventions: 'This file holds inventions. Open it in the workshop, with “Open a file”.',
};

async function headOf(file: Blob): Promise<string> {
  return (await textOf(file.slice(0, HEAD_BYTES))).trimStart();
}

export async function kindOfFile(file: Blob): Promise<FileKind | undefined> {
  const head = await headOf(file);
  return (Object.keys(SIGNS) as FileKind[]).find((kind) => SIGNS[kind].test(head));
}

/** Refuses one of our files that is not of the kind wanted, and says where it goes. */
export async function checkInPlace(file: Blob, wanted: FileKind): Promise<void> {
  const kind = await kindOfFile(file);
  if (kind !== undefined && kind !== wanted) refuse('bad-file', WHERE[kind]);
}

/**
 * Whatever `read` can take, it takes. If it refuses a file that belongs elsewhere, or to another
 * game than `gameId`, the refusal says where that goes.
 */
export async function readIfInPlace<F extends Blob, V>(
  file: F,
  wanted: FileKind,
  read: (file: F) => Promise<V>,
  gameId?: string,
): Promise<V> {
  try {
    return await read(file);
  } catch (error) {
    if (!(error instanceof HomebrawlError)) throw error;
    await checkInPlace(file, wanted);
    const [, named] = /"game"\s*:\s*"([^"]+)"/.exec(await headOf(file)) ?? [];
    if (gameId && named && named.trim().toLowerCase() !== gameId) {
      refuse('bad-file', `${error.message} Open them ${FROM_HOME}.`);
    }
    throw error;
  }
}
