import type { GameTypes } from '../../engine/game.ts';
import { hasInventions } from '../../inventions/inventive-game.ts';
import { must } from '../../engine/errors.ts';
import type { Playbook } from '../playbook.ts';

/** Plays by `invented` in a game with inventions, and by `plain` in any other. */
export function eitherPlaybook<T extends GameTypes>(
  plain: Playbook<T>,
  invented: Playbook<T>,
): Playbook<T> {
  const forState = (state: T['state']): Playbook<T> => (hasInventions(state) ? invented : plain);
  const forView = (view: T['view']): Playbook<T> => (view.invented ? invented : plain);

  return {
    ...plain,
    easy: (guess, random) => forState(guess).easy(guess, random),
    normal: (guess, random) => forState(guess).normal(guess, random),
    among: (guess, moves, random) => forState(guess).among?.(guess, moves, random),
    // `gentle` deals a guess for this, which would change its luck in a game that never had one.
    mildMoves:
      plain.mildMoves &&
      ((guess, offer) => forState(guess).mildMoves?.(guess, offer) ?? offer.ideas),
    rate: (view, thinking) => forView(view).rate(view, thinking),
    hard(view, thinking) {
      const playbook = forView(view);
      return playbook.hard?.(view, thinking) ?? must(playbook.rate(view, thinking)[0]).move;
    },
    estimate: (state, care) => forState(state).estimate(state, care),
    solve: (plain.solve ?? invented.solve) && ((state) => forState(state).solve?.(state) ?? null),
    reason: (view, move, names) => forView(view).reason(view, move, names),
  };
}
