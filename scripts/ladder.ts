import { Command, Option } from 'commander';
import magpies from '../examples/magpies.ts';
import ripples from '../examples/ripples.ts';
import wobble from '../examples/wobble.ts';
import { addGame, findGame, GAMES } from '../src/games/catalogue.ts';
import { chart } from './ladder/chart.ts';
import { drama } from './ladder/drama.ts';
import { first } from './ladder/first.ts';
import { gentle } from './ladder/gentle.ts';
import { inventions } from './ladder/inventions.ts';
import { limits } from './ladder/limits.ts';
import { own } from './ladder/own.ts';
import type { Flags } from './ladder/run.ts';
import { luck, release, rungs, sparring } from './ladder/strength.ts';

const CHECKS = {
  rungs,
  release,
  sparring,
  luck,
  first,
  gentle,
  limits,
  chart,
  drama,
  inventions,
  own,
};

const HELP = `
Checks:
  rungs       each level against the one below, or the line-up in --bots
  release     normal and hard against those of the first release, at equal time
  sparring    normal and hard, or the levels in --bots, against each sparring player
  luck        hard against a tenth of its budget, and how often the deal decides
  first       the first mover's score, between hard bots or those in --bots
  gentle      gentle beside easy: their scores, and how long and close their games are
  limits      games that reach the turn limit, by preset
  chart       a review's chart against playouts, with usual toys and with lopsided ones
  drama       the lab's lead changes and comebacks against playouts, at unusual tables
  inventions  normal against one that never uses it, for each shipped one that offers a choice
  own         whatever else a game's training folder measures

A player is a level or a sparring player. hard@343c467:0.05 is that commit's hard, with a
twentieth of its budget.`;

const fromJson = (text: string): unknown => JSON.parse(text);

const flags = new Command('npm run ladder --')
  .description('Measures the bots, with seats rotated over the same deals.')
  .addOption(new Option('--check <names...>').choices(Object.keys(CHECKS)).default(['rungs']))
  .option('--game <id>', "only this game, or one of the kit's examples")
  .option('--bots <players>', 'only this line-up, scoring the first, as in hard,normal,normal')
  .option('--rivals <names...>', 'only these sparring players')
  .option('--preset <id>', 'only these rules')
  .option('--rules <json>', 'changes to them, where players meet', fromJson)
  .option('--head-start <json>', 'seat settings for all but the first player', fromJson)
  .option('--invention <ids...>', 'only these, in the inventions check')
  .option('--games <count>', 'games in a line', Number, 200)
  .option('--hard-games <count>', 'games in a line with hard, if not as many', Number)
  .option('--reviews <count>', 'games that the chart and drama checks test', Number, 6)
  .option('--playouts <count>', 'playouts from each position that they test', Number, 60)
  .option('--rerolls <count>', "in the first check, also take out each throw's luck", Number)
  .option('--effort <share>', "the share of hard's budget", Number, 0.1)
  .option('--equal-time', "scale the second player's budget to take as long as the first")
  .option('--seed <text>', 'the seed of the run', 'ladder')
  .addHelpText('after', HELP)
  .parse()
  .opts<Flags & { check: (keyof typeof CHECKS)[]; game?: string }>();

for (const example of [ripples, magpies, wobble]) addGame(example);

for (const game of flags.game ? [findGame(flags.game)] : GAMES) {
  console.log(game.name);
  for (const name of flags.check) await CHECKS[name](game, flags);
}
