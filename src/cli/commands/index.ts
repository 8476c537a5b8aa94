import type { Command } from 'commander';

/** A command's file. `define` adds its arguments, flags, examples and action. */
interface CommandFile {
  define(command: Command): void;
}

type Entry = readonly [summary: string, load: () => Promise<CommandFile>];

/** Every command, in the order that the help lists them. */
export const COMMANDS: Readonly<Record<string, Entry>> = {
  serve: ['Serve the web app, and print its address.', () => import('./serve.ts')],
  games: ['List the games.', () => import('./games.ts')],
  rules: ["Show a game's rule book, options, presets and inventions.", () => import('./rules.ts')],
  play: ['Play a game in the terminal.', () => import('./play.ts')],
  replay: ['Check a saved game, and tell its story.', () => import('./replay.ts')],
  review: ['Find the turning points of a finished game.', () => import('./review.ts')],
  new: ['Start a game of your own, in one file.', () => import('./new.ts')],
  check: ['Look for mistakes in a game of your own.', () => import('./check.ts')],
  simulate: ['Have bots play many games, and report on them.', () => import('./simulate.ts')],
  compare: ['Find out what a house rule changes.', () => import('./compare.ts')],
  sweep: ['Try one option over a range of values.', () => import('./sweep.ts')],
  tune: ['Search for rules that meet a goal.', () => import('./tune.ts')],
  rank: ['Order cards, heroes, items or weapons by their wins.', () => import('./rank.ts')],
  habits: ['Find out whether one trick wins.', () => import('./habits.ts')],
  checkup: ['Say what is wrong with a set of rules.', () => import('./checkup.ts')],
  fair: ['Find out whether an invention is too strong or too weak.', () => import('./fair.ts')],
  even: ['Find the head start that gives unequal players even chances.', () => import('./even.ts')],
  playtests: ["Set people's games beside the bots' figures.", () => import('./playtests.ts')],
  arena: ['Have bots play each other, your own included.', () => import('./arena.ts')],
  worker: ["Play the lab's games for other machines.", () => import('./worker.ts')],
  import: ['Read a list of toys, and keep it as a collection.', () => import('./import.ts')],
};
