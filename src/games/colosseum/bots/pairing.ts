import { damageSum, hasStatus, hpLeftOf, levelOf, type Creature } from '../rules/creatures.ts';
import { canBeReady, DECISIVE, duelValue, turnsToFell, type Means } from './duel.ts';
import { canFell, likelyReply } from './outlook.ts';
import type { Pairing } from './weights.ts';
import { missingEnergy, punchOf, worthOf } from './worth.ts';

/** How it is for `fighter` to face `target`, as the rival's turn begins. */
export function pairingOf(means: Means, fighter: Creature, target: Creature): Pairing {
  const fells = canFell(means, fighter, target);
  const ready = canBeReady(means, fighter);
  const margin = hpLeftOf(fighter) - likelyReply(means, fighter, target, fells);
  const ourTurns = fells ? 1 : turnsToFell(means.rules, fighter, target) + (ready ? 0 : 1);
  const theirTurns = turnsToFell(means.rules, target, fighter);
  const value = duelValue(means, fighter, target);
  const danger = dangerTo(means, fighter, target, fells);
  const endsGame = means.rival.prizes.length === 1 || means.own.bench.length === 0;
  const decisive = Math.trunc(value / (DECISIVE / 2));

  return {
    value: decisive === 0 ? value : 0,
    decisive,
    ready,
    fells,
    felledPunch: fells ? punchOf(target) : 0,
    winsRace: ourTurns <= theirTurns,
    pace: worthOf(target) / ourTurns,
    theirPace: fells ? 0 : worthOf(fighter) / theirTurns,
    falls: margin <= 0,
    fallenPunch: margin <= 0 ? punchOf(fighter) : 0,
    dangerToWorth: danger * worthOf(fighter),
    dangerToGame: endsGame ? danger : 0,
    nearlyFalls: margin > 0 && margin <= means.rules.plusPowerAdds,

    hp: hpLeftOf(fighter),
    level: levelOf(fighter),
    missing: missingEnergy(fighter),
    stuck: shortOfRetreat(fighter),
    status: hasStatus(fighter),

    theirPunch: fells ? 0 : punchOf(target),
    theyLack: fells ? 0 : missingEnergy(target),
    theyAreStuck: !fells && shortOfRetreat(target) > 0,
    stuckForLastPrize: endsGame && !fells && shortOfRetreat(target) > 0,
    theirStatus: !fells && hasStatus(target),
  };
}

/** Rough odds that the rival has one more energy, a way to swap, or a little more damage. */
const FINDS = { energy: 0.55, swap: 0.25, boost: 0.35 };

/** The odds that any rival creature fells `fighter` in its next turn. */
function dangerTo(means: Means, fighter: Creature, target: Creature, falls: boolean): number {
  const swapOdds = falls || shortOfRetreat(target) === 0 ? 1 : FINDS.swap;
  let danger = 0;
  for (const attacker of means.rivals) {
    const missing = missingEnergy(attacker);
    if (missing > 1 || (falls && attacker === target)) continue;
    const short = hpLeftOf(fighter) - damageSum(means.rules, attacker, fighter, 0).total;
    if (short > means.rules.plusPowerAdds) continue;

    const readyOdds = missing === 0 ? 1 : FINDS.energy;
    const frontOdds = attacker === target ? 1 : swapOdds;
    danger = Math.max(danger, readyOdds * frontOdds * (short > 0 ? FINDS.boost : 1));
  }
  return danger;
}

export function shortOfRetreat(creature: Creature): number {
  return Math.max(0, creature.retreatCost - creature.energy.length);
}
