import type { Finding } from '../../check/finding.ts';
import type { Game } from '../../engine/game.ts';
import { inventionsIn } from '../../engine/invention.ts';
import type { Rules } from '../../engine/options.ts';
import { recordText, type RecordedMove } from '../../engine/record.ts';
import { changedRules } from '../../engine/rules.ts';
import { count, listed, quote } from '../../engine/words.ts';
import { shellLine } from '../../lab/command-line.ts';
import { inventionLines } from '../../terminal/inventions.ts';
import { wrapped } from '../../terminal/layout.ts';
import { paint } from '../output.ts';

/** A longer record would push the fault off the screen. */
const MOST_MOVES_PRINTED = 20;

/** `path` is where the record was saved, if there is one. */
export function findingLines(game: Game, finding: Finding, path: string | null): string[] {
  const { message, record, failingMoves, terms } = finding;
  const lines = wrapped(message, `${paint.red('✗')} `);
  if (terms) {
    const under = termsInWords(game, terms.rules, terms.seats);
    return [
      ...lines,
      '',
      ...wrapped(`It shows as the game is set up, ${under}.`),
      ...rulesOf(game, terms.rules),
    ];
  }
  if (!record || path === null) return lines;

  const length = count(record.moves.length + failingMoves.length, 'move');
  const under = termsInWords(game, record.rules, record.seats.length);
  const stop = failingMoves[0]
    ? ` Its record stops just before ${moveInWords(failingMoves[0])}.`
    : '';
  const isShort = game.file !== undefined && record.moves.length <= MOST_MOVES_PRINTED;
  const gameFlag = game.file ? ['--game', game.file.path] : [];
  return [
    ...lines,
    '',
    ...wrapped(`The shortest game found that shows it has ${length}, ${under}.${stop}`),
    ...rulesOf(game, record.rules),
    ...(isShort
      ? recordText(record)
          .trimEnd()
          .split('\n')
          .map((line) => paint.dim(line))
      : []),
    '',
    'To read it, before you change the game:',
    `  ${shellLine(['homebrawl', 'replay', path, ...gameFlag])}`,
  ];
}

function rulesOf(game: Game, rules: Rules): string[] {
  return inventionsIn(rules).flatMap((invention) => inventionLines(game, invention));
}

function termsInWords(game: Game, rules: Rules, seats: number): string {
  const changes = Object.entries(changedRules(game, rules)).map(
    ([name, value]) => `${name}=${String(value)}`,
  );
  const inventions = inventionsIn(rules).map(({ name }) => `the invention ${quote(name)}`);
  return `with ${listed([count(seats, 'player'), ...changes, ...inventions])}`;
}

function moveInWords({ move, chance }: RecordedMove): string {
  const luck = chance ? `, whose luck is ${listed(chance.map(String))}` : '';
  return `the failing move, ${quote(move)}${luck}`;
}
