import { STATS } from '../../../collection/toy.ts';
import { RandomChance } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { scoreOf } from '../../../engine/results.ts';
import type { StatIndex } from '../rules/cards.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeState } from '../rules/state.ts';
import { exp, log } from '../../../bots/arithmetic.ts';
import { holdsSwitch } from './appraisal.ts';
import { sum } from './ballot.ts';
import { normal } from './normal.ts';

/** What counts towards winning. Shares are of the rivals that still have cards. */
interface Assets {
  /** The logarithm of the cards held. */
  readonly cards: number;
  /** The square root of the unspent items. */
  readonly switches: number;
  /** 1 for the seat about to challenge. */
  readonly initiative: number;
  /** The share of rivals that it can challenge in a stat where they cannot beat it. */
  readonly threat: number;
  /** The same, for the seat about to challenge. */
  readonly threatNow: number;
  /** How its best cards compare with theirs over all four stats, from −1 to 1. */
  readonly edge: number;
}

/** Log-odds, fitted together to games between `normal` bots: with two seats left, and with more. */
const DUEL: Assets = {
  cards: 4.4,
  switches: 3.15,
  initiative: -0.77,
  threat: 0.64,
  threatNow: 1.32,
  edge: 0.69,
};
const CROWD: Assets = {
  cards: 4.66,
  switches: 2.92,
  initiative: -0.39,
  threat: -0.7,
  threatNow: 0.19,
  edge: 2.08,
};
const ASSETS = Object.keys(DUEL) as (keyof Assets)[];

export function estimate(state: ChallengeState): number[] {
  const settled = settle(state);
  const { result, seats } = settled;
  if (result) return seats.map((_, seat) => scoreOf(result, seat));

  const standing = [...seats.keys()].filter((seat) => settled.seat(seat).deck.length > 0);
  const weights = standing.length === 2 ? DUEL : CROWD;
  const odds = seats.map((_, seat) => {
    if (!standing.includes(seat)) return 0;
    const rivals = standing.filter((rival) => rival !== seat);
    const assets = assetsOf(settled, seat, rivals, state.turnNumber > 0);
    return exp(sum(ASSETS.map((name) => weights[name] * assets[name])));
  });
  const total = sum(odds);
  return odds.map((share) => share / total);
}

/** Plays on to the start of a turn as `normal` would, always in the same way. */
function settle(state: ChallengeState): ChallengeState {
  if (state.turnNumber > 0 && !state.challenge) return state;
  const settled = state.clone();
  const random = createRandom(0, 'estimate');
  const chance = new RandomChance(random);
  while (settled.turnNumber === 0 || settled.challenge) {
    challenge.apply(settled, normal(settled, random), chance);
  }
  return settled;
}

/** `hasBegun` is false while it is still unknown who goes first. */
function assetsOf(
  state: ChallengeState,
  seat: Seat,
  rivals: readonly Seat[],
  hasBegun: boolean,
): Assets {
  const { deck, spent } = state.seat(seat);
  let threat = 0;
  let edge = 0;
  for (const rival of rivals) {
    const leads = STATS.map((_, stat) => bestIn(state, seat, stat) - bestIn(state, rival, stat));
    if (Math.max(...leads) > 0) threat += 1 / rivals.length;
    edge += sum(leads.map(Math.sign)) / STATS.length / rivals.length;
  }
  const initiative = hasBegun && state.turn === seat ? 1 : 0;
  return {
    cards: log(deck.length),
    switches: Math.sqrt(deck.filter((card) => holdsSwitch(state, card, spent)).length),
    initiative,
    threat,
    threatNow: initiative * threat,
    edge,
  };
}

function bestIn(state: ChallengeState, seat: Seat, stat: StatIndex): number {
  return Math.max(...state.seat(seat).deck.map((card) => state.catalogue.figure(card, stat)));
}
