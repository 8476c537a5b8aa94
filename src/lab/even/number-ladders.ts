// For a game that has no head starts of its own: ladders made of its seats' number settings.

import { HomebrawlError, must } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import type { HeadStart } from '../../engine/head-start.ts';
import type { SeatNumber, SeatOption } from '../../engine/options.ts';
import { startGame } from '../../engine/start.ts';
import { listed } from '../../engine/words.ts';
import type { Schedule } from '../schedule.ts';
import type { Bench, Table } from './bench.ts';

const MOST_STEPS_A_SETTING = 40;
/** For each end of each setting, if this share of the work allows. */
const GAMES = { least: 6, most: 100, share: 0.2 };

interface NamedNumber extends SeatNumber {
  readonly name: string;
}

/** Whether a game has anything that could be given to one seat alone. */
export function canBeEvened(game: Game): boolean {
  return game.headStarts !== undefined || seatNumbersOf(game).length > 0;
}

function seatNumbersOf(game: Game): NamedNumber[] {
  return Object.entries<SeatOption>(game.seatOptions).flatMap(([name, option]) =>
    option.type === 'number' && !option.labelsGroup ? [{ name, ...option }] : [],
  );
}

/** By seat. Each setting runs from the seat's own value to whichever end the games show to help. */
export async function numberLadders(
  table: Table,
  bench: Bench,
  schedule: Schedule,
): Promise<HeadStart[][]> {
  const numbers = seatNumbersOf(table.game);
  const helpful: { number: NamedNumber; way: number; gain: number }[] = [];
  for (const number of numbers) {
    const gain = await gainOf(number, numbers.length, table, bench, schedule);
    if (gain !== 0) helpful.push({ number, way: Math.sign(gain), gain: Math.abs(gain) });
  }
  // The one with the finest steps comes first.
  const perStep = ({ number, gain }: (typeof helpful)[number]): number =>
    gain / (number.max - number.min);
  helpful.sort((one, other) => perStep(one) - perStep(other));

  return table.seats.map((_, seat) => {
    const settings: Record<string, number> = {};
    const words = new Map<string, string>();
    return helpful.flatMap(({ number, way }) =>
      valuesFrom(table, seat, number, way).flatMap((value) => {
        if (!canStart(table, seat, { ...settings, [number.name]: value })) return [];
        settings[number.name] = value;
        words.set(number.name, `${number.label} set to ${value}`);
        return { settings: { ...settings }, words: listed([...words.values()]) };
      }),
    );
  });
}

/** What seat 0 gains from the highest value against the lowest, over the other way round. */
async function gainOf(
  { name, min, max }: NamedNumber,
  settings: number,
  table: Table,
  bench: Bench,
  schedule: Schedule,
): Promise<number> {
  const scoreWith = async (own: number, others: number): Promise<number> => {
    const seats = table.seats.map((seat, place) => {
      const change = { [name]: place === 0 ? own : others };
      return canStart(table, place, change) ? { ...seat, ...change } : seat;
    });
    const affordable = bench.games === 0 ? 0 : bench.gamesUntil(GAMES.share) / (2 * settings);
    const games = Math.min(Math.max(Math.floor(affordable), GAMES.least), GAMES.most);
    // Equal bots, since a hopeless one would lose whatever it was given.
    const bots = table.bots.map(() => 'easy');
    return must((await bench.play({ ...table, seats, bots }, games, schedule)).bySeat[0]);
  };
  if (bench.games === 0) await scoreWith(max, min);
  return (await scoreWith(max, min)) - (await scoreWith(min, max));
}

function valuesFrom(table: Table, seat: Seat, number: NamedNumber, way: number): number[] {
  const [start, end] = way > 0 ? [number.min, number.max] : [number.max, number.min];
  const own = table.seats[seat]?.[number.name] ?? table.rules[number.name];
  const from = typeof own === 'number' ? own : start;
  const length = Math.min(Math.max((end - from) * way, 0), MOST_STEPS_A_SETTING);
  return Array.from(
    { length },
    (_, step) => from + Math.round(((end - from) * (step + 1)) / length),
  );
}

function canStart({ game, rules, seats, seed }: Table, seat: Seat, changes: object): boolean {
  try {
    startGame(game, { rules, seed, seats: seats.with(seat, { ...seats[seat], ...changes }) });
    return true;
  } catch (error) {
    if (error instanceof HomebrawlError) return false;
    throw error;
  }
}
