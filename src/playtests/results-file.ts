import * as z from 'zod';
import { checkFormat } from '../collection/collection-file.ts';
import { refuse } from '../engine/errors.ts';
import { readInput } from '../engine/input.ts';
import { measureJson } from '../engine/nesting.ts';
import { resolveRules } from '../engine/rules.ts';
import { checkPlayerCount } from '../engine/seats.ts';
import { readPlaytest, type Playtest } from './playtest.ts';
import { checkGameCount, gameCalled, Reading, type Known } from './reading.ts';

const RESULTS_FORMAT = 1;
const MOST_VALUES = 1_000_000;
export const RESULTS_SIGN = /"homebrawl"\s*:\s*"playtests"/;

const schema = z.object({ format: z.literal(RESULTS_FORMAT), playtests: z.array(z.unknown()) });

/** What a friend sends back, with a game to a line. */
export function resultsText(playtests: readonly Playtest[]): string {
  const lines = playtests.map((playtest) => `\n    ${JSON.stringify(playtest)}`);
  const head = `"homebrawl": "playtests",\n  "format": ${RESULTS_FORMAT}`;
  return `{\n  ${head},\n  "playtests": [${lines.join(',')}\n  ]\n}\n`;
}

export function readResults(text: string, known: Known): Reading {
  const data = parse(text);
  checkFormat(data, RESULTS_FORMAT, 'playtests');
  const { playtests } = readInput(schema, data, 'bad-file', 'the results');
  checkGameCount(playtests.length);
  const reading = new Reading();
  playtests.forEach((input, place) => {
    reading.take({ row: place + 1 }, () => checkedPlaytest(input, known));
  });
  return reading;
}

/** Refuses one that none of the games here could have been. */
export function checkedPlaytest(input: unknown, { games }: Known): Playtest {
  const playtest = readPlaytest(input);
  const game = gameCalled(games, playtest.game);
  resolveRules(game, undefined, playtest.rules);
  checkPlayerCount(game, playtest.players.length);
  return { ...playtest, game: game.id };
}

function parse(text: string): unknown {
  if (measureJson(text) > MOST_VALUES) {
    refuse('too-large', 'These results hold more than a million values.');
  }
  try {
    return JSON.parse(text);
  } catch {
    return refuse('bad-file', 'These results are damaged or cut off.');
  }
}
