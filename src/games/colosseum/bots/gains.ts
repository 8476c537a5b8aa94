import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { rankOf, suitIndexOf, type Card } from '../../../engine/playing-cards.ts';
import {
  basicFigures,
  damageSum,
  hpLeftOf,
  potionAmount,
  type Creature,
} from '../rules/creatures.ts';
import { cardIn, targetIn, verbIn } from '../rules/moves.ts';
import { findCreature, sideOf, type State } from '../rules/state.ts';
import {
  BILL,
  countRank,
  DEFENDER,
  ENERGY_REMOVAL,
  EVIL_BILL,
  isNumberCard,
  PLUS_POWER,
  POTION,
  PROFESSOR_OAK,
  TRANSFER,
} from '../rules/trainers.ts';
import {
  bountyOn,
  canBeReady,
  canKnockOut,
  meansOf,
  oddsOfAttack,
  planFor,
  strikeValue,
  type Means,
  type Plan,
} from './duel.ts';
import { WEIGHTS } from './weights.ts';
import {
  cardWorth,
  energyWorth,
  evolutionWorth,
  holdingOf,
  missingEnergy,
  punchOf,
  trainerWorth,
  type Holding,
} from './worth.ts';

/** In place of the usual patience, for a card that is about to be lost anyway. */
const SPENDING_PATIENCE = 0.1;

/** The mover's reading of the table, in the free part of a turn. */
export interface Outlook {
  readonly state: State;
  readonly means: Means;
  readonly holding: Holding;
  readonly plan: Plan;
  /** The hand is about to be thrown away or cut down, so there is no point in saving cards. */
  readonly spending: boolean;
}

export function outlookOf(state: State): Outlook {
  const means = meansOf(state, state.turn);
  const holding = holdingOf(state.rules, sideOf(state, state.turn));
  const { hand } = holding.side;

  const wantsOak =
    means.trainers > 1 &&
    countRank(hand, PROFESSOR_OAK) > 0 &&
    oakGain(state, holding, (card) => !isNumberCard(card)) > 0;
  const spending = wantsOak || hand.length > state.rules.handLimit;
  const transferCost = WEIGHTS.keepTransfer * (spending ? SPENDING_PATIENCE : WEIGHTS.patience);
  return { state, means, holding, plan: planFor(state, means, transferCost), spending };
}

/** What a move of the free part of a turn gains over leaving it unplayed. It may be below 0. */
export function gainOf(outlook: Outlook, move: Move): number {
  const { means, holding, plan } = outlook;
  const card = cardIn(move);
  const top = targetIn(move);

  switch (verbIn(move)) {
    case 'bench':
      return benchGain(holding, card);
    case 'energy':
      return feedGain(outlook, must(findCreature(means.own, top))) - trainerCost(outlook, card);
    case 'evolve':
      return punchOf(must(findCreature(means.own, top)));
    case 'play':
      return trainerGain(outlook, card, top);
    case 'retreat':
      return plan.byRetreat && plan.fighter.top === top ? plan.gain : -WEIGHTS.retreatEnergy;
    case 'attack': {
      // Only a confused creature has anything to lose by attacking.
      const active = must(means.own.active);
      const strike = strikeValue(means, active, must(means.rival.active));
      return active.hindrance === 'confused' && strike === 0 ? -1 : 1;
    }
    default:
      return 0;
  }
}

export function benchGain(holding: Holding, card: Card): number {
  const { rules, side } = holding;
  const lonely = side.bench.length === 0 ? WEIGHTS.lonelyBench : 0;
  const crowded = side.bench.length === rules.benchSize - 1 ? WEIGHTS.lastBenchSpot : 0;
  const slowness = basicFigures(rules, rankOf(card)).attackCost * WEIGHTS.benchCost;
  const isFed = side.hand.some(
    (other) => isNumberCard(other) && suitIndexOf(other) === suitIndexOf(card),
  );
  const fed = isFed ? WEIGHTS.benchFed : 0;
  return WEIGHTS.bench + fed + lonely - crowded - slowness - evolutionWorth(holding, card);
}

function feedGain(outlook: Outlook, creature: Creature): number {
  const { means, plan } = outlook;
  const missing = missingEnergy(creature);
  const isFighter = creature === plan.fighter;
  if (missing === 0) {
    // One spare energy blunts an Energy Removal.
    const spare = creature.energy.length - creature.attackCost;
    return (WEIGHTS.feedSpare * punchOf(creature)) / (creature.power * (1 + spare) ** 2);
  }
  const gain =
    punchOf(creature, missing - 1) * WEIGHTS.feed + hpLeftOf(creature) * WEIGHTS.feedHealth;
  if (!isFighter) return gain;

  const inFront = gain + WEIGHTS.feedFighter;
  if (missing === 1)
    return inFront + WEIGHTS.feedAttack + strikeValue(means, creature, plan.target);
  const isDoomed = likelyReply(outlook) * (missing - 1) >= hpLeftOf(creature);
  return isDoomed ? inFront * WEIGHTS.feedDoomed : inFront;
}

/** What is given up by using a number card as energy. */
function trainerCost({ state, means, plan }: Outlook, card: Card): number {
  const rank = rankOf(card);
  const isPlanned =
    (rank === TRANSFER && plan.gain > 0 && countRank(means.own.hand, TRANSFER) === 1) ||
    (rank === PLUS_POWER && needsPlusPower(means, plan.fighter, plan.target));
  return trainerWorth(state.rules, card) + (isPlanned ? WEIGHTS.prize : 0);
}

function needsPlusPower(means: Means, fighter: Creature, target: Creature): boolean {
  const damage = damageSum(means.rules, fighter, target, means.plusPowersPlayed).total;
  return damage < hpLeftOf(target) && canKnockOut(means, fighter, target);
}

function trainerGain(outlook: Outlook, card: Card, top: Card): number {
  const { state, holding, plan, spending } = outlook;
  const asEnergy = energyWorth(holding, card);

  switch (rankOf(card)) {
    case BILL:
      return cardsToDraw(state, state.rules.billDraws) * WEIGHTS.draw - asEnergy;
    case PROFESSOR_OAK:
      return oakGain(state, holding, (other) => rankOf(other) !== PROFESSOR_OAK) - asEnergy;
    case TRANSFER: {
      const isPlanned = plan.target.top === top || (plan.fighter.top === top && !plan.byRetreat);
      return isPlanned
        ? plan.gain + trainerWorth(state.rules, card) - asEnergy / 2
        : -WEIGHTS.keepTransfer;
    }
    default: {
      const later = trainerWorth(state.rules, card) * WEIGHTS.patience + asEnergy;
      return benefitOf(outlook, card, top) - later * (spending ? SPENDING_PATIENCE : 1);
    }
  }
}

function oakGain(state: State, holding: Holding, isLost: (card: Card) => boolean): number {
  let lost = 0;
  for (const card of holding.side.hand) if (isLost(card)) lost += cardWorth(holding, card);
  return cardsToDraw(state, state.rules.oakDraws) * WEIGHTS.draw - lost * WEIGHTS.oakWaste;
}

function cardsToDraw(state: State, wanted: number): number {
  return Math.min(wanted, state.deck.length + state.discard.length);
}

function benefitOf(outlook: Outlook, card: Card, top: Card): number {
  const { means, plan } = outlook;
  const { rules, own, rival } = means;
  const active = must(own.active);

  switch (rankOf(card)) {
    case EVIL_BILL:
      return WEIGHTS.evilBill + rival.hand.length;
    case POTION: {
      const patient = must(findCreature(own, top));
      const amount = potionAmount(rules, patient);
      const rescue = patient === plan.fighter ? rescueValue(outlook, amount) : 0;
      return amount * WEIGHTS.healing + rescue;
    }
    case ENERGY_REMOVAL:
      return removalValue(outlook, must(findCreature(rival, top)));
    case DEFENDER: {
      if (active !== plan.fighter) return 0;
      const blocked = Math.min(rules.defenderBlocks, likelyReply(outlook));
      return blocked * WEIGHTS.blocking + rescueValue(outlook, rules.defenderBlocks);
    }
    case PLUS_POWER:
      if (!canBeReady(means, plan.fighter)) return 0;
      if (needsPlusPower(means, plan.fighter, plan.target))
        return bountyOn(plan.target, rival, own);
      return fellsTarget(outlook) ? 0 : rules.plusPowerAdds * WEIGHTS.boosting;
    default:
      if (active !== plan.fighter) return 0;
      return WEIGHTS.status + (missingEnergy(active) === 0 && active.hindrance ? active.power : 0);
  }
}

function fellsTarget({ means, plan }: Outlook): boolean {
  return canBeReady(means, plan.fighter) && canKnockOut(means, plan.fighter, plan.target);
}

/** The damage that the planned fighter should expect in the rival's next turn. */
function likelyReply(outlook: Outlook): number {
  const { means, plan } = outlook;
  const fells = fellsTarget(outlook);
  let worst = 0;
  for (const attacker of means.rivals) {
    if ((attacker === plan.target) === fells || oddsOfAttack(attacker) === 0) continue;
    worst = Math.max(worst, damageSum(means.rules, attacker, plan.fighter, 0).total);
  }
  return worst;
}

/** The bonus for `margin` more HP, if that is what keeps the fighter standing. */
function rescueValue(outlook: Outlook, margin: number): number {
  const { fighter } = outlook.plan;
  const poison = fighter.poisoned ? outlook.state.rules.poisonDamage : 0;
  const excess = likelyReply(outlook) + poison - hpLeftOf(fighter);
  return excess >= 0 && excess < margin ? WEIGHTS.rescue : 0;
}

function removalValue(outlook: Outlook, creature: Creature): number {
  const isTarget = creature === outlook.plan.target;
  if (isTarget && fellsTarget(outlook)) return 0;
  if (creature.energy.length > creature.attackCost) return WEIGHTS.removal / 2;
  const stopped = punchOf(creature) * WEIGHTS.removalStops;
  return WEIGHTS.removal + (isTarget ? stopped : stopped / 2);
}
