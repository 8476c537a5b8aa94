import { RandomChance } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import { scoreOf } from '../../../engine/results.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeState } from '../rules/state.ts';
import { exp } from '../../../bots/arithmetic.ts';
import { assetsOf, Scales } from './assets.ts';
import { sharesOf, sum } from './ballot.ts';
import { CROWD, DUEL } from './fitted.ts';
import { handOf } from './hands.ts';
import { normal } from './normal.ts';

const DUEL_SCALES = new Scales(DUEL);
const CROWD_SCALES = new Scales(CROWD);

/** A duel turns on exactly which card meets which, so a few battles are played before it is judged. */
const BATTLES_AHEAD = 6;
const LINES = 4;

export function estimate(state: ChallengeState): number[] {
  const { seats } = state;
  const isDuel = seats.filter(({ deckSize, resting }) => resting.length < deckSize).length === 2;
  const crowdLines = state.turnNumber === 0 ? seats.length : 1;
  const random = createRandom(0, 'estimate');

  const lines = Array.from({ length: isDuel ? LINES : crowdLines }, (_, line) =>
    judge(playedOn(state, isDuel ? BATTLES_AHEAD : 0, line % seats.length, random)),
  );
  return seats.map((_, seat) => sum(lines.map((scores) => scores[seat] as number)) / lines.length);
}

/** As `normal` would play, to the start of a turn. `first` wins the toss, if that is still to come. */
function playedOn(
  state: ChallengeState,
  battles: number,
  first: Seat,
  random: Random,
): ChallengeState {
  const ahead = state.clone();
  const chance = new RandomChance(random);
  const step = (): void => challenge.apply(ahead, normal(ahead, random), chance);

  if (ahead.turnNumber === 0) {
    while (ahead.turnNumber === 0) step();
    ahead.first = ahead.turn = first;
    ahead.ask(first);
  }
  const until = ahead.turnNumber + battles;
  while (!ahead.result && (ahead.challenge || ahead.turnNumber < until)) step();
  return ahead;
}

/** At the start of a turn, or the end of the game. */
function judge(state: ChallengeState): number[] {
  const { result, rules, seats, turn } = state;
  if (result) return seats.map((_, seat) => scoreOf(result, seat));

  const hands = seats.map((_, seat) => handOf(state, seat));
  const standing = hands.filter(({ size }) => size > 0);
  const scales = standing.length === 2 ? DUEL_SCALES : CROWD_SCALES;
  const odds = hands.map((hand, seat) => {
    if (hand.size === 0) return 0;
    const rivals = standing.filter((rival) => rival !== hand);
    const leads = rivals.map((rival) => scales.weigh(assetsOf(rules, hand, rival), seat === turn));
    return exp(sum(leads) / rivals.length);
  });
  return sharesOf(odds);
}
