import { fstatSync, writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import colours from 'picocolors';
import type { Colors } from 'picocolors/types.js';
import { printableButPainted } from '../terminal/layout.ts';
import { withFile } from './files.ts';

/** Colours for a terminal, and none for a pipe or a file. NO_COLOR and FORCE_COLOR are obeyed. */
export function paintFor(stream: NodeJS.WriteStream): Colors {
  const forced = process.env.FORCE_COLOR;
  if (forced) return colours.createColors(forced !== '0' && forced !== 'false');
  return colours.createColors(stream.isTTY === true && stream.hasColors());
}

export const paint = paintFor(process.stdout);

/** Much of what is printed was written in a game's file, so no control code gets through but paint. */
export function print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  const text = printableButPainted(lines.map((line) => `${line}\n`).join(''));
  printText(paintFor(stream).isColorSupported ? text : stripVTControlCharacters(text), stream);
}

export function printText(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  const { fd } = process.stdout;
  // Sent to a file, Node's stdout takes a write that was cut short for a whole one.
  if (stream === process.stdout && fstatSync(fd).isFile()) {
    withFile('the output', 'write', () => writeFileSync(fd, text));
  } else {
    stream.write(text);
  }
}

/** JSON leaves some control codes as they are, and a terminal would obey them. */
export function printJson(data: unknown): void {
  const json = JSON.stringify(data, null, 2).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  print([json]);
}
