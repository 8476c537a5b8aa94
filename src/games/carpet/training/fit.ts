import { houseRules, openingOf, type Table } from '../../../bots/fitting/tables.ts';
import type { Effort } from '../../../bots/training.ts';
import { RandomChance } from '../../../engine/chance.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import { featureNames, Judge } from '../bots/judge.ts';
import type { Fitted } from '../bots/network.ts';
import { apply } from '../rules/apply.ts';
import { nextDeployment } from '../rules/formation.ts';
import { carpet } from '../rules/index.ts';
import type { CarpetState } from '../rules/state.ts';
import { Learner, type Lesson } from './learner.ts';
import { lessonsFrom } from './lessons.ts';
import { lopsided } from './lopsided.ts';

export interface Schedule {
  /** Left out, it starts from nothing. */
  readonly start?: Fitted;
  /** Adam's step at first. It falls to nearly nothing. */
  readonly pace: number;
  readonly foresight: number;
}

const BLANK: Fitted = { features: {}, units: [0, 0, 0, 0] };
const GAMES_IN_A_ROUND = 100;
/** The share of the lessons that outlast a round. They go out of date as the network improves. */
const KEPT = 0.93;
const MOST_LESSONS = 250_000;
/** How often each position is drawn, on average. */
const REPEATS = 5;

/** Plays rounds of games, each by the network that the rounds before it have trained. */
export function fitNetwork({ games, seed }: Effort, { start, pace, foresight }: Schedule): Fitted {
  const random = createRandom(seed, 'fitting');
  const dice = new RandomChance(random);
  let fitted = start ?? BLANK;
  let learner: Learner | undefined;
  let lessons: Lesson[] = [];

  for (let played = 0; played < games; played += GAMES_IN_A_ROUND) {
    const judge = new Judge(fitted);
    const fresh = Array.from({ length: Math.min(GAMES_IN_A_ROUND, games - played) }, (_, game) => {
      const state = openingOf(carpet, random.pick(TABLES)(random), `${seed} ${played + game}`);
      return lessonsFrom(state, judge, random, fitted === BLANK ? 1 : foresight);
    }).flat();

    const kept = Math.min(MOST_LESSONS, Math.floor(KEPT * lessons.length));
    lessons = [...fresh, ...lessons.slice(0, kept)];
    learner ??= new Learner(featureNames(anyBattle(dice)), lessons, random, start);
    const draws = Math.min(lessons.length, REPEATS * fresh.length);
    learner.study(lessons, draws, pace * (1.02 - played / games));
    fitted = learner.fitted();
  }
  return fitted;
}

const standard = (): Table => ({});
const changed = (random: Random): Table => houseRules(carpet, random);
/** House rules seldom go this far, and the battle is quite another without items. */
const bare = (random: Random): Table => ({
  preset: random.pick(['standard', 'standard', 'bedtime']),
  rules: { items: [] },
});

/** Each is as likely as the next. */
const TABLES: readonly ((random: Random) => Table)[] = [
  standard,
  standard,
  standard,
  changed,
  changed,
  changed,
  bare,
  bare,
  (random) => ({ seats: lopsided(random) }),
  (random) => houseRules(carpet, random, lopsided(random)),
];

function anyBattle(dice: RandomChance): CarpetState {
  const state = openingOf(carpet, {}, 'any');
  while (state.turnNumber === 0) apply(state, nextDeployment(state), dice);
  return state;
}
