import { log } from '../../../bots/arithmetic.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { isJoker } from '../../../engine/playing-cards.ts';
import { damageSum, hpLeftOf, isBasic, levelOf, type Creature } from '../rules/creatures.ts';
import { creaturesOf, type State } from '../rules/state.ts';
import * as trainers from '../rules/trainers.ts';
import { bountyOn, canBeReady, DECISIVE, hitsToFell, meansOf, turnsToFell } from './duel.ts';
import type { Means } from './duel.ts';
import { drawsAmong } from './drawing.ts';
import { countKnown } from './known.ts';
import type { Prospect } from './network.ts';
import { canFell } from './outlook.ts';
import { shortOfRetreat } from './pairing.ts';
import { teamOf, usualPower } from './team.ts';
import { isHindered, missingEnergy } from './worth.ts';

/** The hits that fell a creature which is not yet in play. */
const HITS_FOR_A_NEWCOMER = 2;
/** With this many Trainers a turn, a limit on them hardly tells. */
const PLENTY_OF_TRAINERS = 3;

/**
 * What bears on a seat's chances as a turn begins, all cards up. Sizes are in turns, or against the
 * basics of the rules in force, so that one network serves under house rules too.
 */
export function prospectsOf(state: State, seat: Seat): Record<Prospect, number> {
  const means = meansOf(state, seat);
  const { rules, own, rival, rivals } = means;
  const active = must(own.active);
  const facing = must(rival.active);
  const team = teamOf(state, own, active);
  const { champion } = team;

  const hand = rules.trainersPerTurn > 0 ? own.hand : [];
  const held = (rank: number): number => (hand.length > 0 ? countKnown(own, rank) : 0);
  const transfers = Math.min(held(trainers.TRANSFER), means.trainers);
  const freedom = Math.min(1, rules.trainersPerTurn / PLENTY_OF_TRAINERS);
  const spareOaks = Math.max(0, held(trainers.PROFESSOR_OAK) - 1);
  const draws = freedom * (drawsAmong(rules, own, hand) - spareOaks * rules.oakDraws);
  const richness = (freedom * drawsAmong(rules, own, state.deck)) / Math.max(4, state.deck.length);
  const steals = held(trainers.EVIL_BILL) > 0;
  const basics = own.hand.filter(isBasic).length;

  const blow = bestBlow(means, transfers);
  const damage = canBeReady(means, active) ? damageSum(rules, active, facing, 0).total : 0;
  const isStuck = shortOfRetreat(active) > 0 && transfers === 0;
  let safety = Infinity;
  for (const other of rivals) safety = Math.min(safety, turnsToFell(rules, other, champion));

  return {
    prizes: own.prizes.length,
    logPrizes: log(own.prizes.length),
    turnsToWin: log(turnsToTake(means, champion, own.prizes.length)),
    wipeOut:
      rivals.length < own.prizes.length ? 1 / turnsToTake(means, champion, rivals.length) : 0,
    alone: Number(own.bench.length + basics === 0),

    best: team.best,
    second: team.second,
    levels: team.levels,
    health: team.health,
    energy: team.energy,
    ready: team.ready,
    quickness: team.quickness,
    insured: team.insured,
    deckGrowth: team.growthInDeck,
    pileGrowth: team.growthInDiscard,

    bestLevel: levelOf(champion),
    bestCost: champion.attackCost,
    bestInFront: champion === active ? team.best : 0,
    bestStuck: champion !== active && isStuck ? team.best : 0,
    bestSafety: log(safety),

    activeLacks: missingEnergy(active),
    poisoned: Number(active.poisoned),
    hindered: Number(isHindered(active) && transfers === 0),
    defenders: active.defenders.length,
    strike: Math.min(1, damage / hpLeftOf(facing)),
    fells: blow.fells,
    felledPower: blow.felledPower,
    finishes: blow.finishes,

    cards: own.hand.length,
    basics,
    jokers: own.hand.filter(isJoker).length,
    draws,
    richDraws: draws * richness,
    richness,
    freedom,
    steals: Number(steals),
    stealsDraws: steals ? drawsAmong(rules, rival, rival.hand) : 0,
    removals: held(trainers.ENERGY_REMOVAL),
    transfers,
    plusPowers: held(trainers.PLUS_POWER),
  };
}

/** For one creature to take so many prizes, the easiest first. */
function turnsToTake({ rules, rivals }: Means, fighter: Creature, prizes: number): number {
  const hits = rivals
    .map((target) => hitsToFell(damageSum(rules, fighter, target, 0).total, hpLeftOf(target)))
    .sort((one, other) => one - other);
  let turns = missingEnergy(fighter);
  for (let prize = 0; prize < prizes; prize++) turns += hits[prize] ?? HITS_FOR_A_NEWCOMER;
  return turns;
}

/** Each is the best that any knock-out within reach offers, times its odds. */
interface Blow {
  fells: number;
  felledPower: number;
  finishes: number;
}

function bestBlow(means: Means, transfers: number): Blow {
  const { rules, own, rival, rivals } = means;
  const active = must(own.active);
  const mayRetreat = shortOfRetreat(active) === 0 && active.hindrance !== 'paralysed';
  const blow = { fells: 0, felledPower: 0, finishes: 0 };

  for (const fighter of creaturesOf(own)) {
    const left = transfers - (fighter === active || mayRetreat ? 0 : 1);
    const odds = fighter.hindrance === 'confused' ? 0.5 : 1;
    for (const target of rivals) {
      if (left < (target === rival.active ? 0 : 1) || !canFell(means, fighter, target)) continue;
      const power = target.power / usualPower(rules) / (1 + missingEnergy(target));
      blow.fells = Math.max(blow.fells, odds);
      blow.felledPower = Math.max(blow.felledPower, odds * power);
      if (bountyOn(target, rival, own) >= DECISIVE) blow.finishes = Math.max(blow.finishes, odds);
    }
  }
  return blow;
}
