// --invention takes a shipped id, a file or a definition in JSON, and then perhaps @ and who has it.

import { existsSync } from 'node:fs';
import { checkInventionFileSize, readInventionFile } from '../collection/invention-file.ts';
import { toyIdsOf } from '../collection/seating.ts';
import { refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { inventionsIn, type Bearer, type Invention } from '../engine/invention.ts';
import type { Rules } from '../engine/options.ts';
import { readInventionsFor } from '../engine/rules.ts';
import { termsOf } from '../engine/start.ts';
import { didYouMean, quote } from '../engine/words.ts';
import { readText, withFile } from './files.ts';
import type { SeatInput } from './seat-flags.ts';

/** `@0`, `@rex` or `@0.rex`. */
const BEARER = /@(?:(\d+)|(?:(\d+)\.)?([\w-]+))$/;

/** One that is named several times, each for another holder, is one invention that all of them have. */
export function inventionsFrom(game: Game, texts: readonly string[] = []): Invention[] {
  const inventions: Invention[] = [];
  for (const text of texts) {
    const { source, bearer } = partsOf(text);
    for (const invention of inventionsAt(game, source)) {
      const place = inventions.findIndex((other) => other.heldBy && isSame(other, invention));
      const earlier = inventions[place]?.heldBy;
      if (bearer && earlier) inventions[place] = { ...invention, heldBy: [...earlier, bearer] };
      else inventions.push(bearer ? { ...invention, heldBy: [bearer] } : invention);
    }
  }
  return inventions;
}

/** The paths among them, and perhaps some other text. */
export function inventionSources(texts: readonly string[] = []): string[] {
  return texts.map((text) => partsOf(text).source);
}

function isSame(one: Invention, other: Invention): boolean {
  const textOf = (invention: Invention): string =>
    JSON.stringify({ ...invention, heldBy: undefined });
  return textOf(one) === textOf(other);
}

function partsOf(text: string): { source: string; bearer?: Bearer } {
  const match = existsSync(text) ? null : BEARER.exec(text);
  if (!match) return { source: text };
  const [, seatAlone, seatOfToy, toy] = match;
  const seat = seatAlone ?? seatOfToy;
  const bearer = { ...(seat && { seat: Number(seat) }), ...(toy && { toy }) };
  return { source: text.slice(0, match.index), bearer };
}

/** A word that fits nothing is taken for an id, so that the refusal lists the real ones. */
function inventionsAt(game: Game, source: string): readonly Invention[] {
  const read = (text: string): Invention[] => readInventionFile(text, () => game);
  if (source.trimStart().startsWith('{')) return read(source);
  const isShipped = game.inventing?.shipped.some(({ id }) => id === source);
  if (isShipped || !(existsSync(source) || /[./\\]/.test(source))) {
    return readInventionsFor(game, [source]);
  }
  return withFile(source, 'use the inventions in', () =>
    read(readText(source, checkInventionFileSize)),
  );
}

/** An invention for a seat or a toy that is not in the game would do nothing, and say nothing. */
export function checkBearers(game: Game, rules: Rules, seats: readonly SeatInput[]): void {
  const held = inventionsIn(rules).filter(({ heldBy }) => heldBy);
  if (held.length === 0) return;
  const toys = termsOf(game, { rules, seats, seed: 0 }).seats.map(toyIdsOf);

  for (const { name, heldBy = [] } of held) {
    const lead = `The invention ${quote(name)} is for`;
    for (const { seat, toy } of heldBy) {
      const own = seat === undefined ? toys.flat() : toys[seat];
      if (!own) {
        refuse('bad-invention', `${lead} seat ${seat}, but the seats are 0 to ${toys.length - 1}.`);
      }
      if (toy === undefined || own.includes(toy)) continue;
      const lack = seat === undefined ? 'no seat has' : `seat ${seat} does not have`;
      refuse(
        'bad-invention',
        `${lead} the toy ${quote(toy)}, which ${lack}.${didYouMean(toy, own)}`,
      );
    }
  }
}
