import { log } from '../../../bots/arithmetic.ts';
import { isJoker, suitIndexOf } from '../../../engine/playing-cards.ts';
import { damageOf, ownBonus, isAttackBarred } from '../rules/combat.ts';
import { bandOf, type Band } from '../rules/frequencies.ts';
import { attackIndex, distance } from '../rules/squares.ts';
import { fighterOf, handSize, pilesOf, type Fighter, type State } from '../rules/state.ts';
import { staminaOf, toughnessOf } from './life.ts';
import type { Prospect } from './network.ts';
import { countBands, inBand, type ByBand } from './odds.ts';
import { attacksAfterStep } from './reach.ts';
import { isSlow } from './scale.ts';

/** Each band's share of a whole deck. */
const SHARES: Readonly<ByBand> = [20 / 54, 16 / 54, 12 / 54, 6 / 54];
/** A deck with fewer cards than this is soon shuffled afresh, so what is in it matters less. */
const FEW_CARDS = 10;

/** What bears on a hero's chances in a duel, as a turn begins, all cards up. */
export function prospectsOf(state: State, seat: number, rival: number): Record<Prospect, number> {
  const { rules } = state;
  const hero = fighterOf(state, seat);
  const enemy = fighterOf(state, rival);
  const held = countBands(hero.hand);
  const cards = handSize(state, hero);
  const blows = blowsOf(state, hero, enemy, held);
  const { deck } = pilesOf(state, seat);
  const undrawn = countBands(deck);
  const surplus = (band: Band): number =>
    (inBand(undrawn, band) - deck.length * inBand(SHARES, band)) / Math.max(FEW_CARDS, deck.length);

  const slow = Number(isSlow(rules));
  const spiral = Number(rules.handShrinks && rules.smallestHand < hero.life);
  const life = staminaOf(state, hero);
  const toFell = toughnessOf(state, enemy);
  const lifeAfter = Math.max(0.5, toFell - blows.now);

  return {
    life,
    logLife: log(life),
    slowLogLife: slow * log(life),
    spiralLife: spiral * life,
    cards,
    logCards: log(cards),
    slowLogCards: slow * log(cards),

    wounds: Math.min(toFell, blows.now),
    slowWounds: slow * spiral * Math.min(toFell, blows.now),
    woundShare: log(toFell / lifeAfter),
    fells: Number(blows.now >= toFell),
    hitsThrough: blows.through,
    bestThreat: blows.best,
    meanThreat: blows.mean,

    evens: held[0],
    odds: held[1],
    royals: held[2],
    longestRun: Math.max(held[0], held[1], held[2], held[3]),
    evensToCome: surplus(0),
    oddsToCome: surplus(1),
    firstGuard: guardShare(state, hero, enemy, 0),
    secondGuard: guardShare(state, hero, enemy, 1),

    slow,
    fullDamage: Number(rules.damage === 'full'),
    bonusHits: Number(rules.bonusHits),
    bonusBlocks: Number(rules.bonusBlocks),
    bySuit: Number(rules.defence === 'suits'),
    pushHits: rules.knockback ? rules.knockbackHits : 0,
  };
}

/** The band that the enemy blocks an attack with, as it stands. On a Joker it has a good one. */
function guardAgainst({ rules }: State, enemy: Fighter, attack: number): Band {
  if (rules.defence === 'classic') return enemy.sheet.attackBands[attack] as Band;
  return isJoker(enemy.card) ? 0 : (enemy.sheet.defenceBands[suitIndexOf(enemy.card)] as Band);
}

/** The share of a deck that blocks this hero's attack of one band: how the two heroes match up. */
function guardShare(state: State, hero: Fighter, enemy: Fighter, band: Band): number {
  return inBand(SHARES, guardAgainst(state, enemy, hero.sheet.attackBands.indexOf(band)));
}

interface Blows {
  /** The most damage, and the most hits beyond the enemy's blocks, from where the hero stands. */
  now: number;
  through: number;
  /** The most and the mean damage of its four attacks, from anywhere. */
  best: number;
  mean: number;
}

function blowsOf(state: State, hero: Fighter, enemy: Fighter, held: ByBand): Blows {
  const { rules } = state;
  const guards = countBands(enemy.hand);
  const afterStep = attacksAfterStep(hero.at, enemy.at);
  const mayPush = rules.knockback && distance(hero.at, enemy.at) === 1;
  const blows = { now: 0, through: 0, best: 0, mean: 0 };
  if (isAttackBarred(state, hero.sheet.seat, enemy.sheet.seat)) return blows;
  const edge = ownBonus(state, 'hits', hero, enemy) - ownBonus(state, 'blocks', enemy, hero);

  for (const [attack, band] of hero.sheet.attackBands.entries()) {
    const guard = guardAgainst(state, enemy, attack);
    const footing = (stander: Fighter): number =>
      Number(rules.bonusHits && bandOf(stander.card) === band);
    const bonus = Number(rules.bonusBlocks && bandOf(enemy.card) === guard);
    const margin = inBand(held, band) - inBand(guards, guard) - bonus + edge;

    const stepping = afterStep.includes(attack) ? margin + footing(enemy) : 0;
    const pushes = mayPush && attack === attackIndex(hero.at, enemy.at);
    const pushing = pushes ? margin + footing(hero) + rules.knockbackHits : 0;
    blows.through = Math.max(blows.through, stepping, pushing);
    blows.best = Math.max(blows.best, damageOf(rules, margin, 0));
    blows.mean += damageOf(rules, margin + 1, 0) / 4;
  }
  blows.now = damageOf(rules, blows.through, 0);
  return blows;
}
