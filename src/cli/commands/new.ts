import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Option, type Command } from 'commander';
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

interface Flags extends JsonFlag {
  readonly from: string;
}

/** The first has no type annotations, so it serves for JavaScript too. */
const EXAMPLES = ['duel', 'ripples', 'magpies', 'wobble'] as const;

export function define(command: Command): void {
  command.argument('<name>', 'what the game is called; it is written to NAME.ts');
  command.addOption(
    new Option('--from <example>', 'the game to start from').choices(EXAMPLES).default(EXAMPLES[0]),
  );
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'new duel': 'Write duel.ts, a small game to change into your own',
        'new "games/Moon Race"': 'The same in a folder, with a name of two words',
        'new frogs --from ripples': 'Start from a grid game; magpies has cards, and wobble dice',
      }),
    )
    .action(startGameFile);
}

function startGameFile(given: string, flags: Flags): void {
  const naming = namingOf(given);
  const { path } = naming;
  if (withFile(path, 'write', () => lstatSync(path, { throwIfNoEntry: false }))) {
    refuse('bad-file', `${path} is already there, and was left as it is. Choose another name.`);
  }
  if (flags.from !== EXAMPLES[0] && !path.endsWith('.ts')) {
    refuse('bad-argument', `The example ${flags.from} is TypeScript, so its file must end in .ts.`);
  }
  const source = sourceFor(flags.from, naming);
  withFile(path, 'write', () => mkdirSync(dirname(path), { recursive: true }));
  writeNew(path, source);

  if (flags.json) printJson(naming);
  else print(nextSteps(naming));
}

function sourceFor(example: string, { id, name }: Naming): string {
  const literal = /['\\]/.test(name) ? JSON.stringify(name) : `'${name}'`;
  return readFileSync(packagePath('examples', `${example}.ts`), 'utf8')
    .replace(/^ {2}id: '.*'/m, `  id: '${id}'`)
    .replace(/^ {2}name: '.*'/m, () => `  name: ${literal}`);
}

function nextSteps({ path, name }: Naming): string[] {
  const steps = {
    'Play it against a bot': 'play',
    'Play it in a browser, where it reloads as you edit': 'serve --open --game',
    'After a change, look for mistakes': 'check',
    'See how long it takes, and whether it is fair': 'simulate',
  };
  return [
    ...wrapped(`Wrote ${path}. ${name} is a whole game already: make it your own.`),
    ...Object.entries(steps).flatMap(([purpose, words]) => [
      '',
      paint.dim(`  # ${purpose}`),
      `  homebrawl ${words} ${shellLine([path])}`,
    ]),
    '',
    `The manual: ${packagePath('docs', 'kit.md')}`,
  ];
}
