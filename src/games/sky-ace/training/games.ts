import { houseRules, openingOf } from '../../../bots/fitting/tables.ts';
import { RandomChance } from '../../../engine/chance.ts';
import type { Result } from '../../../engine/game.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import { playUntil } from '../bots/estimate.ts';
import { MOST_LIFE } from '../rules/hero.ts';
import { skyAce } from '../rules/index.ts';
import type { SkyAceSeat } from '../rules/options.ts';
import { STARTER_HEROES } from '../rules/starter-heroes.ts';
import type { State } from '../rules/state.ts';

const LOPSIDED = 0.2;
const HOUSE_RULES = 0.5;
const LEAST_LIFE = 3;

/** One hero has one or two lives more than the other, and as many more cards. */
export function lopsided(random: Random): SkyAceSeat[] {
  const edge = 1 + random.below(2);
  const fewer = LEAST_LIFE + random.below(MOST_LIFE - edge - LEAST_LIFE + 1);
  const lives = random.shuffle([fewer, fewer + edge]);
  return lives.map((life) => ({ hero: { ...random.pick(STARTER_HEROES), life } }));
}

export function duelOpening(seed: string): State {
  const random = createRandom(seed, 'table');
  return openingFor(random.fraction() < LOPSIDED ? lopsided(random) : [{}, {}], random, seed);
}

/** Three to six heroes, often in two teams. */
export function crowdOpening(seed: string): State {
  const random = createRandom(seed, 'table');
  const inTeams = random.below(2) === 0;
  const seats = Array.from({ length: random.pick([3, 3, 4, 4, 5, 6]) }, (_, seat) =>
    inTeams ? { team: seat % 2 } : {},
  );
  return openingFor(seats, random, seed);
}

function openingFor(seats: readonly SkyAceSeat[], random: Random, seed: string): State {
  const table = random.fraction() < HOUSE_RULES ? houseRules(skyAce, random, seats) : { seats };
  return openingOf(skyAce, table, seed);
}

/** `normal` plays every seat, and `look` sees each turn after the first begin. */
export function playByTurns(state: State, seed: string, look: () => void): Result {
  const chance = new RandomChance(createRandom(seed, 'luck'));
  for (;;) {
    playUntil(state, Math.max(1, state.turnNumber) + 1, chance);
    if (state.result) return state.result;
    look();
  }
}
