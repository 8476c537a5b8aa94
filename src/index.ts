export { HomebrawlError, type ErrorCode } from './engine/errors.ts';
export type { Result } from './engine/game.ts';
export type { Match } from './engine/match.ts';
export type { GameRecord } from './engine/record.ts';
export type { BotLevel } from './engine/seats.ts';
export type { GameId } from './games/catalogue.ts';
export { createBot, type Bot, type BotOptions } from './library/bots.ts';
export { games, type TypesOf } from './library/games.ts';
export { createMatch, loadMatch, type MatchOptions } from './library/matches.ts';
