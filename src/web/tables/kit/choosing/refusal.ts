// Why a half-made move cannot be finished, in the game's own sentence.
import { nameInWords } from '../../../../engine/words.ts';
import type { Names } from '../../../../engine/names.ts';
import { valuesOf } from '../../../../kit/choices.ts';
import { indexIn } from '../../../../kit/codec.ts';
import type { Verb } from '../../../../kit/moves.ts';
import { whyNot } from '../../../../kit/refusals.ts';
import { GameState } from '../../../../kit/state.ts';
import { indexesFrom, type Routes } from './routes.ts';
import { fitsOf, type Selection } from './selection.ts';

/** Null if no move has a use for those things. */
export function refusalOf(routes: Routes, selection: Selection, names: Names): string | null {
  const { touches = [] } = selection;
  const game = GameState.named(routes.guess, names);
  const earlier = fitsOf(routes, { ...selection, touches: touches.slice(0, -1) });

  // A move that could have been meant is blamed before one that is out of the question.
  const verbs = selection.verb
    ? [selection.verb]
    : [
        ...new Set(earlier.map(({ route }) => route.verb)),
        ...routes.game.kit.moves.filter((verb) => isInPhase(game, verb)),
        ...routes.game.kit.moves,
      ];
  for (const verb of verbs) {
    const touched = indexesFrom(routes, verb, touches);
    if (!touched) continue;
    const model = earlier.find(({ route }) => route.verb === verb)?.route.move;
    const usual = verb.choices.map((choice) => (model === undefined ? -1 : indexIn(model, choice)));
    return firstFailure(game, verb, touched, usual);
  }
  return null;
}

export function isInPhase(game: GameState, { steps }: Verb): boolean {
  return steps.every((step) => step.kind !== 'condition' || !step.phase || step.test(game));
}

/** Choices that were not touched are filled with something allowed: the `usual`, if it is. */
function firstFailure(
  game: GameState,
  verb: Verb,
  touched: readonly (number | undefined)[],
  usual: readonly number[],
): string {
  const indexes: number[] = [];
  const chosen = [] as unknown[] as [unknown];
  const blame = (steps: Verb['steps']): string => whyNot(game, verb, verb.code(...indexes), steps);

  for (const [at, step] of verb.steps.entries()) {
    const soFar = verb.steps.slice(0, at + 1);
    if (step.kind === 'condition') {
      if (!step.test(game, ...chosen)) return blame(soFar);
      continue;
    }
    const allowed = valuesOf(step, game, ...chosen).map((value) => step.indexOf(game, value));
    const place = indexes.length;
    const index = touched[place] ?? allowed.find((each) => each === usual[place]) ?? allowed[0];
    if (index === undefined) return `There is no ${nameInWords(step.name)} to choose for that.`;
    if (index < 0 || index >= step.size) return `That cannot be the ${nameInWords(step.name)}.`;
    indexes.push(index);
    chosen.push(step.valueAt(game, index));
    if (!allowed.includes(index)) return blame(soFar);
  }
  return blame(verb.steps);
}
