import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { isJoker, rankOf, type Card } from '../../../engine/playing-cards.ts';
import { createCreature, damageSum, hasStatus, hpLeftOf, levelOf } from '../rules/creatures.ts';
import type { Creature } from '../rules/creatures.ts';
import { cardIn, targetIn, verbIn } from '../rules/moves.ts';
import { findCreature } from '../rules/state.ts';
import { countRank, isNumberCard, PLUS_POWER, TRANSFER } from '../rules/trainers.ts';
import { DECISIVE, strikeValue, turnsToFell } from './duel.ts';
import { drawsAmong } from './drawing.ts';
import { hasSuitOf, holdsNextCard, mayGrow, trainerWorth, type Holding } from './holding.ts';
import { isKnown } from './known.ts';
import { likelyReply, needsPlusPower, type Outlook } from './outlook.ts';
import { shortOfRetreat } from './pairing.ts';
import { swapGain, trainerGain } from './trainer-gains.ts';
import type { WeighMove } from './weights.ts';
import {
  energyInHand,
  growthFrom,
  laterGrowthFrom,
  missingEnergy,
  nextCardOf,
  punchOf,
} from './worth.ts';

/** For a move that is in no doubt. */
const SURE_GAIN = 100;

/** What a move of the free part of a turn gains over leaving it unplayed. It may be below 0. */
export function gainOf(outlook: Outlook, move: Move): number {
  const { weigh, means, holding } = outlook;
  const card = cardIn(move);
  const top = targetIn(move);

  switch (verbIn(move)) {
    case 'bench':
      return benchGain(weigh, holding, card) + weigh('bench', { spending: outlook.spending });
    case 'energy':
      return feedGain(outlook, must(findCreature(means.own, top))) + fuelGain(outlook, card);
    case 'evolve':
      return evolveGain(outlook, must(findCreature(means.own, top)), card);
    case 'play':
      return trainerGain(outlook, card, top);
    case 'retreat':
      return retreatGain(outlook, must(findCreature(means.own, top)));
    case 'attack':
      return attackGain(outlook);
    default:
      return 0;
  }
}

export function benchGain(weigh: WeighMove, holding: Holding, card: Card): number {
  const { rules, side, creatures, rivals } = holding;
  const recruit = createCreature(rules, card, side.stars);
  const growth = growthFrom(rules, creatures, card);
  const isPrey = rivals.some((rival) => turnsToFell(rules, rival, recruit) === 1);
  const active = must(side.active);
  const lonely = side.bench.length === 0;

  return weigh('bench', {
    always: 1,
    inSetUp: rivals.length === 0,
    cost: recruit.attackCost,
    quick: 1 / recruit.attackCost,
    fed: energyInHand(side, recruit) > 0,
    sharesSuit: hasSuitOf(holding, card),
    holdsGrowth: holdsNextCard(holding, card) ? 1 / recruit.attackCost : 0,
    mayGrow: mayGrow(holding, card) ? 1 / recruit.attackCost : 0,
    evolves: growth > 0,
    growth,
    laterGrowth: laterGrowthFrom(rules, creatures, card),
    evolvesCardInHand: side.hand.some((other) => isBelow(other, card)),
    deniedGrowth: growthFrom(rules, rivals, card),
    deniedLaterGrowth: laterGrowthFrom(rules, rivals, card),
    lonely,
    lastHope: lonely && rivals.some((rival) => turnsToFell(rules, rival, active) <= 2),
    benched: side.bench.length,
    lastSpot: side.bench.length === rules.benchSize - 1,
    prey: isPrey,
    matchUp: matchUpOf(holding, recruit),
    hungry: creatures.filter((creature) => missingEnergy(creature) > 0).length,
  });
}

/** The damage that types add to its attacks on the rival's creatures, less what they add to theirs. */
function matchUpOf({ rules, rivals }: Holding, recruit: Creature): number {
  let edge = 0;
  for (const rival of rivals) {
    const dealt = damageSum(rules, recruit, rival, 0);
    const taken = damageSum(rules, rival, recruit, 0);
    edge += dealt.weakness - dealt.resistance - taken.weakness + taken.resistance;
  }
  return edge / Math.max(1, rivals.length);
}

function isBelow(basic: Card, card: Card): boolean {
  return !isNumberCard(basic) && nextCardOf(basic) === card;
}

function feedGain(outlook: Outlook, creature: Creature): number {
  const { weigh, means, holding, plan, mayRedraw } = outlook;
  const missing = missingEnergy(creature);
  const isFighter = creature === plan.fighter;
  const active = must(means.own.active);
  const freesRetreat = creature === active && shortOfRetreat(creature) === 1;
  // Fresh cards may bring the energy that the fighter needs, and only one goes on in a turn.
  const couldWait = mayRedraw && !isFighter && missingEnergy(plan.fighter) > 0;

  if (missing === 0) {
    // One spare energy blunts an Energy Removal.
    const spare = creature.energy.length - creature.attackCost;
    return weigh('spareEnergy', {
      always: 1,
      first: spare === 0,
      punch: punchOf(creature) / (1 + spare),
      fighter: isFighter,
      doomed: isFighter && outlook.margin <= 0,
      spending: outlook.spending,
      mayRedraw,
      couldWait,
    });
  }

  const strikes = isFighter && missing === 1;
  return weigh('energy', {
    always: 1,
    punch: punchOf(creature, missing - 1),
    hp: hpLeftOf(creature),
    level: levelOf(creature),
    missing,
    readies: missing === 1,
    fighter: isFighter,
    strikes,
    strike: strikes ? Math.min(DECISIVE, strikeValue(means, creature, plan.target)) : 0,
    doomed: isFighter && outlook.reply * (missing - 1) >= hpLeftOf(creature),
    moreInHand: missing > 1 && energyInHand(means.own, creature) > 1,
    holdsGrowth: holdsNextCard(holding, creature.top),
    mayGrow: mayGrow(holding, creature.top),
    benchedBehindStuck: creature !== active && shortOfRetreat(active) > 0,
    pace: 1 / turnsToFell(means.rules, creature, plan.target),
    frail: means.rivals.some((rival) => turnsToFell(means.rules, rival, creature) === 1),
    freesRetreat: freesRetreat && holding.creatures.some((other) => missingEnergy(other) === 0),
    spending: outlook.spending,
    mayRedraw,
    couldWait,
  });
}

/** What is given up by using a number card as energy, as a gain below 0. */
function fuelGain(outlook: Outlook, card: Card): number {
  const { weigh, means, holding, plan } = outlook;
  const rank = rankOf(card);
  const planned =
    isKnown(means.own, rank) &&
    ((rank === TRANSFER && plan.gain > 0 && countRank(means.own.hand, TRANSFER) === 1) ||
      (rank === PLUS_POWER && needsPlusPower(outlook)));
  const buries = drawsAmong(means.rules, means.own, [card]);
  const buriedSpare = outlook.mayRedraw && countRank(means.own.hand, rank) > 1 ? buries : 0;
  return weigh('energy', { planned, buriedSpare }) + trainerWorth(weigh, 'keep', holding, card, -1);
}

function evolveGain(
  { weigh, plan, margin, state }: Outlook,
  creature: Creature,
  card: Card,
): number {
  const isFighter = creature === plan.fighter;
  return weigh('evolve', {
    always: 1,
    punch: punchOf(creature),
    joker: isJoker(card),
    fighter: isFighter,
    cures: hasStatus(creature),
    doomed: isFighter && margin + state.rules.evolutionHp <= 0,
  });
}

function retreatGain(outlook: Outlook, fighter: Creature): number {
  const { weigh, means, plan } = outlook;
  const active = must(means.own.active);
  const planned = plan.byRetreat && plan.fighter === fighter;
  const cost = weigh('retreat', {
    always: 1,
    planned,
    plannedGain: planned ? plan.gain : 0,
    energy: active.retreatCost,
    wasDoomed: isDoomed(outlook, active) ? active.retreatCost : 0,
    confused: active.hindrance === 'confused',
  });
  return cost + swapGain(outlook, fighter, must(means.rival.active));
}

function isDoomed({ means }: Outlook, active: Creature): boolean {
  return likelyReply(means, active, must(means.rival.active), false) >= hpLeftOf(active);
}

/** Only a confused creature has anything to lose by attacking. */
function attackGain(outlook: Outlook): number {
  const { weigh, means } = outlook;
  const active = must(means.own.active);
  if (active.hindrance !== 'confused') return SURE_GAIN;
  const strike = strikeValue(means, active, must(means.rival.active));
  return weigh('confusedAttack', {
    always: 1,
    worthwhile: strike > 0,
    strike,
    backfireFells: active.power >= hpLeftOf(active),
    doomed: isDoomed(outlook, active),
  });
}
