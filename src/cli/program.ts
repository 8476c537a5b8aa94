import { Command } from 'commander';
import { refuse } from '../engine/errors.ts';
import { capitalised, didYouMean, listed, printable, quote } from '../engine/words.ts';
import { COMMANDS } from './commands/index.ts';
import { examples } from './help.ts';
import { WIDTH } from '../terminal/layout.ts';
import { packageVersion } from './package.ts';

/** Runs one command line. Only the command that it names is loaded, so that starting is quick. */
export async function run(given: readonly string[]): Promise<void> {
  const args = given.length > 0 ? given : ['serve', '--open'];
  const wanted = args[0] === 'help' ? args[1] : args[0];
  checkCommand(wanted);

  const program = createProgram();
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === wanted) (await load()).define(command);
  }
  await program.parseAsync(args, { from: 'user' });
}

function checkCommand(word: string | undefined): void {
  const names = Object.keys(COMMANDS);
  if (word === undefined || word.startsWith('-') || names.includes(word)) return;
  const help = `${didYouMean(word, names)} The commands are ${listed(names)}.`;
  refuse('bad-argument', `There is no command ${quote(word)}.${help}`);
}

function createProgram(): Command {
  return new Command('homebrawl')
    .description('Home-made battle games, with fair bots and your own house rules.')
    .version(packageVersion(), '-V, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', "Show a command's flags and examples.")
    .configureHelp({ helpWidth: WIDTH, subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (complaint, write) => write(`${asSentence(complaint)}\n`) })
    .showHelpAfterError('Add --help to see how to use it.')
    .exitOverride()
    .addHelpText(
      'after',
      examples({
        '': 'Open the games in your browser',
        'play colosseum': 'Play a bot in the terminal',
        'play --help': 'See what a command can do',
      }),
    );
}

/** Commander writes "error: unknown option '--x'", then perhaps "(Did you mean --y?)". */
function asSentence(complaint: string): string {
  const text = complaint
    .trim()
    .replace(/^error: /, '')
    .replace(/\n\((Did you mean .*)\)$/, '. $1');
  return capitalised(printable(/[.?]$/.test(text) ? text : `${text}.`));
}
