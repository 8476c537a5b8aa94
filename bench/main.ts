import { cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { findGame, GAMES } from '../src/games/catalogue.ts';
import { SECTIONS } from './sections/index.ts';

const ids = SECTIONS.map(({ id }) => id);

const command = new Command('npm run bench --')
  .description('Measures speed, and sets each figure beside its target. By default, everything.')
  .addArgument(new Argument('[sections...]', 'only these sections').choices(ids))
  .addOption(new Option('--game <id>', 'only this game').choices(GAMES.map(({ id }) => id)))
  .option('--seconds <number>', 'CPU time for one figure; slow ones take more', readSeconds, 1)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();

const { game, seconds } = command.opts<{ game?: string; seconds: number }>();
const games = game === undefined ? GAMES : [findGame(game)];
const wanted = command.args.length > 0 ? command.args : ids;

console.log(`Node ${process.versions.node} on ${cpus()[0]?.model ?? process.arch}`);
for (const section of SECTIONS.filter(({ id }) => wanted.includes(id))) {
  console.log(`\n${section.title}`);
  await section.run({ games, seconds });
}

function readSeconds(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number above 0.');
}
