import { EVERYONE, type Chance, type Outcome } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import { readMove } from '../../engine/moves.ts';
import { createRandom } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';

/** A die or a coin that a person is asked to throw. */
export interface Throw {
  readonly move: string;
  readonly faces: readonly Outcome[];
  /** What was thrown for this move before. */
  readonly earlier: readonly Outcome[];
  /** Null calls the move off. */
  readonly answer: (face: Outcome | null) => void;
}

/**
 * Rehearses a move until each of its dice and coins has been thrown by hand, and gives all its
 * outcomes; or null, if it was called off.
 */
export async function throwByHand(
  referee: Referee,
  text: string,
  ask: (question: Omit<Throw, 'answer'>) => Promise<Outcome | null>,
): Promise<Outcome[] | null> {
  const outcomes: Outcome[] = [];
  let earlier: Outcome[] = [];
  for (let faces = rehearse(referee, text, outcomes); faces;) {
    const face = await ask({ move: text, faces, earlier });
    if (face === null) return null;
    outcomes.push(face);
    earlier = [...earlier, face];
    faces = rehearse(referee, text, outcomes);
  }
  return outcomes;
}

/** Adds random outcomes up to the next die or coin, and gives its faces if there is one. */
function rehearse(referee: Referee, text: string, outcomes: Outcome[]): Outcome[] | null {
  const { game } = referee;
  const random = createRandom(undefined, 'rehearsal');
  let wanted: Outcome[] | null = null;
  let asked = 0;

  const chance: Chance = {
    pick(bag, name, seenBy) {
      const faces = bag.map(name);
      if (asked < outcomes.length) return faces.indexOf(must(outcomes[asked++]));
      if (seenBy === EVERYONE && isThrown(faces)) wanted ??= faces;

      const index = random.below(bag.length);
      if (!wanted) asked = outcomes.push(must(faces[index]));
      return index;
    },
  };
  const state = game.clone(referee.moment().state);
  game.apply(state, readMove(game, state, text), chance);
  return wanted;
}

/** Whether an outcome is a die's or a coin's, and so not a card's. */
export function isFace(outcome: Outcome): boolean {
  return typeof outcome === 'number' || outcome === 'heads' || outcome === 'tails';
}

function isThrown(faces: readonly Outcome[]): boolean {
  return faces[0] === 'heads' || faces.every((face, index) => face === index + 1);
}
