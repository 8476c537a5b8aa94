import type { Move } from '../engine/game.ts';
import { sentence } from '../engine/names.ts';
import { valuesOf } from './choices.ts';
import { indexIn } from './codec.ts';
import type { Given } from './move-chain.ts';
import type { CompiledStep, Verb } from './moves.ts';
import type { GameState } from './state.ts';

/** The sentence of the first step that an illegal move fails. A half-made move has fewer `steps`. */
export function whyNot(game: GameState, verb: Verb, move: Move, steps = verb.steps): string {
  if (game.result) return 'The game is over.';
  const chosen = verb.chosen(game, move);
  const given = <T>(part: Given<T>): T => part(game, ...(chosen as [unknown]));
  const say = (text: string | Given<string>): string =>
    sentence(typeof text === 'string' ? text : given(text));

  for (const step of inOrderOfBlame(steps)) {
    if (step.kind === 'condition') {
      if (!given(step.test)) return say(step.sentence);
    } else if (
      !valuesOf(step, game, ...(chosen as [unknown])).includes(chosen[verb.choices.indexOf(step)])
    ) {
      const index = indexIn(move, step);
      return say(step.declared.otherwise ?? step.refusal(step.nameAt(game, index), game, index));
    }
  }
  return 'You may do that only when you have no other move.';
}

/** Not holding a card is worse than anything chosen with it, so it comes before every choice. */
function inOrderOfBlame(steps: readonly CompiledStep[]): CompiledStep[] {
  const isHeldCard = (step: CompiledStep): boolean => step.kind === 'card' && !step.declared.among;
  const opening = steps.findIndex((step) => step.kind !== 'condition');
  if (opening < 0) return [...steps];
  const rest = steps.slice(opening);
  return [
    ...steps.slice(0, opening),
    ...rest.filter(isHeldCard),
    ...rest.filter((step) => !isHeldCard(step)),
  ];
}
