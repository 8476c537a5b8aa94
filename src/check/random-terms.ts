import { HomebrawlError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { Option, OptionValue, Rules, SeatNumber } from '../engine/options.ts';
import { createRandom, type Random } from '../engine/random.ts';
import type { Referee } from '../engine/referee.ts';
import { startGame, type StartRequest } from '../engine/start.ts';

const SHARE_CHANGED = 0.3;

/** Random mixes of options, seat counts and seat settings, with `fixed` on top. */
function* randomRequests(game: Game, seed: string, fixed: Rules): Generator<StartRequest> {
  const random = createRandom(seed, 'terms');
  for (let attempt = 0; attempt < 1000; attempt++) {
    const rules = { ...randomValues(game.options, random), ...fixed };
    const count = game.seats.min + random.below(game.seats.max - game.seats.min + 1);
    const numbers = Object.entries(game.seatOptions).flatMap(([name, option]) =>
      option.type === 'number' ? [[name, option] as const] : [],
    );
    const seats = Array.from({ length: count }, () =>
      randomValues(Object.fromEntries(numbers), random),
    );
    yield { rules, seats, seed };
  }
}

/** Hands `start` random requests until it takes one. */
export function startRandomly<T>(
  game: Game,
  seed: string,
  fixed: Rules,
  start: (request: StartRequest) => T,
): T {
  for (const request of randomRequests(game, seed, fixed)) {
    const started = unlessRefused(() => start(request));
    if (started !== null) return started;
  }
  throw new Error(`${game.name} refused 1,000 mixes of options in a row.`);
}

export function startRandomGame(game: Game, seed: string, fixed: Rules = {}): Referee {
  return startRandomly(game, seed, fixed, (request) => startGame(game, request));
}

/** Some mixes are impossible, and the game is right to refuse them. */
export function unlessRefused<T>(start: () => T): T | null {
  try {
    return start();
  } catch (error) {
    if (error instanceof HomebrawlError) return null;
    throw error;
  }
}

export function emptySeats(count: number): object[] {
  return Array.from({ length: count }, () => ({}));
}

function randomValues(
  options: Readonly<Record<string, Option | SeatNumber>>,
  random: Random,
): Rules {
  const changed = Object.entries(options).filter(() => random.fraction() < SHARE_CHANGED);
  return Object.fromEntries(changed.map(([name, option]) => [name, randomValue(option, random)]));
}

/** The ends of a range come up often, since that is where faults live. */
export function randomValue(option: Option | SeatNumber, random: Random): OptionValue {
  switch (option.type) {
    case 'number': {
      const between = option.min + random.below(option.max - option.min + 1);
      return random.pick([option.min, option.max, between, between]);
    }
    case 'boolean':
      return random.below(2) === 0;
    case 'choice':
      return random.pick(option.choices).value;
    case 'list': {
      const length = random.below(option.maxLength + 1);
      return Array.from({ length }, () => random.pick(option.choices).value);
    }
  }
}
