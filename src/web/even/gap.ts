// Who is better, and by how much: as the form holds it, and as the search needs it.

import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { BOT_LEVELS, type BotLevel, type Player } from '../../engine/seats.ts';

export interface Gap {
  /** Null when it is close. */
  readonly best: Seat | null;
  /** By seat, in log-odds. Only those of `rivalsIn` count. */
  readonly behind: readonly number[];
}

/** In log-odds: the least that is worth calling a gap. */
const CLOSE = 0.2;

export function noGap(players: readonly Player[]): Gap {
  return { best: null, behind: players.map(() => 0) };
}

/** The seats that are compared: every person's, and the best bot's, since bots' levels say the rest. */
export function rivalsIn(players: readonly Player[]): Seat[] {
  const bestBot = bestBotIn(players);
  return players.flatMap(({ bot }, seat) => (!bot || seat === bestBot ? [seat] : []));
}

function bestBotIn(players: readonly Player[]): Seat | undefined {
  const level = BOT_LEVELS.findLast((each) => players.some(({ bot }) => bot === each));
  return level && players.findIndex(({ bot }) => bot === level);
}

export function gapFrom(players: readonly Player[], strengths: readonly number[]): Gap {
  const rivals = rivalsIn(players);
  const top = Math.max(...rivals.map((seat) => must(strengths[seat])));
  const behind = strengths.map((strength) => top - strength);
  if (rivals.every((seat) => must(behind[seat]) < CLOSE)) return noGap(players);
  return { best: must(rivals.find((seat) => behind[seat] === 0)), behind };
}

/** The bots that play for everybody, and how much stronger than its bot each player is. */
export function standIns(
  players: readonly Player[],
  { behind }: Gap,
): { bots: BotLevel[]; edges: number[] } {
  const bestBot = bestBotIn(players);
  const edges = players.map(({ bot }, seat) => -must(behind[bot ? must(bestBot) : seat]));
  // With no levels to tell apart, the gap says it all, and the quickest sound bot will do.
  const levels = new Set(players.flatMap(({ bot }) => bot ?? []));
  if (levels.size < 2) return { bots: players.map(() => 'normal'), edges };
  return { bots: players.map(({ bot }) => bot ?? must(players[must(bestBot)]?.bot)), edges };
}
