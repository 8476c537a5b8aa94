import { BOT_NAMES } from '../../bots/names.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { resumeGame } from '../../engine/resume.ts';
import type { BotLevel, Seated } from '../../engine/seats.ts';
import { capitalised } from '../../engine/words.ts';
import { saveNewGame } from '../setup/new-game.ts';

export interface SecondTry {
  /** How many of the game's moves stand. */
  readonly seq: number;
  /** The one seat that a person plays. */
  readonly seat: Seat;
  readonly level: BotLevel;
}

/** The seats that can play on after that many moves. None once the rules have ended the game. */
export function seatsToTry(referee: Referee, seq: number): Seat[] {
  const { game, terms } = referee;
  const { state } = referee.moment(seq);
  if (game.result(state)) return [];
  return game.seatsInPlay?.(state) ?? terms.seats.map((_, seat) => seat);
}

/** A seat keeps its name only if the same player keeps it, so that no name misleads. */
export function seatsOfTry({ terms }: Referee, { seat, level }: SecondTry): Seated[] {
  const spareNames = BOT_NAMES.filter((spare) =>
    terms.seats.every(({ name }) => !name.includes(spare)),
  );
  return terms.seats.map(({ bot, botFile, ...player }, other) => {
    if (other === seat) return bot ? { ...player, name: 'You' } : player;
    if (bot === level && !botFile) return { ...player, bot };
    return { ...player, bot: level, name: `${capitalised(level)} ${spareNames.shift() ?? 'bot'}` };
  });
}

/** Saves it as a game of its own, and gives its route. A record holds no luck that is to come. */
export async function beginTry(referee: Referee, secondTry: SecondTry): Promise<string> {
  const record = referee.record();
  const resumed = resumeGame(referee.game, {
    ...record,
    seats: seatsOfTry(referee, secondTry),
    moves: record.moves.slice(0, secondTry.seq),
    resigned: undefined,
    result: null,
  });
  return `/play/${await saveNewGame(resumed, {}, secondTry.seq)}`;
}
