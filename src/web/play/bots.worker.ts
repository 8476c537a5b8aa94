import { expose } from 'comlink';
import { hintsFor, type Hint } from '../../bots/hints.ts';
import { runJob, type Job } from '../../bots/review/index.ts';
import { must } from '../../engine/errors.ts';
import type { BaseView } from '../../engine/game.ts';
import { Names } from '../../engine/names.ts';
import type { Referee } from '../../engine/referee.ts';
import type { BotLevel } from '../../engine/seats.ts';
import { findGame, openRecord } from '../../games/catalogue.ts';
import { createBot } from '../../library/bots.ts';
import { addGames } from '../parts/add-games.ts';

let underReview: Referee | undefined;

const bots = {
  addGames,
  choose: (level: BotLevel, view: BaseView): string => createBot(level).choose(view),
  hints: (view: BaseView, names: string[]): Hint[] =>
    hintsFor(findGame(view.game), view, new Names(names)),
  beginReview(record: unknown): void {
    underReview = openRecord(record);
  },
  reviewJob: (job: Job): unknown => runJob(must(underReview), job),
};

export type Bots = typeof bots;

expose(bots);
