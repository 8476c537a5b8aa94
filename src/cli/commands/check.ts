import type { Command } from 'commander';
import { checkGame, type Report } from '../../check/index.ts';
import { GameFault } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { wrapped } from '../../terminal/layout.ts';
import { findingLines } from '../check/finding-lines.ts';
import { hushed } from '../check/hushed.ts';
import { settingsFor } from '../check/settings.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { addJsonFlag, type JsonFlag, type SeedFlag } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { paint, print, printJson } from '../output.ts';
import { saveFailure } from '../record-file.ts';

type Flags = JsonFlag & SeedFlag;

/** So that a file which passes today passes tomorrow. */
const USUAL_SEED = 'check';

export function define(command: Command): void {
  command.argument(...GAME_ARGUMENT).option('--seed <text>', 'try other games than the usual ones');
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'check duel.ts': 'Look for errors, leaks, lost cards and endless games',
        'check duel.ts --seed 2': 'Look again, in other games',
        'check triad': 'Put a built-in game through the same checks',
      }),
    )
    .action((argument: string, flags: Flags) => hushed(() => check(argument, flags)));
}

async function check(argument: string, { json, seed = USUAL_SEED }: Flags): Promise<void> {
  let game: Game;
  try {
    game = await gameFromArgument(argument);
  } catch (error) {
    if (!json || !(error instanceof GameFault)) throw error;
    const fault = {
      kind: 'error',
      message: error.message,
      record: null,
      failingMoves: [],
    } as const;
    return finishAsJson(null, seed, { passed: [], advice: [], fault });
  }

  const onPass = (claim: string): void => print(wrapped(claim, `${paint.green('✓')} `));
  const report = checkGame(game, settingsFor(game, seed), json ? undefined : onPass);
  if (json) finishAsJson(game.id, seed, report);
  else finishInWords(game, report);
}

function finishAsJson(game: string | null, seed: string, { passed, advice, fault }: Report): void {
  const saved = fault && { ...fault, path: fault.record && saveFailure(fault.record) };
  printJson({ game, seed, ok: !fault, passed, advice, fault: saved });
  if (fault) process.exitCode = EXIT_CODES.gameFailed;
}

function finishInWords(game: Game, { advice, fault }: Report): void {
  if (fault) {
    print(findingLines(game, fault, fault.record && saveFailure(fault.record)));
    process.exitCode = EXIT_CODES.gameFailed;
    return;
  }
  print([
    ...advice.flatMap((line) => ['', ...wrapped(line, `${paint.yellow('Advice:')} `)]),
    '',
    ...wrapped(paint.bold(`${game.name} passed every check.`)),
  ]);
}
