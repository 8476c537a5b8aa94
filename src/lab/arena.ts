// A round robin. Each pair of bots plays the same deals, each deal twice with the seats exchanged.

import type { BotFiles } from '../bots/own-bot.ts';
import { must } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { ArmPlayer } from './arm-player.ts';
import type { Batch } from './batch.ts';
import { attempt } from './replay.ts';
import { FailedGame, playInOrder, type Runner, type StopSignal } from './schedule.ts';
import { pairsOf, Scoreboard, type Standings } from './standings.ts';
import type { Failure } from './tally.ts';
import { packTrial, type Trial } from './trial.ts';

/** Its trial's `bots` are all the entrants, and its rounds are single games. */
export type ArenaBatch = Omit<Batch, 'csv'>;

export interface ArenaResult {
  /** For each game, the share of it that went to the first bot of its pair. */
  readonly scores: readonly number[];
  /** The game that ended the batch early. */
  readonly failure?: Failure;
  readonly milliseconds: number;
}

export interface ArenaRun {
  readonly runner: Runner<ArenaBatch, ArenaResult>;
  readonly signal?: StopSignal;
  readonly onProgress?: (played: number, total: number) => void;
}

/** `games` is for each pair. Any error throws `FailedGame`, since leaving games out would be unfair. */
export async function playArena(trial: Trial, games: number, run: ArenaRun): Promise<Standings> {
  const total = games * pairsOf(trial.bots.length).length;
  const packed = packTrial(trial);
  const scoreboard = new Scoreboard(trial.bots);
  let played = 0;

  await playInOrder(total, run, {
    batchOf: (from, to) => ({ trial: packed, from, to }),
    add({ scores, failure }) {
      if (failure) throw new FailedGame(failure);
      for (const score of scores) scoreboard.add(score);
      run.onProgress?.((played += scores.length), total);
    },
  });
  return scoreboard.finish();
}

export function runArenaBatch(game: Game, batch: ArenaBatch, botFiles?: BotFiles): ArenaResult {
  const started = Date.now();
  const trial = { ...batch.trial, game, botFiles };
  const player = new ArmPlayer(trial, must(trial.arms[0]));
  const pairs = pairsOf(trial.bots.length);
  const scores: number[] = [];

  for (let index = batch.from; index < batch.to; index++) {
    const pair = must(pairs[index % pairs.length]);
    const leg = Math.floor(index / pairs.length);
    // At a table of more than two, the pair sit alternately.
    const sides = trial.seats.map((_, seat) => (seat + leg) % 2);
    const bots = sides.map((side) => must(trial.bots[must(pair[side])]));

    const outcome = attempt(player, { key: String(Math.floor(leg / 2)), bots });
    if ('failureAt' in outcome) {
      return { scores, failure: outcome.failureAt(index + 1), milliseconds: 0 };
    }
    const { winners } = outcome.result;
    scores.push(winners.filter((seat) => sides[seat] === 0).length / winners.length);
  }
  return { scores, milliseconds: Date.now() - started };
}
