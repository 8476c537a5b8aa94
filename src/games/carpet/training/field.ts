import { bestOf } from '../../../bots/best-of.ts';
import type { BotTurn } from '../../../bots/own-bot.ts';
import { attackBonus, chanceOf, numberToHit } from '../rules/combat.ts';
import { stateOf } from '../rules/deal.ts';
import { defaultLineUp } from '../rules/formation.ts';
import { walkingDistance } from '../rules/field/paths.ts';
import type { Hex } from '../rules/hex.ts';
import type { CarpetTypes } from '../rules/index.ts';
import { legalMoves } from '../rules/legal.ts';
import { actorIn, targetIn, verbIn, formatMove } from '../rules/moves.ts';
import { figureAt, inPlay, type CarpetState, type Figure } from '../rules/state.ts';
import { enemiesOf } from '../rules/sides.ts';

type Verb = ReturnType<typeof verbIn>;

interface Option {
  readonly figure: Figure;
  /** A hex, an enemy or an item. */
  readonly target: number;
  readonly text: string;
}

export interface Trip {
  readonly figure: Figure;
  readonly to: Hex;
  readonly text: string;
}

/** What the sparring players read off a turn. It knows the rules, and nothing of the bots. */
export class Field {
  readonly state: CarpetState;
  readonly enemyHexes: readonly Hex[];
  readonly #turn: BotTurn<CarpetTypes>;
  readonly #legal: readonly number[];

  constructor(turn: BotTurn<CarpetTypes>) {
    this.#turn = turn;
    this.state = stateOf(turn.view);
    this.#legal = legalMoves(this.state);
    const enemies = enemiesOf(this.state, this.state.turn).filter(inPlay);
    this.enemyHexes = enemies.map(({ at }) => at);
  }

  /** Of its own figures: no sparring player sends another side's through a portal. */
  moves(...verbs: Verb[]): Option[] {
    return this.#legal
      .filter((move) => verbs.includes(verbIn(move)))
      .map((move) => ({
        figure: actorIn(this.state, move),
        target: targetIn(move),
        text: formatMove(this.state, move),
      }))
      .filter(({ figure }) => figure.seat === this.state.turn);
  }

  trips(...verbs: Verb[]): Trip[] {
    return this.moves(...verbs).map(({ figure, target, text }) => ({ figure, to: target, text }));
  }

  /** To the nearest of some hexes, round any furniture. */
  gap(from: Hex, goals: readonly Hex[]): number {
    return Math.min(...goals.map((goal) => walkingDistance(this.state.field, goal, from)));
  }

  /** The hexes by which a trip brings a figure nearer. */
  closing({ figure, to }: Trip, goals: readonly Hex[]): number {
    return this.gap(figure.at, goals) - this.gap(to, goals);
  }

  /** Lining up, picking up items of these kinds or of any, and standing up. */
  routine(kinds?: readonly string[]): string | undefined {
    const { items } = this.state.rules;
    const take = this.moves('take').find(
      ({ target }) => kinds?.includes(items[target] ?? '') ?? true,
    );
    return defaultLineUp(this.#turn.view)[0] ?? (take ?? this.moves('stand')[0])?.text;
  }

  /** The likeliest hit, counting one on a wounded enemy double, if that is better than `least`. */
  bestAttack(least: number): string | undefined {
    const promise = ({ figure, target }: Option): number => {
      const enemy = figureAt(this.state, target);
      const hit = chanceOf(
        figure.role.die,
        attackBonus(this.state, figure),
        numberToHit(this.state, enemy, figure),
      );
      return enemy.wounded ? 2 * hit : hit;
    };
    const best = bestOf(this.moves('attack'), promise);
    return best && promise(best) > least ? best.text : undefined;
  }
}
