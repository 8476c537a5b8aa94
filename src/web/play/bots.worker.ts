import { expose } from 'comlink';
import { hintsFor, type Hint } from '../../bots/hints.ts';
import { reviewGame, type Review } from '../../bots/review/index.ts';
import type { BaseView } from '../../engine/game.ts';
import { Names } from '../../engine/names.ts';
import type { BotLevel } from '../../engine/seats.ts';
import { findGame, openRecord } from '../../games/catalogue.ts';
import { createBot } from '../../library/bots.ts';
import { addGames } from '../parts/add-games.ts';

const bots = {
  addGames,
  choose: (level: BotLevel, view: BaseView): string => createBot(level).choose(view),
  hints: (view: BaseView, names: string[]): Hint[] =>
    hintsFor(findGame(view.game), view, new Names(names)),
  review: (record: unknown, onProgress: (share: number) => void): Review =>
    reviewGame(openRecord(record), onProgress),
};

export type Bots = typeof bots;

expose(bots);
