import type { Game } from '../../engine/game.ts';
import { isObject, own } from '../../engine/input.ts';
import type { SeatOption } from '../../engine/options.ts';
import { count, listed } from '../../engine/words.ts';
import type { SeatSettings } from '../../lab/trial.ts';

export function nameOfSeat({ name }: SeatSettings, seat: number): string {
  return typeof name === 'string' && name !== '' ? name : `Player ${seat + 1}`;
}

/** "Ana has 12 toys and Prizes: 3.", for each seat that has anything of its own. */
export function seatsText(game: Game, seats: readonly SeatSettings[]): string[] {
  return seats.flatMap((settings, seat) => {
    const parts = Object.entries(settings).flatMap(([name, value]) => {
      const option = own<SeatOption>(game.seatOptions, name);
      return option && value !== undefined && value !== null
        ? settingText(name, option, value)
        : [];
    });
    return parts.length > 0 ? `${nameOfSeat(settings, seat)} has ${listed(parts)}.` : [];
  });
}

function settingText(name: string, option: SeatOption, value: unknown): string {
  const { label } = option;
  if (option.type === 'number' && option.labelsGroup)
    return `${label} ${Number(value) - option.min + 1}`;
  if (!isObject(value)) return `${label}: ${JSON.stringify(value).replaceAll('"', '')}`;
  if (name === 'pool') return count(Object.keys(value).length, 'chosen toy');
  return typeof value.name === 'string' ? value.name : `a chosen ${label.toLowerCase()}`;
}
