import type { Seat } from '../../../engine/game.ts';
import { damageOf } from '../rules/combat.ts';
import { bandOf, type Band } from '../rules/frequencies.ts';
import { fighterOf, handSize, isEnemy, NO_SEAT } from '../rules/state.ts';
import type { Judge } from './judge.ts';
import { inBand } from './odds.ts';
import { attacksAfterStep } from './reach.ts';
import { isSlow } from './scale.ts';

export interface Blow {
  readonly target: Seat;
  readonly band: Band;
  readonly cards: number;
  readonly hits: number;
}

/** The worth of ending the turn with this attack, or with none, as the heroes stand. */
export function turnGain(judge: Judge, blow: Blow | null): number {
  if (!blow) return stanceGain(judge);
  judge.spend(blow.band, blow.cards);
  const gain = blowGain(judge, blow) + stanceGain(judge);
  judge.spend(blow.band, -blow.cards);
  return gain;
}

function blowGain(judge: Judge, { target, band, hits }: Blow): number {
  const { state, me } = judge;
  const victim = fighterOf(state, target);
  const harm = judge.harm(target, hits);
  const guard = judge.guardOf(victim);

  return judge.weigh(isSlow(state.rules) ? 'slowBlow' : 'quickBlow', {
    harm,
    harmToSpentGuard: guard === judge.spentBand ? harm : 0,
    harmPastEvens: guard === 0 ? harm : 0,
    harmPastOdds: guard === 1 ? harm : 0,
    harmWhenAhead: me.life > victim.life ? harm : 0,
    // A block costs the enemy cards that it was saving, or rids it of poor ones.
    drawsEvens: guard === 0 && damageOf(state.rules, hits, 0) > 0,
    drawsOdds: guard === 1 && damageOf(state.rules, hits, 0) > 0,
    drawsOthers: guard > 1,
    hitsOnCommonGuard: guard <= 1 ? hits : 0,
    withRareCards: band > 1,
  });
}

function stanceGain(judge: Judge): number {
  const { state, me, held } = judge;
  const danger = judge.danger();
  const underfoot = bandOf(me.card);
  const longest = Math.max(held[0], held[1], held[2], held[3]);

  return judge.weigh(isSlow(state.rules) ? 'slowStance' : 'quickStance', {
    danger,
    dangerWhenBehind: state.fighters.some((one) => isEnemy(me, one) && one.life > me.life)
      ? danger
      : 0,
    hand: judge.handWorth(),
    evens: held[0],
    odds: held[1],
    royals: held[2],
    aces: held[3],
    longestRun: longest,
    longRun: Math.max(0, longest - 2),
    onEven: underfoot === 0,
    onOdd: underfoot === 1,
    onRoyal: underfoot === 2,
    pushes: state.pushed !== NO_SEAT,
  });
}

/** The worth of blocking with these cards, and taking what gets through. */
export function blockGain(judge: Judge, band: Band, cards: number, damage: number): number {
  const { state, me, held } = judge;
  const size = handSize(state, { ...me, life: me.life - damage });
  judge.spend(band, cards);

  // What it could answer with, in its own turn.
  let answer = 0;
  for (const attack of attacksAfterStep(me.at, fighterOf(state, state.turn).at)) {
    answer = Math.max(answer, inBand(held, me.sheet.attackBands[attack] as Band));
  }
  const gain = judge.weigh(isSlow(state.rules) ? 'slowBlock' : 'quickBlock', {
    damage,
    hand: bestKept(judge, me.hand.length - cards - size),
    evens: held[0],
    odds: held[1],
    royals: held[2],
    aces: held[3],
    answer: Math.min(answer, size),
    bigAnswer: Math.max(0, Math.min(answer, size) - 2),
  });
  judge.spend(band, -cards);
  return gain;
}

/** The hand's worth after this many discards, each the one that costs least. */
function bestKept(judge: Judge, discards: number): number {
  if (discards <= 0) return judge.handWorth();
  let cheapest: Band = 0;
  let best = -Infinity;
  for (let band = 0; band < 4; band++) {
    if (inBand(judge.held, band) === 0) continue;
    judge.spend(band, 1);
    const worth = judge.handWorth();
    judge.spend(band, -1);
    if (worth <= best) continue;
    best = worth;
    cheapest = band;
  }
  judge.spend(cheapest, 1);
  const worth = bestKept(judge, discards - 1);
  judge.spend(cheapest, -1);
  return worth;
}
