import { Command } from 'commander';
import { findGame } from '../src/games/catalogue.ts';
import { trainingOf } from './training.ts';

const command = new Command('npm run fit --')
  .description("Fits a game's weights by self-play, and prints them to paste into its bots.")
  .argument('<game>')
  .argument('[part]', 'which set of weights, if the game has several')
  .option('--games <count>', 'games to play', Number, 2000)
  .option('--seed <text>', 'the seed of the run', 'fit')
  .parse();

const [id, part] = command.args;
const game = findGame(id);
const training = await trainingOf(game);
if (!training) throw new Error(`${game.name} has no weights to fit.`);

const rounded = (_name: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value;
console.log(JSON.stringify(training.fit(command.opts(), part), rounded, 2));
