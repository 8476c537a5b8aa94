import { refuse } from './errors.ts';
import type { GameInfo, GameTypes, Seat } from './game.ts';
import { isPlainObject, own } from './input.ts';
import { readValue, type SeatOption } from './options.ts';
import { didYouMean, listed, quote } from './words.ts';

/** Weakest first. */
export const BOT_LEVELS = ['random', 'gentle', 'easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const LONGEST_NAME = 100;

export interface Player {
  readonly name: string;
  /** Notes that a bot plays this seat, so that a saved game resumes with it. */
  readonly bot?: BotLevel;
  /** Notes the name of a bot's file that played this seat. It is never loaded: `bot` stands in. */
  readonly botFile?: string;
}

/** How a record notes a seat that a bot's file plays. Its folders are nobody else's business. */
export function playedByFile(path: string): Pick<Player, 'bot' | 'botFile'> {
  // Short enough to be a name, even with a number after it.
  return { bot: 'normal', botFile: path.replace(/^.*[/\\]/s, '').slice(-LONGEST_NAME / 2) };
}

/** A player with the game's own settings for that seat. */
export type Seated<T extends GameTypes = GameTypes> = Player & T['seat'];

export function readLevel(level: unknown): BotLevel {
  const found = BOT_LEVELS.find((known) => known === level);
  if (found) return found;
  const hint = `${didYouMean(level, BOT_LEVELS)} The levels are ${listed(BOT_LEVELS)}.`;
  return refuse('unknown-level', `There is no bot level ${quote(level)}.${hint}`);
}

export function findSeatOption(game: GameInfo, name: string): SeatOption {
  const option = own<SeatOption>(game.seatOptions, name);
  if (option) return option;
  const hint = didYouMean(name, ['name', ...Object.keys(game.seatOptions)]);
  return refuse('bad-seats', `A seat in ${game.name} has no setting ${quote(name)}.${hint}`);
}

export function checkPlayerCount(game: Pick<GameInfo, 'name' | 'seats'>, players: number): void {
  const { min, max } = game.seats;
  if (Number.isInteger(players) && players >= min && players <= max) return;
  const allowed = min === max ? `${min}` : `${min} to ${max}`;
  refuse('bad-seats', `${game.name} is for ${allowed} players, not ${players}.`);
}

/** Checks an untrusted list of seats, and names those that have no name. */
export function readSeats<T extends GameTypes>(game: GameInfo<T>, input: unknown): Seated<T>[] {
  if (!Array.isArray(input)) refuse('bad-seats', `The seats must be a list, not ${quote(input)}.`);
  checkPlayerCount(game, input.length);
  return Array.from(input, (seatInput: unknown, seat) => readSeat(game, seatInput, seat));
}

function readSeat(game: GameInfo, input: unknown, seat: Seat): Seated {
  if (!isPlainObject(input)) {
    refuse('bad-seats', `seats.${seat} must be an object, not ${quote(input)}.`);
  }
  const { name, bot, botFile, ...settings } = input;
  const seated: Record<string, unknown> = {};
  if (bot !== undefined && bot !== null) seated.bot = readLevel(bot);
  if (seated.bot && botFile !== undefined) {
    seated.botFile = readText(botFile, `seats.${seat}.botFile`);
  }

  for (const [setting, value] of Object.entries(settings)) {
    const option = findSeatOption(game, setting);
    if (value === undefined || value === null) continue;
    const where = `seats.${seat}.${setting}`;
    seated[setting] =
      option.type === 'data'
        ? option.read(value, where)
        : readValue(where, option, value, 'bad-seats');
  }
  return { name: readText(name ?? '', `seats.${seat}.name`) || `Player ${seat + 1}`, ...seated };
}

function readText(text: unknown, where: string): string {
  if (typeof text !== 'string' || text.length > LONGEST_NAME) {
    refuse('bad-seats', `${where} must be text of at most ${LONGEST_NAME} letters.`);
  }
  return text.trim();
}
