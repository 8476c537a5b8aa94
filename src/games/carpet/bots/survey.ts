import { sizeOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { distance, NOWHERE, type Hex } from '../rules/hex.ts';
import { capacityOf, isRationed, type CarpetState } from '../rules/state.ts';
import { areRivals } from '../rules/sides.ts';
import { fightersOf, type Fighter } from './fighter.ts';
import { WEIGHTS } from './weights.ts';

/** What one enemy could do to our team in its next turn, as we stand. */
interface Menace {
  readonly enemy: Fighter;
  readonly range: number;
  readonly favourite: Fighter | null;
  readonly worst: number;
  /** The worst to anybody but its favourite. */
  readonly nextWorst: number;
}

/** An enemy that a plan attacks, and so may not be there to answer. */
export interface Quarry {
  readonly enemy: Fighter;
  readonly survival: number;
}

/** The floor as the side to move sees it: who can do what, and which hexes are good. */
export class Survey {
  readonly state: CarpetState;
  /** The mover's own. */
  readonly friends: readonly Fighter[];
  /** Of every rival. */
  readonly enemies: readonly Fighter[];
  readonly #menaces: readonly Menace[];
  readonly #caution: number;

  /** At a `caution` of 0, the enemy's answer is ignored. */
  constructor(state: CarpetState, caution: number) {
    const friends = fightersOf(state, state.turn);
    const team = [...friends];
    const enemies: Fighter[] = [];
    for (let seat = 0; seat < state.teams.length; seat++) {
      if (seat === state.turn) continue;
      (areRivals(state, state.turn, seat) ? enemies : team).push(...fightersOf(state, seat));
    }
    this.state = state;
    this.friends = friends;
    this.enemies = enemies;
    this.#menaces = caution === 0 ? [] : enemies.map((enemy) => menaceOf(enemy, team));
    this.#caution = caution;
  }

  /** The cost of the enemy's best answer, were a friend on this hex. */
  risk(friend: Fighter, hex: Hex, quarry?: Quarry): number {
    let own = 0;
    let others = 0;
    for (const { enemy, range, favourite, worst, nextWorst } of this.#menaces) {
      const share = enemy === quarry?.enemy ? quarry.survival : 1;
      const harm = harmAt(enemy, range, friend, hex);
      own = Math.max(own, share * harm);
      others = Math.max(others, share * (favourite === friend ? nextWorst : worst));
    }
    return this.#caution * (WEIGHTS.ownRisk * own + WEIGHTS.teamRisk * Math.max(own, others));
  }

  /** The worst that any one enemy could do to a friend on this hex. */
  ownRisk(friend: Fighter, hex: Hex): number {
    let worst = 0;
    for (const { enemy, range } of this.#menaces) {
      worst = Math.max(worst, harmAt(enemy, range, friend, hex));
    }
    return this.#caution * worst;
  }

  /** The worst that one enemy could do to anybody in our team. */
  threatFrom(enemy: Fighter): number {
    return this.#caution * (this.#menaces.find((menace) => menace.enemy === enemy)?.worst ?? 0);
  }

  /** The worth of the best two items that a friend could take from this hex. */
  loot(friend: Fighter, hex: Hex): number {
    const { figure } = friend;
    const room = capacityOf(this.state, figure) - sizeOf(figure.items);
    if (room <= 0 || this.state.hasTakenOne) return 0;
    const { floor } = this.state;
    const range = friend.traits.takeRange;

    let best = 0;
    let second = 0;
    for (let item = 0; item < floor.length; item++) {
      const lies = must(floor[item]);
      if (lies === NOWHERE || distance(hex, lies) > range) continue;
      const worth = friend.itemWorth(item);
      second = Math.max(second, Math.min(best, worth));
      best = Math.max(best, worth);
    }
    return room > 1 && !isRationed(this.state) ? best + second : best;
  }
}

function menaceOf(enemy: Fighter, team: readonly Fighter[]): Menace {
  const range = enemy.strikingRange();
  let favourite: Fighter | null = null;
  let worst = 0;
  let nextWorst = 0;
  for (const target of team) {
    const harm = harmAt(enemy, range, target, target.figure.at);
    nextWorst = Math.max(nextWorst, Math.min(worst, harm));
    if (harm <= worst) continue;
    worst = harm;
    favourite = target;
  }
  return { enemy, range, favourite, worst, nextWorst };
}

function harmAt(attacker: Fighter, range: number, target: Fighter, hex: Hex): number {
  const gap = attacker.gapTo(hex);
  if (gap > range) return 0;
  return attacker.harm(target, attacker.volleysAt(target, hex), attacker.travelCost(gap));
}
