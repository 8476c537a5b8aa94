import { flipsHeads, type Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { codeOf, type Card } from '../../../engine/playing-cards.ts';
import { damageSum, effectOdds, giveStatus, type Creature, type DamageSum } from './creatures.ts';
import type { CoinPurpose, Teller } from './events.ts';
import { activeOf, findCreature, rivalOf, sideOf, type State } from './state.ts';
import { countRank, PLUS_POWER } from './trainers.ts';
import { closeTurn, hurt, isBeaten, settleKnockOuts } from './turn.ts';

/** What one creature would do to another with the PlusPowers now on the table. */
export function attackSum(state: State, attacker: Creature, target: Creature): DamageSum {
  return damageSum(state.rules, attacker, target, countRank(state.table, PLUS_POWER));
}

/** A coin for the active creature of the seat whose turn it is. */
export function winsCoin(
  state: State,
  purpose: CoinPurpose,
  chance: Chance,
  story: Teller,
): boolean {
  const seat = state.turn;
  const heads = flipsHeads(chance);
  story?.tell({ type: 'coin', seat, creature: codeOf(activeOf(state, seat).top), purpose, heads });
  return heads;
}

export function attack(state: State, chance: Chance, story: Teller): void {
  const seat = state.turn;
  const rival = rivalOf(seat);
  const attacker = activeOf(state, seat);
  const target = activeOf(state, rival);

  if (attacker.hindrance === 'confused' && !winsCoin(state, 'attack', chance, story)) {
    hurt(seat, attacker, attacker.power, 'confusion', story);
    return finishAttack(state, seat, chance, story);
  }

  const sum = attackSum(state, attacker, target);
  story?.tell({
    type: 'attack',
    seat,
    creature: codeOf(attacker.top),
    target: codeOf(target.top),
    sum,
  });
  hurt(rival, target, sum.total, 'attack', story);

  const odds = effectOdds(attacker, isBeaten(target), sideOf(state, rival).bench.length);
  if (odds === 1 || (odds > 0 && winsCoin(state, 'effect', chance, story))) {
    const { effect } = attacker.type;
    if (effect === 'pummel') {
      state.phase = 'pummel';
      return;
    }
    giveStatus(target, effect);
    story?.tell({ type: 'status', seat: rival, creature: codeOf(target.top), status: effect });
  }
  finishAttack(state, rival, chance, story);
}

export function pummel(state: State, top: Card, chance: Chance, story: Teller): void {
  const rival = rivalOf(state.turn);
  const target = must(findCreature(sideOf(state, rival), top));
  hurt(rival, target, state.rules.pummelDamage, 'pummel', story);
  finishAttack(state, rival, chance, story);
}

function finishAttack(state: State, damaged: Seat, chance: Chance, story: Teller): void {
  if (settleKnockOuts(state, damaged, chance, story)) closeTurn(state, chance, story);
}
