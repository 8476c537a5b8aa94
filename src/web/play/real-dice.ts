import type { Chance, Outcome, Thrown } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import { readMove } from '../../engine/moves.ts';
import { createRandom } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';

/** A die or a coin that a person is asked to throw. */
export interface Throw {
  readonly move: string;
  readonly thrown: Thrown;
  readonly faces: readonly Outcome[];
  /** What was thrown for this move before. */
  readonly earlier: readonly Outcome[];
}

export interface AwaitedThrow extends Throw {
  /** Null calls the move off. */
  readonly answer: (face: Outcome | null) => void;
}

export interface Luck {
  /** All of a move's outcomes, in order. */
  readonly outcomes: readonly Outcome[];
  /** Something was thrown, and nothing else was left to chance. */
  readonly allByHand: boolean;
}

type Wanted = Pick<Throw, 'thrown' | 'faces'>;

/** Rehearses a move until each of its dice and coins is thrown by hand. Null if it is called off. */
export async function throwByHand(
  referee: Referee,
  move: string,
  ask: (wanted: Throw) => Promise<Outcome | null>,
): Promise<Luck | null> {
  const outcomes: Outcome[] = [];
  let earlier: Outcome[] = [];
  for (let wanted = rehearse(referee, move, outcomes); wanted;) {
    const face = await ask({ ...wanted, move, earlier });
    if (face === null) return null;
    outcomes.push(face);
    earlier = [...earlier, face];
    wanted = rehearse(referee, move, outcomes);
  }
  return { outcomes, allByHand: earlier.length > 0 && earlier.length === outcomes.length };
}

/** Adds random outcomes up to the next die or coin, and gives that if there is one. */
function rehearse(referee: Referee, move: string, outcomes: Outcome[]): Wanted | null {
  const { game } = referee;
  const random = createRandom(undefined, 'rehearsal');
  let wanted: Wanted | null = null;
  let asked = 0;

  const chance: Chance = {
    pick(bag, name, _seenBy, thrown) {
      const faces = bag.map(name);
      if (asked < outcomes.length) return faces.indexOf(must(outcomes[asked++]));
      if (thrown) wanted ??= { thrown, faces };

      const index = random.below(bag.length);
      if (!wanted) asked = outcomes.push(must(faces[index]));
      return index;
    },
  };
  const state = game.clone(referee.moment().state);
  game.apply(state, readMove(game, state, move), chance);
  return wanted;
}
