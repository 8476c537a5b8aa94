import { refuse } from '../../engine/errors.ts';
import { BOT_LEVELS, playedByFile, type Player } from '../../engine/seats.ts';
import { capitalised, didYouMean, listed, quote } from '../../engine/words.ts';
import { botNamed } from '../bot-files.ts';
import { isCodeFile } from '../code-files.ts';
import type { SeatInput } from '../seat-flags.ts';

const PERSON = 'you';
export const PLAYERS = [PERSON, ...BOT_LEVELS] as const;

/** Reads --seats into one of PLAYERS, or the path of a bot's file, for each seat. */
export function readPlayers(text: string): string[] {
  return text.split(',').map((written) => {
    const player = botNamed(written, PLAYERS);
    if (isCodeFile(player) || PLAYERS.some((known) => known === player)) return player;
    const help = `${didYouMean(written, PLAYERS)} Each seat is ${listed(PLAYERS, 'or')}, or a bot's file.`;
    return refuse('bad-seats', `--seats has no player ${quote(written)}.${help}`);
  });
}

/** Both fields are always there, to replace those of a saved seat. */
export function seatOf(player: string): SeatInput {
  if (isCodeFile(player)) return playedByFile(player);
  return { bot: player === PERSON ? undefined : player, botFile: undefined };
}

/** What --seats would be for these seats, but with only the name of each file. */
export function playersIn(seats: readonly Player[]): string[] {
  return seats.map(({ bot, botFile }) => botFile ?? bot ?? PERSON);
}

/** One person, and as few bots as the game needs. */
export function usualPlayers(seats: number): SeatInput[] {
  return Array.from({ length: seats }, (_, seat) => (seat === 0 ? {} : { bot: 'normal' }));
}

/** Names bots by their level or file, and a lone person "You". The engine numbers any other people. */
export function named(seats: readonly SeatInput[]): SeatInput[] {
  return seats.map((seat) => {
    const alike = seats.filter(({ bot, botFile }) => bot === seat.bot && botFile === seat.botFile);
    if (typeof seat.bot !== 'string') return alike.length === 1 ? { name: 'You', ...seat } : seat;
    const number = alike.length === 1 ? '' : ` ${alike.indexOf(seat) + 1}`;
    const name = typeof seat.botFile === 'string' ? seat.botFile : `${capitalised(seat.bot)} bot`;
    return { name: name + number, ...seat };
  });
}

/** A saved game's seats with new players. Names that we made up change to suit; others stay. */
export function handedOver(seats: readonly Player[], players: readonly SeatInput[]): SeatInput[] {
  const madeUp = named(seats.map(({ bot, botFile }) => ({ bot, botFile })));
  return named(
    seats.map(({ name, ...settings }, seat) => ({
      ...(name !== madeUp[seat]?.name && { name }),
      ...settings,
      ...players[seat],
    })),
  );
}
