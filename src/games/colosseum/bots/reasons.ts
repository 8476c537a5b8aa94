import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { cardName, type Card } from '../../../engine/playing-cards.ts';
import { NONE } from '../../../kit/move-codec.ts';
import { count, listed } from '../../../engine/words.ts';
import { attackSum } from '../rules/attack.ts';
import {
  addLevel,
  createCreature,
  damageSum,
  evolvesInto,
  hpLeftOf,
  isBasic,
  levelOf,
  type Creature,
} from '../rules/creatures.ts';
import { visibleState } from '../rules/deal.ts';
import { canAttack } from '../rules/conditions.ts';
import { hasAnyStatus } from '../rules/inventions/facts.ts';
import { trainerIn } from '../rules/lineup.ts';
import { cardIn, targetIn, verbIn } from '../rules/moves.ts';
import { statusNames } from '../rules/outcomes.ts';
import { attackStakes, trainerText } from '../rules/stakes.ts';
import { creaturesOf, rivalOf, sideOf, type Side, type State } from '../rules/state.ts';
import { ENERGY_REMOVAL, isNumberCard } from '../rules/trainers.ts';
import type { ColosseumView } from '../rules/types.ts';
import { isKnown, knownAs } from './known.ts';
import { energyInHand, missingEnergy } from './worth.ts';

/** A move with what its maker can see. */
interface Scene {
  readonly state: State;
  readonly own: Side;
  readonly rival: Side;
  /** "Bo's". */
  readonly theirs: string;
  readonly card: Card;
  /** The creature that the move names, on either side. */
  readonly named: Creature | undefined;
}

export function reason(view: ColosseumView, move: Move, names: Names): string {
  const state = visibleState(view);
  const seat = must(view.toMove);
  const scene: Scene = {
    state,
    own: sideOf(state, seat),
    rival: sideOf(state, rivalOf(seat)),
    theirs: names.whose(rivalOf(seat)),
    card: cardIn(move),
    named: state.sides.flatMap(creaturesOf).find(({ top }) => top === targetIn(move)),
  };
  const { own, rival, card, named, theirs } = scene;

  switch (verbIn(move)) {
    case 'active':
      return openerReason(scene);
    case 'bench':
      return own.bench.length === 0
        ? `Benches the ${cardName(card)}, so that one knock-out cannot end the game.`
        : `Puts the ${cardName(card)} in reserve, where it can gather energy.`;
    case 'ready':
      return own.hand.some(isBasic) && own.bench.length < state.rules.benchSize
        ? 'Starts the game, keeping the other creatures in hand for later.'
        : 'Starts the game: there is nothing more to lay.';
    case 'energy':
      return energyReason(rival, must(named));
    case 'evolve':
      return evolveReason(scene, must(named));
    case 'play':
      return trainerReason(scene);
    case 'retreat':
      return swapReason(scene, must(named));
    case 'attack':
      return attackReason(view, scene);
    case 'end':
      return endReason(state, must(own.active));
    case 'take':
      return `Takes ${cardRole(state, rival, card)} out of ${theirs} hand.`;
    case 'pummel':
      return `${blow(must(named), must(state.asking).amount)}.`;
    case 'promote':
      return `Sends in ${the(must(named))}, ${prospect(scene, must(named))}.`;
    case 'discard':
      return `Gives up ${cardRole(state, own, card)}, to get down to ${count(state.rules.handLimit, 'card')}.`;
  }
}

function the(creature: Creature): string {
  return `the ${cardName(creature.top)}`;
}

function blow(target: Creature, damage: number): string {
  const left = hpLeftOf(target) - damage;
  if (left <= 0) return `Knocks out ${the(target)}`;
  if (damage === 0) return `Does no damage to ${the(target)}`;
  return `Hits ${the(target)} for ${damage}, leaving it ${left} HP`;
}

function cardRole(state: State, holder: Side, card: Card): string {
  const name = `the ${cardName(card)}`;
  if (isNumberCard(card)) return `${name} (${trainerIn(holder.lineup, card).name})`;
  const grower = creaturesOf(holder).find((creature) => evolvesInto(state.rules, creature, card));
  return grower ? `${name} (which would evolve ${the(grower)})` : name;
}

function openerReason({ state, own, card }: Scene): string {
  const creature = createCreature(state.rules, card, own.stars);
  const next = own.hand.find((other) => evolvesInto(state.rules, creature, other));
  const growth = next === undefined ? '' : `, and can evolve into the ${cardName(next)}`;
  const energy = `${creature.attackCost} energy (${energyInHand(own, creature)} in hand)`;
  return `Leads with ${the(creature)}, which needs ${energy}${growth}.`;
}

function energyReason(rival: Side, creature: Creature): string {
  const missing = missingEnergy(creature);
  if (missing === 0)
    return `Gives ${the(creature)} a spare energy${isKnown(rival, ENERGY_REMOVAL) ? ', against Energy Removal' : ''}.`;
  if (missing === 1) return `Gives ${the(creature)} the last energy that it needs to attack.`;
  return `Brings ${the(creature)} to ${creature.energy.length + 1} of its ${creature.attackCost} energy.`;
}

function evolveReason({ state, own, card }: Scene, creature: Creature): string {
  const before = the(creature);
  addLevel(state.rules, creature, card);
  const gains = [`${creature.hp} HP`, `${creature.power} damage`];
  const effect = own.lineup.effects[creature.suit];
  if (levelOf(creature) === 1 && effect.clauses.length > 0)
    gains.push(`a chance of ${effect.name}`);
  const cured = hasAnyStatus(state, creature)
    ? `, and is no longer ${listed(statusNames(state, creature), 'or')}`
    : '';
  return `Once evolved, ${before} has ${listed(gains)}${cured}.`;
}

/** Completes "Sends in the Queen of Hearts, …". */
function prospect({ state, rival }: Scene, fighter: Creature): string {
  const missing = missingEnergy(fighter);
  if (missing > 0) return `which has ${hpLeftOf(fighter)} HP and needs ${missing} more energy`;
  const target = rival.active;
  if (!target) return `which has ${hpLeftOf(fighter)} HP and is ready to attack`;
  const sum =
    state.phase === 'main'
      ? attackSum(state, fighter, target)
      : damageSum(state.rules, fighter, target, 0);
  if (sum.total >= hpLeftOf(target)) return `which can knock out ${the(target)}`;
  return `which can hit ${the(target)} for ${sum.total}`;
}

function swapReason(scene: Scene, fighter: Creature): string {
  const active = must(scene.own.active);
  const coming = `${the(fighter)}, ${prospect(scene, fighter)}`;
  if (hasAnyStatus(scene.state, active))
    return `Cures ${the(active)} by swapping it for ${coming}.`;
  if (threatTo(scene, active) >= hpLeftOf(active)) {
    return `Pulls ${the(active)} out of danger for ${coming}.`;
  }
  return `Brings in ${coming}.`;
}

/** What the rival's active creature would do next turn, if one more energy is enough for it. */
function threatTo({ state, rival }: Scene, creature: Creature): number {
  const attacker = must(rival.active);
  return missingEnergy(attacker) > 1 ? 0 : damageSum(state.rules, attacker, creature, 0).total;
}

function attackReason(view: ColosseumView, { own, rival }: Scene): string {
  const { sum, knocksOut, effect, backfire } = must(attackStakes(view));
  const wins = knocksOut && (view.seats[view.turn]?.prizes === 1 || rival.bench.length === 0);
  const odds = effect?.odds === 1 ? 'adds' : 'may add';
  const extra = effect && !wins ? `, and ${odds} ${effect.name}` : '';
  const risk =
    backfire === null ? '' : `, unless ${the(must(own.active))} flips tails and hits itself`;
  return `${blow(must(rival.active), sum.total)}${wins ? ' and wins the game' : ''}${extra}${risk}.`;
}

function endReason(state: State, active: Creature): string {
  if (active.hindrance === 'paralysed')
    return `Ends the turn, which frees ${the(active)} from paralysis.`;
  if (active.traits.cannotAttack) return `Ends the turn, since ${the(active)} cannot attack.`;
  if (!canAttack(state, active)) {
    return `Ends the turn: ${the(active)} needs ${missingEnergy(active)} more energy to attack.`;
  }
  if (active.hindrance === 'confused') return `Avoids the risk of ${the(active)} hitting itself.`;
  return `Ends the turn, passing up an attack by ${the(active)}.`;
}

function trainerReason(scene: Scene): string {
  const { state, own, rival, theirs, card, named } = scene;
  const { rules } = state;
  const active = must(own.active);

  switch (knownAs(own, card)) {
    case null:
      return `Plays ${trainerIn(own.lineup, card).name}: ${trainerText(state, card, named?.top ?? NONE)}.`;
    case 'bill':
      return `Bill draws ${count(rules.billDraws, 'more card')} to choose from.`;
    case 'evil-bill':
      return `Evil Bill shows ${theirs} hand, and throws its best card away.`;
    case 'potion':
      return `A Potion takes ${Math.min(rules.potionHeals, must(named).damage)} damage off ${the(must(named))}.`;
    case 'transfer':
      if (own.bench.includes(must(named))) return swapReason(scene, must(named));
      return dragReason(scene, must(named));
    case 'energy-removal': {
      const victim = must(named);
      const short = victim.attackCost - victim.energy.length + 1;
      if (short <= 0) return `Takes a spare energy from ${the(victim)}.`;
      return `Leaves ${the(victim)} ${short} energy short of an attack.`;
    }
    case 'professor-oak':
      return `Professor Oak trades ${count(own.hand.length - 1, 'card')} for ${count(rules.oakDraws, 'new one')}.`;
    case 'defender': {
      const excess = threatTo(scene, active) - hpLeftOf(active);
      return excess >= 0 && excess < rules.defenderBlocks
        ? `A Defender lets ${the(active)} survive a hit from ${the(must(rival.active))}.`
        : `A Defender takes ${rules.defenderBlocks} off the next attack on ${the(active)}.`;
    }
    case 'plus-power':
      return plusPowerReason(scene, active, must(rival.active));
    case 'heal':
      return `After Heal, ${the(active)} is no longer ${listed(statusNames(state, active), 'or')}.`;
  }
}

function dragReason({ state, own }: Scene, victim: Creature): string {
  const active = must(own.active);
  const drags = `Drags ${the(victim)} off the bench`;
  if (canAttack(state, active) && attackSum(state, active, victim).total >= hpLeftOf(victim)) {
    return `${drags}, where ${the(active)} can knock it out.`;
  }
  const missing = missingEnergy(victim);
  if (missing > 0) return `${drags} while it is ${missing} energy short of an attack.`;
  return `${drags}, with ${hpLeftOf(victim)} HP left.`;
}

function plusPowerReason({ state }: Scene, active: Creature, target: Creature): string {
  if (!canAttack(state, active)) {
    return `PlusPower adds ${state.rules.plusPowerAdds}, if an attack can be made in this turn.`;
  }
  state.boost += state.rules.plusPowerAdds;
  const { total } = attackSum(state, active, target);
  const enough = total >= hpLeftOf(target) ? `, enough to knock out ${the(target)}` : '';
  return `PlusPower brings the attack to ${total}${enough}.`;
}
