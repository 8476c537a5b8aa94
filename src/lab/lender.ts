import { RandomChance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { Game, GameTypes, Setup } from '../engine/game.ts';
import { inventionsIn, withInventions } from '../engine/invention.ts';
import type { Rules } from '../engine/options.ts';
import { createRandom } from '../engine/random.ts';
import { resolveRules } from '../engine/rules.ts';
import { vocabularyOf } from '../inventions/inventive-game.ts';
import type { InventiveState } from '../inventions/scene.ts';
import type { Arm } from './trial.ts';

/** Gives a power to one toy that a seat has in a game. In a big box, any fixed toy is seldom dealt. */
export class Lender {
  readonly #game: Game;
  readonly #rules: Rules;
  readonly #lent: NonNullable<Arm['lent']>;
  readonly #byToy = new Map<string | undefined, Rules>();

  constructor(game: Game, rules: Rules, lent: NonNullable<Arm['lent']>) {
    this.#game = game;
    this.#rules = rules;
    this.#lent = lent;
  }

  rulesFor(setup: Setup<GameTypes>, seed: string): Rules {
    const toy = this.#firstToy(setup, seed);
    const rules = this.#byToy.get(toy) ?? this.#lentTo(toy);
    this.#byToy.set(toy, rules);
    return rules;
  }

  #lentTo(toy: string | undefined): Rules {
    const { id, seat } = this.#lent;
    const inventions = inventionsIn(this.#rules).flatMap((one) => {
      if (one.id !== id) return one;
      return toy === undefined ? [] : { ...one, heldBy: [{ seat, toy }] };
    });
    return resolveRules(this.#game, undefined, withInventions(this.#rules, inventions));
  }

  /** Plays the same deal at random until the seat shows a toy. */
  #firstToy(setup: Setup<GameTypes>, seed: string): string | undefined {
    const game = this.#game;
    const piece = must(vocabularyOf(game)?.piece);
    const chance = new RandomChance(createRandom(seed, 'game'));
    const random = createRandom(seed, 'lending');
    const state = game.start(setup, chance) as InventiveState;
    for (;;) {
      const toys = piece
        .shown(state)
        .filter((shown) => piece.ownerOf(state, shown) === this.#lent.seat)
        .flatMap((shown) => piece.toyOf?.(state, shown) ?? []);
      if (toys.length > 0) return random.pick(toys);
      if (game.toMove(state) === null) return undefined;
      game.apply(state, random.pick(game.legalMoves(state)), chance);
    }
  }
}
