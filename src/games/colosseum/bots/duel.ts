import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { damageSum, hasStatus, hpLeftOf, type Creature } from '../rules/creatures.ts';
import { mayAttachEnergy, mayPlayTrainer, mayRetreat } from '../rules/conditions.ts';
import type { ColosseumRules } from '../rules/options.ts';
import { creaturesOf, rivalOf, sideOf, type Side, type State } from '../rules/state.ts';
import { PLUS_POWER, TRANSFER } from '../rules/trainers.ts';
import { countKnown, knownEffectOdds } from './known.ts';
import { SCALE } from './scale.ts';
import { energyInHand, missingEnergy, worthOf } from './worth.ts';

/** Outweighs everything else. */
export const DECISIVE = 500;

/** What a seat can still bring to its next attack. Nothing here reads the rival's hand. */
export interface Means {
  readonly rules: ColosseumRules;
  readonly own: Side;
  readonly rival: Side;
  readonly rivals: readonly Creature[];
  readonly mayAttach: boolean;
  /** How many more Trainers it may play. */
  readonly trainers: number;
  /** What the Trainers already played add to the attack. */
  readonly boost: number;
  readonly plusPowersHeld: number;
}

/** In this turn if the seat is in the middle of one, and otherwise in its next. */
export function meansOf(state: State, seat: Seat): Means {
  const { rules } = state;
  const own = sideOf(state, seat);
  const rival = sideOf(state, rivalOf(seat));
  const inTurn = state.turn === seat && (state.phase === 'main' || state.phase === 'take');
  const trainersLeft = mayPlayTrainer(state) ? rules.trainersPerTurn - state.trainersPlayed : 0;
  return {
    rules,
    own,
    rival,
    rivals: creaturesOf(rival),
    mayAttach: !inTurn || mayAttachEnergy(state) === true,
    trainers: inTurn ? trainersLeft : rules.trainersPerTurn,
    boost: inTurn ? state.boost : 0,
    plusPowersHeld: countKnown(own, PLUS_POWER),
  };
}

export function canBeReady(means: Means, fighter: Creature): boolean {
  if (fighter.hindrance === 'paralysed' || fighter.traits.cannotAttack) return false;
  const missing = missingEnergy(fighter);
  return (
    missing === 0 || (missing === 1 && means.mayAttach && energyInHand(means.own, fighter) > 0)
  );
}

/** Whether the attack would knock out, with every PlusPower that could still be played. */
export function canKnockOut(means: Means, fighter: Creature, target: Creature, swaps = 0): boolean {
  const plusPowers = Math.min(means.plusPowersHeld, means.trainers - swaps);
  const boost = means.boost + plusPowers * means.rules.plusPowerAdds;
  return damageSum(means.rules, fighter, target, boost).total >= hpLeftOf(target);
}

/** What knocking a creature out is worth to the `taker`. */
export function bountyOn(creature: Creature, owner: Side, taker: Side): number {
  const endsGame = taker.prizes.length === 1 || owner.bench.length === 0;
  return endsGame ? DECISIVE : SCALE.prize + worthOf(creature);
}

/** The odds that a rival creature can attack in its next turn. */
export function oddsOfAttack(creature: Creature): number {
  const missing = missingEnergy(creature);
  if (missing > 1) return 0;
  const odds = missing === 0 ? 1 : SCALE.findsEnergy;
  return creature.traits.cannotAttack ? odds * SCALE.getsFree : odds;
}

export function strikeValue(means: Means, fighter: Creature, target: Creature, swaps = 0): number {
  if (!canBeReady(means, fighter)) return 0;
  const { rules, own, rival } = means;

  const hit = canKnockOut(means, fighter, target, swaps)
    ? bountyOn(target, rival, own)
    : damageSum(rules, fighter, target, means.boost).total +
      knownEffectOdds(own, fighter, rival) * SCALE.effect;
  if (fighter.hindrance !== 'confused') return hit;

  const backfire =
    fighter.power >= hpLeftOf(fighter) ? bountyOn(fighter, own, rival) : fighter.power;
  return Math.max(0, (hit - backfire) / 2);
}

/** What one rival creature's next attack is likely to cost. */
function dangerFrom(means: Means, attacker: Creature, fighter: Creature): number {
  const odds = oddsOfAttack(attacker);
  if (odds === 0) return 0;
  const damage = damageSum(means.rules, attacker, fighter, 0).total;
  return odds * (damage >= hpLeftOf(fighter) ? bountyOn(fighter, means.own, means.rival) : damage);
}

/** The worth of facing `target` with `fighter`: one's own attack, less the likely reply. */
export function duelValue(means: Means, fighter: Creature, target: Creature, swaps = 0): number {
  const strike = strikeValue(means, fighter, target, swaps);
  const burden = hasStatus(fighter) ? SCALE.status : 0;

  if (strike > 0 && canKnockOut(means, fighter, target, swaps)) {
    if (strike >= DECISIVE) return strike;
    let worstReply = 0;
    for (const other of means.rivals) {
      if (other !== target) worstReply = Math.max(worstReply, dangerFrom(means, other, fighter));
    }
    return strike - burden - worstReply * SCALE.caution;
  }

  const stranded = Math.max(0, target.retreatCost - target.energy.length);
  const reply = dangerFrom(means, target, fighter);
  return strike - burden + stranded * SCALE.stranding - reply * SCALE.caution;
}

/** The pair that should face each other when the turn ends. */
export interface Plan {
  readonly fighter: Creature;
  readonly target: Creature;
  /** Whether a benched fighter comes in by a retreat, rather than by a Transfer. */
  readonly byRetreat: boolean;
  /** How much better it is than the pair now active. */
  readonly gain: number;
}

export function planFor(state: State, means: Means, transferCost: number): Plan {
  const active = must(means.own.active);
  const facing = must(means.rival.active);
  const transfers = Math.min(countKnown(means.own, TRANSFER), means.trainers);
  const retreatCost = mayRetreat(state, active) ? costOfRetreat(active) : Infinity;

  let best: Plan = { fighter: active, target: facing, byRetreat: false, gain: 0 };
  if (transfers === 0 && retreatCost === Infinity) return best;
  const standing = duelValue(means, active, facing);

  for (const target of transfers > 0 ? means.rivals : [facing]) {
    const drags = target === facing ? 0 : 1;
    const byRetreat = transfers === drags || retreatCost < transferCost;

    for (const fighter of creaturesOf(means.own)) {
      const swaps = drags + (fighter === active || byRetreat ? 0 : 1);
      const cost = swaps * transferCost + (fighter !== active && byRetreat ? retreatCost : 0);
      if (cost === Infinity) break;
      const gain = duelValue(means, fighter, target, swaps) - cost - standing;
      if (gain > best.gain) best = { fighter, target, byRetreat, gain };
    }
  }
  return best;
}

function costOfRetreat(active: Creature): number {
  const cost = SCALE.retreat + active.retreatCost * SCALE.retreatEnergy;
  return active.hindrance === 'confused' ? cost + SCALE.status : cost;
}

/** Stands for a wait too long to matter. */
const NEVER = 12;

export function hitsToFell(damage: number, hp: number): number {
  return damage <= 0 ? NEVER : Math.min(NEVER, Math.ceil(hp / damage));
}

/** The turns that `attacker` needs to fell `target`, if it finds an energy in each. */
export function turnsToFell(rules: ColosseumRules, attacker: Creature, target: Creature): number {
  const wait = Math.max(0, missingEnergy(attacker) - 1);
  return wait + hitsToFell(damageSum(rules, attacker, target, 0).total, hpLeftOf(target));
}
