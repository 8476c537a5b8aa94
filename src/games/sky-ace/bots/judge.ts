import { exp, log } from '../../../bots/arithmetic.ts';
import type { Seat } from '../../../engine/game.ts';
import { isJoker, suitIndexOf } from '../../../engine/playing-cards.ts';
import {
  bonusBlocks,
  damageOf,
  defenceBand,
  ownBonus,
  isAttackBarred,
  suitsToName,
  type SuitIndex,
} from '../rules/combat.ts';
import { bandOf, type Band } from '../rules/frequencies.ts';
import { attackIndex, distance } from '../rules/squares.ts';
import { fighterOf, isEnemy, type Fighter, type State } from '../rules/state.ts';
import { toughnessOf } from './life.ts';
import { countBands, inBand, unseenShares, type ByBand } from './odds.ts';
import { attacksAfterStep, bandFacing } from './reach.ts';
import { scaleFor, type Scale } from './scale.ts';
import type { WeighMove } from './weights.ts';

/** Weighs one seat's prospects in points of life, from what that seat can see. */
export class Judge {
  readonly state: State;
  readonly me: Fighter;
  readonly scale: Scale;
  /** The hand, by band. Callers take out the cards that they think of playing. */
  readonly held: ByBand;
  readonly weigh: WeighMove;
  /** The band that the last attack on this hero would have spent, if one can tell. */
  readonly spentBand: Band | null;
  readonly #seat: Seat;
  readonly #shares: (ByBand | undefined)[] = [];

  constructor(state: State, seat: Seat, weigh: WeighMove) {
    this.weigh = weigh;
    this.state = state;
    this.me = fighterOf(state, seat);
    this.scale = scaleFor(state.rules);
    this.held = countBands(this.me.hand);
    this.spentBand = state.phase === 'lay' ? bandFacing(state, this.me) : null;
    this.#seat = seat;
  }

  /** A negative number puts cards back. */
  spend(band: Band, cards: number): void {
    this.held[band as 0] -= cards;
  }

  /** How much better the cards kept are than fresh ones. A run of one band makes a big attack. */
  handWorth(): number {
    const { keep, run } = this.scale;
    let worth = 0;
    for (let band = 0; band < 4; band++) {
      const cards = inBand(this.held, band);
      worth += cards * (inBand(keep, band) + inBand(run, band) * (cards - 1));
    }
    return worth;
  }

  /** What these hits should achieve, if the target blocks with all that it may hold. */
  harm(seat: Seat, hits: number): number {
    const { state, me, scale } = this;
    const target = fighterOf(state, seat);
    const band = this.guardOf(target);
    const bonus = bonusBlocks(state, band, me, target);
    const share = Math.min(inBand(this.#sharesOf(seat), band), 0.99);
    const cards = target.hand.length;
    const life = toughnessOf(state, target);

    let chance = 1;
    for (let card = 0; card < cards; card++) chance *= 1 - share;
    let harm = 0;
    for (let blocks = 0; blocks <= cards; blocks++) {
      const damage = damageOf(state.rules, hits, blocks + bonus);
      if (damage === 0) break;
      harm += chance * (damage >= life ? life + scale.knockout : damage);
      chance *= ((cards - blocks) / (blocks + 1)) * (share / (1 - share));
    }
    return harm;
  }

  /** The band that a target would block with. */
  guardOf(target: Fighter): Band {
    return defenceBand(this.state.rules, this.me, target, this.#bestSuit(target));
  }

  /** What the enemies in reach should do in reply, once the hand has been refilled. */
  danger(): number {
    const { state, me } = this;
    let danger = 0;
    for (let seat = 0; seat < state.fighters.length; seat++) {
      if (isEnemy(me, fighterOf(state, seat))) danger += this.#dangerFrom(seat);
    }
    return danger * this.scale.caution;
  }

  #dangerFrom(seat: Seat): number {
    const { state, me, held, scale } = this;
    const { rules } = state;
    const enemy = fighterOf(state, seat);
    if (isAttackBarred(state, seat, this.#seat)) return 0;
    const edge = ownBonus(state, 'hits', enemy, me) - ownBonus(state, 'blocks', me, enemy);
    const theirs = this.#sharesOf(seat);
    const mine = this.#sharesOf(this.#seat);
    const fresh = me.hand.length - (held[0] + held[1] + held[2] + held[3]);
    const blocksIn = (band: Band): number => inBand(held, band) + fresh * inBand(mine, band);
    const suit = isJoker(me.card) ? this.#bestSuit(me) : suitIndexOf(me.card);

    // An opening counts for much more with each hit that it is likely to get through.
    const opening = (attack: number, pushes: boolean): number => {
      const band = enemy.sheet.attackBands[attack] as Band;
      const guard = (
        rules.defence === 'classic' ? me.sheet.attackBands[attack] : me.sheet.defenceBands[suit]
      ) as Band;
      const underfoot = bandOf(pushes ? enemy.card : me.card);
      const hits =
        enemy.hand.length * inBand(theirs, band) * scale.hoard +
        (rules.bonusHits && underfoot === band ? scale.footing : 0) +
        (pushes ? rules.knockbackHits : 0) +
        edge;
      // A knockback picks the suit that its victim stands on, so no guard can be relied on.
      if (pushes && rules.defence === 'suits') return exp(scale.steepness * (hits - 0.5));
      const blocks = blocksIn(guard) + (rules.bonusBlocks && underfoot === guard ? 1 : 0);
      return exp(scale.steepness * (hits - blocks));
    };

    let openings = 0;
    for (const attack of attacksAfterStep(enemy.at, me.at)) openings += opening(attack, false);
    if (rules.knockback && distance(enemy.at, me.at) === 1) {
      openings += opening(attackIndex(enemy.at, me.at), true);
    }
    return log(1 + openings * scale.spread) / scale.spread;
  }

  /** The suit that a hero on a Joker is likeliest to name. */
  #bestSuit(fighter: Fighter): SuitIndex {
    const suits = suitsToName(this.state.rules, this.state.origin, fighter);
    const one = suits[0] as SuitIndex;
    if (suits.length === 1) return one;
    const other = suits[1] as SuitIndex;
    const bands = fighter.sheet.defenceBands;
    return (bands[one] as Band) < (bands[other] as Band) ? one : other;
  }

  #sharesOf(seat: Seat): ByBand {
    return (this.#shares[seat] ??= unseenShares(this.state, this.#seat, seat));
  }
}
