import { Command, Option } from 'commander';
import magpies from '../examples/magpies.ts';
import ripples from '../examples/ripples.ts';
import wobble from '../examples/wobble.ts';
import type { Playbook } from '../src/bots/playbook.ts';
import { playbookOf } from '../src/bots/playbooks.ts';
import { playOut } from '../src/bots/self-play.ts';
import { must } from '../src/engine/errors.ts';
import type { Result } from '../src/engine/game.ts';
import { presetId } from '../src/engine/options.ts';
import { scoreOf } from '../src/engine/results.ts';
import { readLevel, type BotLevel } from '../src/engine/seats.ts';
import { startGame } from '../src/engine/start.ts';
import { addGame, findGame, GAMES } from '../src/games/catalogue.ts';
import { wilson } from '../src/lab/statistics.ts';

const CHECKS = ['rungs', 'limits', 'honesty'] as const;

const flags = new Command('npm run ladder --')
  .description(
    'Measures the bots. rungs: each level against the one below, seats rotated. limits: games ' +
      'that reach the turn limit, by preset. honesty: how often positions of each rating are won.',
  )
  .addOption(new Option('--check <names...>').choices(CHECKS).default([...CHECKS]))
  .option('--game <id>', "only this game, or one of the kit's examples")
  .option('--bots <levels>', 'only this line-up, scoring the first, as in hard,normal,normal')
  .option('--preset <id>', 'only these rules')
  .option('--games <count>', 'games in a line without hard', Number, 1000)
  .option('--hard-games <count>', 'games in a line with hard', Number, 100)
  .option('--effort <share>', "the share of hard's budget", Number, 0.1)
  .option('--seed <text>', 'the seed of the run', 'ladder')
  .parse()
  .opts<{
    check: (typeof CHECKS)[number][];
    game?: string;
    bots?: string;
    preset?: string;
    games: number;
    hardGames: number;
    effort: number;
    seed: string;
  }>();

interface Played {
  readonly result: Result;
  /** Where the line-up's first bot sat. */
  readonly seat: number;
  readonly turns: number;
}

for (const example of [ripples, magpies, wobble]) addGame(example);

for (const game of flags.game ? [findGame(flags.game)] : GAMES) {
  const playbook = playbookOf(game);
  console.log(game.name);
  if (flags.check.includes('rungs')) climbRungs(playbook);
  if (flags.check.includes('limits')) countLimits(playbook);
  if (flags.check.includes('honesty')) checkHonesty(playbook);
}

function lineUps(usual: BotLevel[][]): BotLevel[][] {
  return flags.bots ? [flags.bots.split(',').map(readLevel)] : usual;
}

function climbRungs(playbook: Playbook): void {
  const rungs: BotLevel[][] = [
    ['easy', 'random'],
    ['normal', 'easy'],
    ['hard', 'normal'],
  ];
  if (playbook.game.seats.max >= 4) rungs.push(['hard', 'normal', 'normal', 'normal']);

  for (const lineUp of lineUps(rungs)) {
    const started = cpuSeconds();
    const played = playSeries(playbook, lineUp, flags.preset);
    const score = played.reduce((sum, { result, seat }) => sum + scoreOf(result, seat), 0);
    const seconds = (cpuSeconds() - started).toFixed(0);
    console.log(`  ${lineUp.join(' v ')}: ${rate(score, played.length)}, ${seconds} s of CPU`);
  }
}

function countLimits(playbook: Playbook): void {
  const pairs: BotLevel[][] = [
    ['normal', 'normal'],
    ['hard', 'hard'],
  ];
  for (const preset of flags.preset ? [flags.preset] : playbook.game.presets.map(presetId)) {
    for (const lineUp of lineUps(pairs)) {
      const played = playSeries(playbook, lineUp, preset);
      const limited = played.filter(({ result }) => result.reason === 'limit').length;
      const longest = played.reduce((most, { turns }) => Math.max(most, turns), 0);
      const figures = `${rate(limited, played.length)}, the longest of ${longest} turns`;
      console.log(`  at the limit, ${preset}, ${lineUp.join(' v ')}: ${figures}`);
    }
  }
}

function checkHonesty(playbook: Playbook): void {
  for (const lineUp of lineUps([['normal', 'normal']])) {
    const tenths = Array.from({ length: 11 }, () => ({ positions: 0, score: 0 }));
    let ratings: number[][] = [];
    const watch = (state: object): void => void ratings.push(playbook.estimate(state));

    playSeries(playbook, lineUp, flags.preset, watch, (result) => {
      for (const [seat, rating] of ratings.flatMap((bySeat) => [...bySeat.entries()])) {
        const tenth = must(tenths[Math.round(rating * 10)]);
        tenth.positions++;
        tenth.score += scoreOf(result, seat);
      }
      ratings = [];
    });

    for (const [tenth, { positions, score }] of tenths.entries()) {
      if (tenth < 5 || positions === 0) continue;
      console.log(
        `  rated near ${tenth * 10}%: scored ${share(score / positions)} of ${positions}`,
      );
    }
  }
}

/** Each deal is played once with the line-up in each rotation. */
function playSeries(
  playbook: Playbook,
  lineUp: readonly BotLevel[],
  preset: string | undefined,
  watch?: (state: object) => void,
  finished?: (result: Result) => void,
): Played[] {
  const { game } = playbook;
  const budget = Math.max(1, Math.round(playbook.budget * flags.effort));
  const games = lineUp.includes('hard') ? flags.hardGames : flags.games;
  const isMirror = lineUp.every((level) => level === lineUp[0]);

  return Array.from({ length: games }, (_, index) => {
    const seat = index % lineUp.length;
    const seed = `${flags.seed} ${isMirror ? index : index - seat}`;
    const levels = lineUp.map((_level, place) => must(lineUp.at(place - seat)));
    const referee = startGame(game, { preset, seed, seats: levels.map(() => ({})) });
    const state = game.clone(referee.moment().state);
    playOut(playbook, state, { levels, seed, budget, watch });
    const result = must(game.result(state));
    finished?.(result);
    return { result, seat, turns: game.view(state, null).turnNumber };
  });
}

/** With Wilson's 95% interval. */
function rate(hits: number, games: number): string {
  const interval = wilson(hits / games, games)
    .map(share)
    .join(' to ');
  return `${share(hits / games)} (${interval}) in ${games} games`;
}

function share(fraction: number): string {
  return `${(fraction * 100).toFixed(1)}%`;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
