import { exp } from '../../../bots/arithmetic.ts';
import { weighingBy } from '../../../bots/weighing.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { dealerFor } from '../rules/deal.ts';
import { bandOf, type Band } from '../rules/frequencies.ts';
import { fighterOf, isEnemy, toMove, type State } from '../rules/state.ts';
import type { SkyAceView } from '../rules/view.ts';
import { countBands, inBand } from './odds.ts';
import { attacksAfterStep, bandFacing } from './reach.ts';
import { isSlow } from './scale.ts';

/**
 * The log-odds that a hand is the real one, and not one dealt by chance, in slow fights and in
 * quick ones. From `npm run fit -- sky-ace keeping`.
 */
const TELLS = {
  slow: {
    evens: -0.33,
    odds: -0.28,
    royals: -0.14,
    pairs: 0.21,
    linedUp: -0.52,
    underfoot: 0,
    guards: 0.21,
    unplayed: -4.49,
  },
  quick: {
    evens: -0.26,
    odds: -0.18,
    royals: -0.12,
    pairs: 0.14,
    linedUp: -0.66,
    underfoot: 0.01,
    guards: 0.24,
    unplayed: -5.13,
  },
};

const weigh = weighingBy(TELLS);

/** The deals that each guess is picked from. */
const DEALS = 6;

/** What an enemy's hand would have to do with the way it has played, as far as the table shows. */
export function tellsOf(state: State, seat: Seat): Record<keyof typeof TELLS.slow, number> {
  const enemy = fighterOf(state, seat);
  const me = fighterOf(state, must(toMove(state)));
  const held = countBands(enemy.hand);
  const linedUp = state.phase === 'lay' ? bandFacing(state, me) : null;
  const [played] = state.strike && state.turn === seat ? state.strike.cards : [];

  let guards = 0;
  if (state.phase === 'lay' && state.rules.defence === 'classic') {
    for (const attack of attacksAfterStep(me.at, enemy.at)) {
      const weight = 1 / (1 + (me.sheet.attackBands[attack] as Band));
      guards += weight * inBand(held, enemy.sheet.attackBands[attack] as Band);
    }
  }
  return {
    evens: held[0],
    odds: held[1],
    royals: held[2],
    pairs: held.reduce((pairs, cards) => pairs + (cards * (cards - 1)) / 2, 0),
    linedUp: linedUp === null ? 0 : inBand(held, linedUp),
    underfoot: inBand(held, bandOf(enemy.card)),
    guards,
    unplayed: played === undefined ? 0 : inBand(held, bandOf(played)),
  };
}

/** Deals in which the enemies hold what they would have kept. */
export function likelyDealerFor(view: SkyAceView): (random: Random) => State {
  const deal = dealerFor(view);
  if (view.turnNumber <= 1) return deal;

  return (random) => {
    let picked = deal(random);
    let allOdds = oddsOf(picked);
    for (let dealt = 1; dealt < DEALS; dealt++) {
      const guess = deal(random);
      const odds = oddsOf(guess);
      allOdds += odds;
      if (random.fraction() * allOdds < odds) picked = guess;
    }
    return picked;
  };
}

function oddsOf(guess: State): number {
  const me = fighterOf(guess, must(toMove(guess)));
  const pace = isSlow(guess.rules) ? 'slow' : 'quick';
  let logOdds = 0;
  for (const [seat, other] of guess.fighters.entries()) {
    if (isEnemy(me, other)) logOdds += weigh(pace, tellsOf(guess, seat));
  }
  return exp(logOdds);
}
