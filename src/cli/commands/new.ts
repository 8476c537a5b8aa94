import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { refuse } from '../../engine/errors.ts';
import { shellLine } from '../../lab/command-line.ts';
import { wrapped } from '../../terminal/layout.ts';
import { withFile } from '../files.ts';
import { addJsonFlag, type JsonFlag } from '../flags.ts';
import { examples } from '../help.ts';
import { namingOf, type Naming } from '../new/naming.ts';
import { paint, print, printJson } from '../output.ts';
import { packagePath } from '../package.ts';
import { writeNew } from '../writing.ts';

export function define(command: Command): void {
  command.argument('<name>', 'what the game is called; it is written to NAME.ts');
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'new duel': 'Write duel.ts, a small game to change into your own',
        'new "games/Moon Race"': 'The same in a folder, with a name of two words',
      }),
    )
    .action(startGameFile);
}

function startGameFile(given: string, flags: JsonFlag): void {
  const naming = namingOf(given);
  const { path } = naming;
  if (withFile(path, 'write', () => lstatSync(path, { throwIfNoEntry: false }))) {
    refuse('bad-file', `${path} is already there, and was left as it is. Choose another name.`);
  }
  const source = sourceFor(naming);
  withFile(path, 'write', () => mkdirSync(dirname(path), { recursive: true }));
  writeNew(path, source);

  if (flags.json) printJson(naming);
  else print(nextSteps(naming));
}

/** The template has no type annotations, so it serves for JavaScript too. */
function sourceFor({ id, name }: Naming): string {
  const literal = /['\\]/.test(name) ? JSON.stringify(name) : `'${name}'`;
  return readFileSync(packagePath('examples', 'duel.ts'), 'utf8')
    .replace("id: 'duel'", `id: '${id}'`)
    .replace("name: 'Duel'", () => `name: ${literal}`);
}

function nextSteps({ path, name }: Naming): string[] {
  const steps = {
    'Play it against a bot': 'play',
    'Play it in a browser, where it reloads as you edit': 'serve --open --game',
    'After a change, look for mistakes': 'check',
    'See how long it takes, and whether it is fair': 'simulate',
  };
  return [
    ...wrapped(`Wrote ${path}. ${name} is a whole card game for two: make it your own.`),
    ...Object.entries(steps).flatMap(([purpose, words]) => [
      '',
      paint.dim(`  # ${purpose}`),
      `  homebrawl ${words} ${shellLine([path])}`,
    ]),
    '',
    `The manual: ${packagePath('docs', 'kit.md')}`,
  ];
}
