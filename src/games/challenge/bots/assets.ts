import { STATS } from '../../../collection/toy.ts';
import type { ChallengeRules } from '../rules/options.ts';
import { log } from '../../../bots/arithmetic.ts';
import type { Hand } from './hands.ts';

/**
 * What counts for a deck against one rival's. A card leads in a stat if it beats the rival's best,
 * and is safe there if no bonus could bring it down.
 */
export interface Assets {
  /** Always 1: what it is worth to challenge next, all else apart. */
  readonly seat: number;
  readonly logCards: number;
  readonly outnumbers: number;
  readonly lastCard: number;
  readonly hasSwitch: number;
  readonly moreSwitches: number;
  readonly leads: number;
  readonly isSafe: number;
  /** The share of stats in which it leads. */
  readonly breadth: number;
  /** It has more cards that lead than the rival has switches to hunt them with. */
  readonly outlasts: number;
  /** It can rest a card on every turn, for no switch can stop it. */
  readonly unstoppable: number;
  /** Unstoppable, and with as many cards as the rival. */
  readonly levelInRace: number;
  readonly aheadInRace: number;
  /** The cards that it can give up before it loses its best in any stat, as a share of them all. */
  readonly fodder: number;
  /** The share of the rival's cards that its own beat, each in its best match-up. */
  readonly punch: number;
  /** The same, over every stat. */
  readonly strength: number;
  /** The share of stats in which its soundest leader cannot be beaten. */
  readonly soundness: number;
  /** How high its best figures stand among all the game's cards. */
  readonly cover: number;
}

/** What a seat's assets are worth in log-odds, when it challenges next and when it does not. */
export type AssetWeights = Readonly<Record<keyof Assets, readonly [next: number, later: number]>>;

export function assetsOf(rules: ChallengeRules, hand: Hand, rival: Hand): Assets {
  const reach = Math.max(1, rules.allIn ? rules.allInBonus : 0);
  let [leaders, safeCards, soundness, fodder, punch, strength] = [0, 0, 0, 0, 0, 0];
  let hasChampion = false;

  for (const { figures } of hand.fighters) {
    let bestLead = -Infinity;
    let unbeaten = 0;
    let mostBeaten = 0;
    let isNeeded = false;
    for (let stat = 0; stat < STATS.length; stat++) {
      const figure = figures[stat] as number;
      const lead = figure - (rival.best[stat] as number);
      const beaten = countBelow(rival, stat, figure);
      bestLead = Math.max(bestLead, lead);
      if (lead >= 0) unbeaten++;
      if (figure === hand.best[stat]) isNeeded = true;
      mostBeaten = Math.max(mostBeaten, beaten);
      strength += beaten;
    }
    punch += mostBeaten;
    if (!isNeeded) fodder++;
    if (bestLead <= 0) continue;
    leaders++;
    soundness = Math.max(soundness, unbeaten / STATS.length);
    if (bestLead < reach) continue;
    safeCards++;
    if (unbeaten === STATS.length) hasChampion = true;
  }

  const isUnstoppable = hasChampion || (safeCards > 0 && rival.switches === 0);
  const pairs = hand.size * rival.size;
  return {
    seat: 1,
    logCards: log(hand.size),
    outnumbers: Number(hand.size > rival.size),
    lastCard: Number(hand.size === 1),
    hasSwitch: Math.min(1, hand.switches),
    moreSwitches: Math.max(0, hand.switches - 1),
    leads: Number(leaders > 0),
    isSafe: Number(safeCards > 0),
    breadth: breadthOf(hand, rival),
    outlasts: Number(leaders > rival.switches),
    unstoppable: Number(isUnstoppable),
    levelInRace: Number(isUnstoppable && hand.size >= rival.size),
    aheadInRace: Number(isUnstoppable && hand.size > rival.size),
    fodder: fodder / hand.size,
    punch: punch / pairs,
    strength: strength / pairs / STATS.length,
    soundness,
    cover: hand.cover,
  };
}

function countBelow({ fighters }: Hand, stat: number, figure: number): number {
  let count = 0;
  for (const { figures } of fighters) if ((figures[stat] as number) < figure) count++;
  return count;
}

function breadthOf(hand: Hand, rival: Hand): number {
  let stats = 0;
  for (let stat = 0; stat < STATS.length; stat++) {
    if ((hand.best[stat] as number) > (rival.best[stat] as number)) stats++;
  }
  return stats / STATS.length;
}

/** Weighs assets by one table, which lists them in the order of `assetsOf`. */
export class Scales {
  readonly #next: number[];
  readonly #later: number[];

  constructor(weights: AssetWeights) {
    this.#next = Object.values(weights).map(([next]) => next);
    this.#later = Object.values(weights).map(([, later]) => later);
  }

  weigh(assets: Assets, isNext: boolean): number {
    const weights = isNext ? this.#next : this.#later;
    const amounts = Object.values(assets) as number[];
    let logOdds = 0;
    for (let at = 0; at < amounts.length; at++) {
      logOdds += (amounts[at] as number) * (weights[at] as number);
    }
    return logOdds;
  }
}
