import { damageSum, hpLeftOf, type Creature } from '../rules/creatures.ts';
import type { State } from '../rules/state.ts';
import { PROFESSOR_OAK } from '../rules/trainers.ts';
import { canBeReady, canKnockOut, meansOf, oddsOfAttack, planFor } from './duel.ts';
import type { Means, Plan } from './duel.ts';
import { holdingOf, type Holding } from './holding.ts';
import { countKnown } from './known.ts';
import { SCALE } from './scale.ts';
import type { Pairing, WeighMove } from './weights.ts';

/** The mover's reading of the table, in the free part of a turn. */
export interface Outlook {
  readonly state: State;
  readonly weigh: WeighMove;
  readonly means: Means;
  readonly holding: Holding;
  readonly plan: Plan;
  /** It can still trade its hand for a fresh one, once it has played another Trainer. */
  readonly mayRedraw: boolean;
  /** The hand is about to be thrown away or cut down, so there is no point in saving cards. */
  readonly spending: boolean;
  /** Whether the planned fighter can knock its target out in this turn. */
  readonly fells: boolean;
  /** The damage that the planned fighter should expect in the rival's next turn. */
  readonly reply: number;
  /** The HP that it would have left after that, and after any poison. */
  readonly margin: number;
  /** The pair now active, once a swap has been compared with it. */
  present: Pairing | null;
}

export function outlookOf(state: State, weigh: WeighMove): Outlook {
  const { rules } = state;
  const means = meansOf(state, state.turn);
  const { hand } = means.own;

  const mayRedraw = means.trainers > 1 && countKnown(means.own, PROFESSOR_OAK) > 0;
  const spending = mayRedraw || hand.length > rules.handLimit;
  const plan = planFor(state, means, spending ? SCALE.spareTransfer : SCALE.transfer);
  const { fighter, target } = plan;

  const fells = canFell(means, fighter, target);
  const reply = likelyReply(means, fighter, target, fells);
  const margin = hpLeftOf(fighter) - reply - (fighter.poisoned ? rules.poisonDamage : 0);
  const holding = holdingOf(rules, means.own, means.rivals);
  return {
    state,
    weigh,
    means,
    holding,
    plan,
    mayRedraw,
    spending,
    fells,
    reply,
    margin,
    present: null,
  };
}

export function canFell(means: Means, fighter: Creature, target: Creature): boolean {
  return canBeReady(means, fighter) && canKnockOut(means, fighter, target);
}

/** From the target, or from the best of the others if the target `falls`. */
export function likelyReply(
  means: Means,
  fighter: Creature,
  target: Creature,
  falls: boolean,
): number {
  let worst = 0;
  for (const attacker of means.rivals) {
    if ((attacker === target) === falls || oddsOfAttack(attacker) === 0) continue;
    worst = Math.max(worst, damageSum(means.rules, attacker, fighter, 0).total);
  }
  return worst;
}

/** Whether the planned attack knocks out only if another PlusPower is played. */
export function needsPlusPower({ means, plan, fells }: Outlook): boolean {
  const { fighter, target } = plan;
  const damage = damageSum(means.rules, fighter, target, means.boost).total;
  return fells && damage < hpLeftOf(target);
}
