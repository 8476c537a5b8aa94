import { walkingDistance } from '../rules/field/paths.ts';
import { NOWHERE, type Hex } from '../rules/hex.ts';
import { hasRoom } from '../rules/state.ts';
import type { Fighter } from './fighter.ts';
import type { Survey } from './survey.ts';
import { volleyOf } from './volley.ts';
import { WEIGHTS } from './weights.ts';

/** The draw of one goal, an enemy or an item, which fades with the cost of getting there. */
class Pull {
  readonly #friend: Fighter;
  readonly #goal: Hex;
  readonly #worth: number;
  readonly #isEnemy: boolean;

  constructor(friend: Fighter, goal: Hex, worth: number, isEnemy: boolean) {
    this.#friend = friend;
    this.#goal = goal;
    this.#worth = worth;
    this.#isEnemy = isEnemy;
  }

  /** Felt on a hex, or so many hexes nearer than that. */
  from(hex: Hex, nearer = 0): number {
    const { stride, moveCost } = this.#friend.traits;
    const gap = this.#isEnemy
      ? this.#friend.gapTo(this.#goal, hex)
      : walkingDistance(this.#friend.state.field, this.#goal, hex) - 1;
    const points = (Math.max(0, gap - nearer) / stride) * moveCost;
    return this.#worth / (1 + points / WEIGHTS.horizon);
  }
}

/** The goal that draws a friend most strongly from where it stands. */
export function pullOn({ state, enemies }: Survey, friend: Fighter): Pull {
  const { figure } = friend;
  const { actions, attackCost, attacksPerFigure } = state.rules;
  const attacks = Math.min(attacksPerFigure, Math.ceil(actions / attackCost));

  let strongest = new Pull(friend, figure.at, 0, false);
  let strength = 0;
  const consider = (pull: Pull): void => {
    const felt = pull.from(figure.at);
    if (felt <= strength) return;
    strongest = pull;
    strength = felt;
  };

  for (const enemy of enemies) {
    const { removal, damage } = volleyOf(friend.volleysAt(enemy), attacks);
    const worth = WEIGHTS.enemyPull * enemy.worth * (removal + damage / 2);
    consider(new Pull(friend, enemy.figure.at, worth, true));
  }
  if (hasRoom(state, figure)) {
    state.floor.forEach((lies, item) => {
      if (lies === NOWHERE) return;
      consider(new Pull(friend, lies, WEIGHTS.itemPull * friend.itemWorth(item), false));
    });
  }
  return strongest;
}
