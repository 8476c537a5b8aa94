import { HomebrawlError } from '../../engine/errors.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import { presetId, type Option, type OptionValue } from '../../engine/options.ts';
import type { Random } from '../../engine/random.ts';
import { startGame, type StartRequest } from '../../engine/start.ts';

/** The preset, rules and seats of one game. */
export type Table = Pick<StartRequest, 'preset' | 'rules' | 'seats'>;

const MOST_CHANGES = 3;

export function openingOf<T extends GameTypes>(
  game: Game<T>,
  table: Table,
  seed: string,
): T['state'] {
  return game.clone(startGame(game, { ...table, seed }).moment().state);
}

/** A preset with up to three options changed, as a family might, that these seats can play. */
export function houseRules<T extends GameTypes>(
  game: Game<T>,
  random: Random,
  seats?: readonly T['seat'][],
): Table {
  for (;;) {
    const options = random.shuffle(Object.entries<Option>(game.options));
    const changes = options
      .slice(0, random.below(MOST_CHANGES + 1))
      .map(([name, option]): [string, OptionValue] => [name, nearDefault(option, random)]);
    const preset = presetId(random.pick(game.presets));
    const table = { preset, rules: Object.fromEntries(changes), seats };
    if (isPlayable(game, table)) return table;
    // Without the changes, a refusal is the seats' own fault and must be heard.
    startGame(game, { seats, seed: 0 });
  }
}

function nearDefault(option: Option, random: Random): OptionValue {
  switch (option.type) {
    case 'boolean':
      return !option.default;
    case 'choice':
      return random.pick(option.choices).value;
    case 'list':
      return option.default.filter(() => random.below(2) === 0);
    case 'number': {
      const reach = Math.max(1, Math.round(Math.abs(option.default) / 2));
      const value = option.default - reach + random.below(2 * reach + 1);
      return Math.min(option.max, Math.max(option.min, value));
    }
  }
}

function isPlayable<T extends GameTypes>(game: Game<T>, table: Table): boolean {
  try {
    startGame(game, { ...table, seed: 0 });
    return true;
  } catch (error) {
    if (error instanceof HomebrawlError) return false;
    throw error;
  }
}
