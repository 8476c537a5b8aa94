import type { Features } from '../../../bots/weighing.ts';
import { must } from '../../../engine/errors.ts';
import { rankOf, type Card } from '../../../engine/playing-cards.ts';
import { damageSum, hpLeftOf, levelOf, sharesSuit } from '../rules/creatures.ts';
import type { Creature } from '../rules/creatures.ts';
import { findCreature } from '../rules/state.ts';
import { countRank, type TrainerId } from '../rules/trainers.ts';
import { bountyOn, canBeReady, hitsToFell, turnsToFell } from './duel.ts';
import { billGain, drawsAmong, oakGain } from './drawing.ts';
import { isScarceEnergy } from './holding.ts';
import { knownAs } from './known.ts';
import { needsPlusPower, type Outlook } from './outlook.ts';
import { pairingOf, shortOfRetreat } from './pairing.ts';
import type { Policy } from './weights.ts';
import { energyInHand, growthFrom, isHindered, missingEnergy, punchOf } from './worth.ts';

/** What a Trainer does now, less what the card would be worth later or as energy. An invented one has no gain here: it is judged by trying it. */
export function trainerGain(outlook: Outlook, card: Card, top: Card): number {
  const { weigh, means, holding, plan, mayRedraw, spending } = outlook;
  const trainer = knownAs(means.own, card);
  if (trainer === null) return 0;
  const { fighter } = plan;
  const fuelsFighter = missingEnergy(fighter) > 0 && sharesSuit(fighter, card);
  const onlyFuel = fuelsFighter && !mayRedraw && energyInHand(means.own, fighter) === 1;

  const cost = weigh('trainer', {
    scarceEnergy: !mayRedraw && isScarceEnergy(holding, card),
    onlyFuel,
    onlyFuelNow: onlyFuel && means.mayAttach,
    mayRedraw,
    overLimit: spending && !mayRedraw,
    twin: countRank(means.own.hand, rankOf(card)) > 1,
    lastAllowed: means.trainers === 1,
  });
  return cost + effectGain(outlook, trainer, card, top);
}

function effectGain(outlook: Outlook, trainer: TrainerId, card: Card, top: Card): number {
  const { own, rival } = outlook.means;

  switch (trainer) {
    case 'bill':
      return billGain(outlook);
    case 'evil-bill':
      return evilBillGain(outlook);
    case 'potion':
      return potionGain(outlook, must(findCreature(own, top)));
    case 'transfer':
      return transferGain(outlook, top);
    case 'energy-removal':
      return removalGain(outlook, must(findCreature(rival, top)));
    case 'professor-oak':
      return oakGain(outlook, card);
    case 'defender':
      return defenderGain(outlook);
    case 'plus-power':
      return plusPowerGain(outlook);
    case 'heal':
      return healGain(outlook);
  }
}

function evilBillGain({ weigh, means }: Outlook): number {
  const { rules, rival, rivals } = means;
  return weigh('evilBill', {
    always: 1,
    cards: rival.hand.length,
    unknownCards: rival.hand.length - rival.known.length,
    knownGrowth: rival.known.some((card) => growthFrom(rules, rivals, card) > 0),
    knownDraws: drawsAmong(rules, rival, rival.known),
    theyLackEnergy: missingEnergy(must(rival.active)) > 0,
  });
}

/** For this much more HP on the planned fighter. */
function shelterOf(
  { means, plan, reply, margin }: Outlook,
  hp: number,
): Features<Policy['potion']> {
  const { fighter } = plan;
  const boost = means.rules.plusPowerAdds;
  const rescues = margin <= 0 && margin + hp > 0;
  return {
    fighter: 1,
    rescues,
    rescuedPunch: rescues ? punchOf(fighter) : 0,
    outlastsBoost: margin > 0 && margin <= boost && margin + hp > boost,
    doomed: margin + hp <= 0,
    unthreatened: reply === 0,
  };
}

function potionGain(outlook: Outlook, patient: Creature): number {
  const { weigh, means, plan } = outlook;
  const amount = Math.min(means.rules.potionHeals, patient.damage);
  const shelter = patient === plan.fighter ? weigh('potion', shelterOf(outlook, amount)) : 0;
  return shelter + weigh('potion', { always: 1, amount, level: levelOf(patient) });
}

function defenderGain(outlook: Outlook): number {
  const { weigh, means, plan, reply } = outlook;
  const { defenderBlocks } = means.rules;
  const active = must(means.own.active);
  const shelter =
    active === plan.fighter ? weigh('defender', shelterOf(outlook, defenderBlocks)) : 0;
  const amount = active === plan.fighter ? Math.min(defenderBlocks, reply) : 0;
  return shelter + weigh('defender', { always: 1, amount, level: levelOf(active) });
}

function transferGain(outlook: Outlook, top: Card): number {
  const { weigh, means, plan } = outlook;
  const { own, rival } = means;
  const fighter = findCreature(own, top);
  const planned = fighter ? plan.fighter === fighter && !plan.byRetreat : plan.target.top === top;
  const cost = weigh('transfer', {
    always: 1,
    drags: !fighter,
    planned,
    plannedGain: planned ? plan.gain : 0,
    couldRetreat: fighter !== undefined && plan.byRetreat && plan.fighter === fighter,
    spending: outlook.spending,
  });
  const target = findCreature(rival, top) ?? must(rival.active);
  return cost + swapGain(outlook, fighter ?? must(own.active), target);
}

/** How much better this pair is than the one now active. */
export function swapGain(outlook: Outlook, fighter: Creature, target: Creature): number {
  const { weigh, means } = outlook;
  outlook.present ??= pairingOf(means, must(means.own.active), must(means.rival.active));
  return (
    weigh('pairing', pairingOf(means, fighter, target)) + weigh('pairing', outlook.present, -1)
  );
}

function removalGain(outlook: Outlook, victim: Creature): number {
  const { weigh, means, plan, fells, margin } = outlook;
  const isTarget = victim === plan.target;
  if (isTarget && fells) return weigh('removal', { wasted: 1 });

  const spare = victim.energy.length - victim.attackCost;
  const attacksNext = isTarget || fells;
  const stops = spare === 0;
  return weigh('removal', {
    always: 1,
    spare: spare > 0,
    stops,
    stoppedPunch: spare <= 0 ? punchOf(victim) : 0,
    attacksNext,
    stopsNextPunch: attacksNext && stops ? punchOf(victim) : 0,
    rescues: attacksNext && spare <= 0 && margin <= 0,
    strands: isTarget && spare < 0 && shortOfRetreat(victim) === 0,
    cost: victim.attackCost,
    benchedAndReady: !isTarget && stops,
    threatensFighter: spare >= -1 && turnsToFell(means.rules, victim, plan.fighter) === 1,
    soonFalls: isTarget && turnsToFell(means.rules, plan.fighter, victim) <= 2,
    freesDraws: drawsAmong(means.rules, means.own, victim.energy.slice(-1)),
    hp: hpLeftOf(victim),
    theirCards: stops ? means.rival.hand.length : 0,
  });
}

function plusPowerGain(outlook: Outlook): number {
  const { weigh, means, plan, fells } = outlook;
  const { fighter, target } = plan;
  const { rules } = means;
  if (needsPlusPower(outlook)) {
    return weigh('plusPower', { bounty: bountyOn(target, means.rival, means.own) });
  }
  if (fells || !canBeReady(means, fighter)) return weigh('plusPower', { wasted: 1 });

  const damage = damageSum(rules, fighter, target, 0).total;
  const left = hpLeftOf(target) - damage - means.boost;
  return weigh('plusPower', {
    always: 1,
    amount: rules.plusPowerAdds,
    savesHit: hitsToFell(damage, left - rules.plusPowerAdds) < hitsToFell(damage, left),
    theirLevel: levelOf(target),
  });
}

function healGain({ weigh, means, plan }: Outlook): number {
  const active = must(means.own.active);
  if (active !== plan.fighter) return weigh('heal', { wasted: 1 });
  const freesAttack = missingEnergy(active) === 0 && isHindered(active);
  return weigh('heal', {
    always: 1,
    freedPower: freesAttack ? active.power : 0,
    poisoned: active.poisoned,
  });
}
