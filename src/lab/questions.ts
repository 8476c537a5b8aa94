import type { Game } from '../engine/game.ts';
import type { BotLevel } from '../engine/seats.ts';
import type { Experiment } from './experiment.ts';
import { studyOf } from './studies.ts';

type OwnTerms<E> = E extends Experiment ? Omit<E, 'game' | 'bots' | 'seed'> : never;

/** A question that a game's author asked. docs/findings.md has the answers. */
export interface ReadyQuestion {
  readonly id: string;
  readonly title: string;
  /** The bots are `normal` unless they are named. */
  readonly terms: OwnTerms<Experiment> & { readonly bots?: readonly BotLevel[] };
}

/** The seed is fixed, so that everybody who asks gets the answer that the manual gives. */
export function experimentOf(game: Game, terms: ReadyQuestion['terms']): Experiment {
  return { game, bots: ['normal'], seed: '1', ...terms };
}

export function questionsOf(game: Game): { id: string; title: string; experiment: Experiment }[] {
  const { questions = [] } = studyOf(game);
  return questions.map(({ id, title, terms }) => ({
    id,
    title,
    experiment: experimentOf(game, terms),
  }));
}
